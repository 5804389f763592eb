"""What cards show of a TASC roll before it is made."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from core.basics.words import Listed
from core.games.shape import Outlook, Scene
from core.games.tasc.hand import Hand
from core.games.tasc.pool import Pool, Split
from core.games.tasc.result import TascResult

MOST_SPLITS = 12  # on a card


class Side(NamedTuple):
    name: str
    hand: Hand
    dice: str  # as the terms name them, for a sheet that lacks the stat


class SplitOdds(NamedTuple):
    split: Split
    pool: Pool
    chances: Listed


@dataclass(frozen=True)
class TascOutlook(Outlook):
    roller: Side
    rival: Side | None  # only if it may be shown
    needs: int
    secret: bool  # the rival is hidden, and the odds would give its sheet away
    splits: tuple[SplitOdds, ...]


class TascOdds(NamedTuple):
    """What /odds shows. The headline and the table are for the first split."""

    roller: Side
    needs: int
    splits: tuple[SplitOdds, ...]
    success: Fraction
    table: dict[tuple[int, int], Fraction]  # by SP and CP


def outlook(setup: TascResult, scene: Scene, dice: str, rivals_dice: str) -> TascOutlook:
    """With the odds at both ends of what the skill can do."""
    hand = setup.hands[0]
    roller = Side(scene.roller.name, hand, dice)
    if scene.rival and not scene.rival.name:
        return TascOutlook(setup.system, roller, None, setup.needs, secret=True, splits=())
    rival = Side(scene.rival.name, setup.hands[1], rivals_dice) if scene.rival else None
    ends = dict.fromkeys((hand.splits[0], hand.splits[-1])) if hand.dice else {}
    splits = tuple(_split_odds(setup, scene, split) for split in ends)
    return TascOutlook(setup.system, roller, rival, setup.needs, secret=False, splits=splits)


def odds(setup: TascResult, scene: Scene, dice: str) -> TascOdds:
    hand = setup.hands[0]
    step = 1 if len(hand.splits) <= MOST_SPLITS else len(hand.splits) // MOST_SPLITS + 1
    splits = tuple(_split_odds(setup, scene, split) for split in hand.splits[::step])
    pool = splits[0].pool
    return TascOdds(
        Side(scene.roller.name, hand, dice), setup.needs, splits, pool.odds(setup.needs).success, pool.joint()
    )


def _split_odds(setup: TascResult, scene: Scene, split: Split) -> SplitOdds:
    pool = setup.hands[0].but(split=split).pool
    return SplitOdds(split, pool, setup.chances(0, scene, pool))
