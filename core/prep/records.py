"""A piece in the GM's list. It is a secret of the GM's seat."""

from typing import Self

from core.basics import limits
from core.engine.record import Record, Shelf
from core.prep.pieces import AnyPiece


class Prep(Record):
    KIND = "prep"
    SECTION = "prep"
    SINCE = 2
    MOST_IN_PLAY = limits.PREP

    piece: AnyPiece
    place: float  # lowest first. One that moves goes halfway between two others, which stay as they are
    used: bool = False  # it has been played
    gone: bool = False  # removed, or played and not of a kind that stays

    @property
    def shelf(self) -> Shelf | None:
        if not self.gone:
            return "live"
        return "played" if self.used and self.piece.notes else None

    def unmade(self) -> Self:
        return self.but(gone=True)
