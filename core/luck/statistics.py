"""Luck against expectation."""

from collections.abc import Iterable
from math import sqrt
from statistics import NormalDist
from typing import Literal, NamedTuple

from core.objects.tally import Count, Tally

ENOUGH_A_FACE = 5  # the chi-squared test needs about this many expected of each face


class Luck(NamedTuple):
    rolls: int
    faces: dict[int, list[int]]
    outcomes: dict[str, Count]

    @property
    def surprise(self) -> float | None:
        """How often fair dice would fall at least this unevenly. None while there are too few to say."""
        enough = [counts for counts in self.faces.values() if sum(counts) >= ENOUGH_A_FACE * len(counts)]
        if not enough or self.rolls < 30:
            return None
        freedom = sum(len(counts) - 1 for counts in enough)
        chi_squared = sum(sum(n * n for n in counts) * len(counts) / sum(counts) - sum(counts) for counts in enough)
        # Wilson and Hilferty: the cube root of chi-squared is close to normal.
        spread = 2 / (9 * freedom)
        return 1 - NormalDist(1 - spread, sqrt(spread)).cdf((max(chi_squared, 0) / freedom) ** (1 / 3))


def luck(tallies: Iterable[Tally]) -> Luck:
    rolls, faces, outcomes = 0, dict[int, list[tuple[int, ...]]](), dict[str, list[Count]]()
    for tally in tallies:
        rolls += tally.rolls
        for sides, counts in tally.faces.items():
            faces.setdefault(sides, []).append(counts)
        for name, count in tally.outcomes.items():
            outcomes.setdefault(name, []).append(count)
    return Luck(
        rolls,
        {sides: [sum(column) for column in zip(*rows, strict=True)] for sides, rows in sorted(faces.items())},
        {name: Count._make(sum(column) for column in zip(*rows, strict=True)) for name, rows in outcomes.items()},
    )


def standing(count: Count) -> Literal["usual", "high", "low"]:
    """Within two standard deviations is usual. Rare outcomes need some to be expected before they can stray."""
    gap = count.seen - count.expected
    if count.variance < ENOUGH_A_FACE or abs(gap) <= 2 * sqrt(count.variance):
        return "usual"
    return "high" if gap > 0 else "low"
