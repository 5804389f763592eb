"""A challenge kept for later."""

from typing import Self

from pydantic import model_validator

from core.basics.words import msg
from core.challenges import files
from core.challenges.checks import require_sound
from core.challenges.plans import Plan
from core.engine import names
from core.engine.draft import Draft
from core.prep.finding import of_kind
from core.prep.pieces import Piece


class ChallengePiece(Plan, Piece):
    """It may be unfinished, so it is checked as a whole when it is played."""

    KIND = "challenge"
    STAYS = True

    @model_validator(mode="before")
    @classmethod
    def _ours_by_name(cls, written: object) -> object:
        """The name of a shipped challenge is enough."""
        if isinstance(written, dict) and written.keys() <= {"name", "notes"}:
            name = written.get("name")
            if isinstance(name, str) and (plan := files.shipped_named(name)):
                return written | dict(plan)
        return written

    @classmethod
    def of(cls, plan: Plan, notes: str = "") -> Self:
        return cls(**dict(plan) | {"notes": notes})

    @property
    def plan(self) -> Plan:
        return Plan(**{field: getattr(self, field) for field in Plan.model_fields})


def prepared(draft: Draft) -> list[Plan]:
    """For the GM alone."""
    return [piece.plan for _, piece in of_kind(draft, ChallengePiece)] if draft.is_gm else []


def on_offer(draft: Draft) -> list[Plan]:
    """The GM's own come first, and take the place of any of ours with the same name."""
    own = prepared(draft)
    replaced = [files.shipped_named(plan.name) for plan in own]
    return [*own, *(plan for plan in files.shipped() if plan not in replaced)]


def ready(draft: Draft, name: str) -> Plan:
    """The prepared or shipped challenge with this name, if it can be played."""
    draft.require_gm()
    missing = msg("There is no challenge called “{name}”.", name=names.quoted(name))
    plans = ((plan.name, plan) for plan in on_offer(draft))
    return require_sound(names.pick(missing, name, plans, files.ways_to_start()))
