"""What cards show of a TASC roll before it is made."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from core.games.shape import Outlook, Scene
from core.games.sheet import Stat
from core.games.tasc.hand import DICE, Hand
from core.games.tasc.pool import Odds, Pool
from core.games.tasc.result import TascResult

MOST_SPLITS = 12  # on a card
MOST_TALENTS = 6


class Side(NamedTuple):
    name: str
    hand: Hand
    dice: str  # as the terms name them, for a sheet that lacks the stat


class Range(NamedTuple):
    """A chance that depends on answers still to be given."""

    low: Fraction
    high: Fraction


@dataclass(frozen=True)
class TascOutlook(Outlook):
    roller: Side
    needs: int
    rival: Side | None = None  # only if it may be shown
    secret: bool = False  # the rival is hidden, and the odds would give its sheet away
    success: Range | None = None  # None while a number of dice is still to be asked for
    complication: Range | None = None
    by_talent: tuple[tuple[Stat, Range], ...] = ()  # the chance of enough SP, while the talent is still to be picked


class TascOdds(NamedTuple):
    """What /odds shows."""

    roller: Side
    needs: int
    splits: dict[Pool, Odds]  # the lowest ST first
    table: dict[tuple[int, int], Fraction]  # by SP and CP, for the first split


def talents_to_pick(hand: Hand, scene: Scene) -> list[Stat]:
    """Those whose odds a card shows. Against an opponent it shows none until the dice are known."""
    return [] if hand.dice or scene.rival else DICE.marked(scene.roller)[:MOST_TALENTS]


def outlook(setup: TascResult, scene: Scene, dice: str, rivals_dice: str) -> TascOutlook:
    hand, needs = setup.hands[0], setup.needs
    roller = Side(scene.roller.name, hand, dice)
    if scene.rival and not scene.rival.name:
        return TascOutlook(setup.system, roller, needs, secret=True)
    rival = Side(scene.rival.name, setup.hands[1], rivals_dice) if scene.rival else None
    if hand.dice is None:
        by_talent = tuple((each, _enough(hand.but(dice=each), needs)) for each in talents_to_pick(hand, scene))
        return TascOutlook(setup.system, roller, needs, rival, by_talent=by_talent)
    careful, bold = _careful_and_bold(hand)
    success: Range | None = _enough(hand, needs)
    if scene.rival:
        weakest, strongest = setup.hands[1].extremes(scene.rival)
        success = Range(careful.beats(strongest, needs), bold.beats(weakest, needs)) if setup.hands[1].dice else None
    complication = Range(careful.odds(needs).complication, bold.odds(needs).complication)
    return TascOutlook(setup.system, roller, needs, rival, success=success, complication=complication)


def odds(setup: TascResult, scene: Scene, dice: str) -> TascOdds:
    hand = setup.hands[0]
    pools = [hand.but(split=split).pool for split in hand.splits[:: ceil(len(hand.splits) / MOST_SPLITS)]]
    splits = {pool: pool.odds(setup.needs) for pool in pools}
    return TascOdds(Side(scene.roller.name, hand, dice), setup.needs, splits, pools[0].joint())


def _careful_and_bold(hand: Hand) -> tuple[Pool, Pool]:
    return hand.but(split=hand.splits[-1]).pool, hand.but(split=hand.splits[0]).pool


def _enough(hand: Hand, needs: int) -> Range:
    careful, bold = _careful_and_bold(hand)
    return Range(careful.odds(needs).success, bold.odds(needs).success)
