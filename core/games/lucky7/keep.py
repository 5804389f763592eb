"""Which two dice to keep, and what each pair can still become."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache
from itertools import combinations
from typing import NamedTuple

LUCKY = 7
LONGEST_RUN = 100

Pair = tuple[int, ...]  # highest first; a pool of one keeps its only die
Runs = Mapping[int, tuple[int, ...]]  # the extra dice already thrown for a matching pair, by its face


class Prospect(NamedTuple):
    """Ordered so that the greatest is the default keep."""

    success: Fraction
    magnificent: Fraction
    sum: int
    pair: Pair


def matches(pair: Pair) -> bool:
    return len(pair) == 2 and pair[0] == pair[1] >= LUCKY


@cache
def run_reaches(face: int, amount: int) -> Fraction:
    """The chance that the extra dice for two of `face` add up to `amount` or more."""
    if amount <= 1:
        return Fraction(1)
    enders = sum(other >= amount for other in range(1, 11) if other != face)
    return (enders + run_reaches(face, amount - face)) / 10


def prospect(pair: Pair, need: int, runs: Runs) -> Prospect:
    """`need` is what the dice must total: the difficulty less every bonus."""
    kept = sum(pair)
    if matches(pair) and pair[0] not in runs:
        return Prospect(run_reaches(pair[0], need - kept), run_reaches(pair[0], need + LUCKY - kept), kept, pair)
    total = kept + (sum(runs[pair[0]]) if matches(pair) else 0)
    return Prospect(Fraction(total >= need), Fraction(total >= need + LUCKY), kept, pair)


def pairs(pool: Sequence[int]) -> set[Pair]:
    return set(combinations(sorted(pool, reverse=True), min(2, len(pool))))


def prospects(pool: Sequence[int], need: int, runs: Runs) -> list[Prospect]:
    """Every way to keep, the default first."""
    return sorted((prospect(pair, need, runs) for pair in pairs(pool)), reverse=True)


def has_trade_off(ways: list[Prospect]) -> bool:
    return any(way.magnificent > ways[0].magnificent for way in ways)


def one_more_die(pool: Sequence[int], need: int, runs: Runs) -> Fraction:
    """The chance of success if a d10 joins the pool and the best pair is kept."""
    return sum((prospects([*pool, face], need, runs)[0].success for face in range(1, 11)), Fraction()) / 10
