"""The odds of a TASC roll, counted face by face with none of the bot's sums."""

from collections import Counter
from fractions import Fraction
from functools import cache
from typing import NamedTuple


class Throw(NamedTuple):
    dice: int
    sides: int
    st: int
    ct: int
    needs: int


def throws(usual, skill, changes):
    """One for each way to spend all the skill that there is room for. `changes` are (dice, ST, CT, needs)."""
    dice, st, ct, needs = (sum(change[term] for change in changes) for term in range(4))
    dice, needs = (min(20, max(1, each)) for each in (usual.dice + dice, usual.needs + needs))
    st, ct = min(usual.sides, max(2, usual.st + st)), min(usual.sides, max(1, usual.ct + ct))
    lowered = [(s, c) for s in range(2, st + 1) for c in range(1, ct + 1) if st - s + ct - c <= skill]
    least = min(map(sum, lowered))
    return [Throw(dice, usual.sides, s, c, needs) for s, c in lowered if s + c == least]


@cache
def outcomes(throw):
    """The chance of each count of SP, with and without any CP."""
    counts = Counter({(0, False): 1})
    for _ in range(throw.dice):
        before, counts = counts, Counter()
        for (sp, any_cp), ways in before.items():
            for face in range(1, throw.sides + 1):
                counts[sp + (face >= throw.st), any_cp or face <= throw.ct] += ways
    return {outcome: Fraction(ways, throw.sides**throw.dice) for outcome, ways in counts.items()}


def enough(throw, clean=False):
    return sum(chance for (sp, cp), chance in outcomes(throw).items() if sp >= throw.needs and not (clean and cp))


def any_cp(throw):
    return sum(chance for (_, cp), chance in outcomes(throw).items() if cp)


@cache
def wins(throw, rival):
    mine, theirs = outcomes(throw).items(), outcomes(rival).items()
    return sum(p * q for (sp, _), p in mine for (other, _), q in theirs if sp - other >= throw.needs)
