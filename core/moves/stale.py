"""Clicks on cards that the game has moved past."""

from core.records import Record
from core.refusal import Refusal


class Stale(Refusal):
    """Carries the record as it now stands, to be shown instead. The caller must be allowed to see it."""

    def __init__(self, record: Record, message: str = "That card was out of date, so nothing was done.") -> None:
        super().__init__(message)
        self.record = record


def require_version(record: Record, version: int) -> None:
    if record.version != version:
        raise Stale(record)
