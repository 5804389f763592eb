"""What cards show of a TASC roll before it is made."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from core.games.shape import Outlook, Scene
from core.games.sheet import Stat
from core.games.situations import Situation
from core.games.tasc.chances import Range, complication, spanning
from core.games.tasc.hand import DICE, Hand
from core.games.tasc.pool import Odds, Pool
from core.games.tasc.result import TascResult

MOST_SPLITS = 12  # on a card
MOST_TALENTS = 6


class Side(NamedTuple):
    name: str
    hand: Hand
    dice: str  # as the terms name them, for a sheet that lacks the stat


@dataclass(frozen=True)
class TascOutlook(Outlook):
    roller: Side
    needs: int
    rival: Side | None = None  # only if it may be shown
    secret: bool = False  # the rival is hidden, and the odds would give its sheet away
    success: Range | None = None  # None while a number of dice is still to be asked for
    complication: Range | None = None
    by_talent: tuple[tuple[Stat, Range], ...] = ()  # the chance of enough SP, while the talent is still to be picked
    situations: tuple[Situation, ...] = ()


class TascOdds(NamedTuple):
    """What /odds shows."""

    roller: Side
    needs: int
    splits: dict[Pool, Odds]  # the lowest ST first
    table: dict[tuple[int, int], Fraction]  # by SP and CP, for the first split
    situations: tuple[Situation, ...]


def talents_to_pick(hand: Hand, scene: Scene) -> list[Stat]:
    """Those whose odds a card shows. Against an opponent it shows none until the dice are known."""
    return [] if hand.dice or scene.rival else DICE.marked(scene.roller)[:MOST_TALENTS]


def outlook(setup: TascResult, scene: Scene, dice: str, rivals_dice: str) -> TascOutlook:
    """Its odds are for using the skill plainly. How? shows those of each way."""
    hand = setup.hands[0]
    roller = Side(scene.roller.name, hand, dice)
    known = TascOutlook(setup.system, roller, setup.needs, situations=setup.situations)
    if scene.rival and not scene.rival.name:
        return replace(known, secret=True)
    known = replace(known, rival=Side(scene.rival.name, setup.hands[1], rivals_dice) if scene.rival else None)
    hands = [hand.using(skill, setup.situations) for skill in hand.skills] or [hand]
    chances = setup.chances(0, scene)
    if hand.dice is None:
        talents = talents_to_pick(hand, scene)
        enough = [_over(chances.success(each.but(dice=talent)) for each in hands) for talent in talents]
        return replace(
            known, by_talent=tuple((talent, span) for talent, span in zip(talents, enough, strict=True) if span)
        )
    return replace(known, success=_over(map(chances.success, hands)), complication=_over(map(complication, hands)))


def odds(setup: TascResult, scene: Scene, dice: str) -> TascOdds:
    hand = setup.hands[0]
    pools = [hand.but(split=split).pool for split in hand.splits[:: ceil(len(hand.splits) / MOST_SPLITS)]]
    splits = {pool: pool.odds(setup.needs) for pool in pools}
    return TascOdds(Side(scene.roller.name, hand, dice), setup.needs, splits, pools[0].joint(), setup.situations)


def _over(ranges: Iterable[Range | None]) -> Range | None:
    ends = [end for each in ranges for end in each or ()]
    return spanning(ends) if ends else None
