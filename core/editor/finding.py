"""Which draft, approach or effect a control means.

They are known by their names, not by their places or the draft's version. So a form can still be sent after other
changes, and a second tap on Remove finds nothing.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple
from zlib import crc32

from core.basics.refusal import Refusal
from core.basics.words import msg
from core.challenges.pieces import ChallengePiece
from core.challenges.plans import Approach, Plan
from core.engine.draft import Draft
from core.games.effects import Effect
from core.prep.moves import held
from core.prep.records import Prep

GONE = msg("That part of the challenge has been renamed or removed, so nothing was done. Open it again from /prep.")


class Spot(NamedTuple):
    """A prepared challenge, and the keys of a part of it. An effect with no approach is one of the shared ones."""

    id: int
    approach: str = ""
    effect: str = ""


class Found(NamedTuple):
    prep: Prep
    plan: Plan
    place: int | None
    effect_place: int | None

    @property
    def approach(self) -> Approach | None:
        return None if self.place is None else self.plan.approaches[self.place]

    @property
    def holder(self) -> Plan | Approach:
        """Of effects and situations."""
        return self.approach or self.plan

    @property
    def effect(self) -> Effect | None:
        return None if self.effect_place is None else self.holder.effects[self.effect_place]


def find(draft: Draft, spot: Spot) -> Found:
    prep = held(draft, spot.id)
    if not isinstance(prep.piece, ChallengePiece):
        raise Refusal(GONE)
    plan = prep.piece.plan
    found = Found(prep, plan, place_of(plan.approaches, spot.approach) if spot.approach else None, None)
    return found._replace(effect_place=place_of(found.holder.effects, spot.effect)) if spot.effect else found


def keys(named: Sequence[Approach] | Sequence[Effect]) -> list[str]:
    """A file may give two effects one name."""
    seen, found = Counter[str](), []
    for each in named:
        seen[each.name] += 1
        found.append(f"{crc32(f'{seen[each.name]} {each.name}'.encode()):x}")
    return found


def place_of(named: Sequence[Approach] | Sequence[Effect], key: str) -> int:
    known = keys(named)
    if key not in known:
        raise Refusal(GONE)
    return known.index(key)
