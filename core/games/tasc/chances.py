"""What a pool's chances are, alone or against a rival whose skill, way or split may not be known yet."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from core.basics.chance import between, percent
from core.basics.words import Listed, Message, Words, listed, msg
from core.games.tasc.hand import Hand
from core.games.tasc.pool import Pool


class Range(NamedTuple):
    """A chance that depends on answers still to be given."""

    low: Fraction
    high: Fraction


def spanning(chances: Iterable[Fraction]) -> Range:
    ordered = sorted(chances)
    return Range(ordered[0], ordered[-1])


def alone(pool: Pool, needs: int) -> Listed:
    odds = pool.odds(needs)
    enough = msg("{chance} enough SP", chance=percent(odds.success))
    clean = msg("{chance} enough SP and no CP", chance=percent(odds.clean))
    return listed([enough, clean, msg("{chance} any CP", chance=percent(odds.complication))], " · ")


def extremes(pools: Iterable[Pool]) -> tuple[Pool, ...]:
    """Those that could be the easiest or the hardest to beat: for each number of dice, the highest and lowest ST."""
    by_dice: dict[int, list[Pool]] = {}
    for pool in pools:
        by_dice.setdefault(pool.dice, []).append(pool._replace(ct=1))
    return tuple({end(alike) for alike in by_dice.values() for end in (min, max)})


class Chances(NamedTuple):
    """What a side is up against."""

    needs: int  # before the roller's situations and way change it
    against: tuple[Pool, ...] | None = None  # what an opponent could throw; empty while its dice are unknown
    holding: bool = False  # this side is the opponent. It answers last, so `needs` and `against` are settled

    def success(self, hand: Hand) -> Range | None:
        needs, pools = hand.needing(self.needs), set(hand.ends)
        if self.against is None:
            return spanning(pool.odds(needs).success for pool in pools)
        if self.holding:
            return spanning(1 - roller.beats(pool, self.needs) for pool in pools for roller in self.against)
        return spanning(pool.beats(rival, needs) for pool in pools for rival in self.against) if self.against else None

    def in_brief(self, hand: Hand) -> Listed:
        success = self.success(hand)
        any_cp = msg("{chance} any CP", chance=between(*complication(hand)))
        return listed([self._worded(between(*success)) if success else None, any_cp], " · ")

    def in_full(self, hand: Hand) -> Listed:
        return alone(hand.pool, hand.needing(self.needs)) if self.against is None else self.in_brief(hand)

    def _worded(self, chance: Words) -> Message:
        if self.against is None:
            return msg("{chance} enough SP", chance=chance)
        return msg("{chance} to stop them", chance=chance) if self.holding else msg("{chance} to win", chance=chance)


def complication(hand: Hand) -> Range:
    return spanning(pool.odds(1).complication for pool in hand.ends)
