"""A situation as it is kept for later."""

from typing import Self

from pydantic import model_validator

from core.games.situations import Situation
from core.games.situations.shipped import shipped
from core.prep.pieces import Piece


class SituationPiece(Piece, Situation):
    KIND = "situation"
    STAYS = True

    @model_validator(mode="before")
    @classmethod
    def _ours_by_its_name_alone(cls, written: object) -> object:
        if not isinstance(written, dict) or any(map(written.get, ("description", "changes", "effects"))):
            return written
        ours = shipped(name) if isinstance(name := written.get("name"), str) else None
        return written | dict(ours) if ours else written

    @classmethod
    def of(cls, situation: Situation) -> Self:
        return cls.typed(**dict(situation))

    @property
    def shown_name(self) -> str:
        return str(self.label)

    @property
    def situation(self) -> Situation:
        """Without the GM's notes, which must never go into play."""
        return Situation(name=self.name, description=self.description, changes=self.changes, effects=self.effects)
