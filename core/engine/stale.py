"""Clicks on cards that the game has moved past."""

from core.basics.refusal import Refusal
from core.basics.words import Message, msg
from core.engine.record import Record


class Stale(Refusal):
    """Carries the record as it now stands, to be shown instead. The caller must be allowed to see it."""

    def __init__(self, record: Record, message: Message | None = None) -> None:
        super().__init__(message or msg("That card was out of date, so nothing was done."))
        self.record = record


def require_version(record: Record, version: int) -> None:
    if record.version != version:
        raise Stale(record)
