"""Exact odds with the default keep and no Fortune Tokens."""

from collections import Counter
from fractions import Fraction
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import NamedTuple

from core.games.lucky7.keep import LUCKY, Pair, matches, pairs, prospect


class Odds(NamedTuple):
    success: Fraction
    magnificent: Fraction
    blunder: Fraction


@lru_cache(maxsize=1024)
def odds(dice: int, need: int) -> Odds:
    pools = _pools(dice)
    prospects = {pair: prospect(pair, need, {}) for pair in set().union(*pools)}
    kept: Counter[Pair] = Counter()
    for rivals, ways in pools.items():
        kept[max(rivals, key=prospects.__getitem__)] += ways
    return Odds(
        sum((prospects[pair].success * ways for pair, ways in kept.items()), Fraction()) / 10**dice,
        sum((prospects[pair].magnificent * ways for pair, ways in kept.items()), Fraction()) / 10**dice,
        Fraction(sum(ways for pair, ways in kept.items() if sum(pair) < LUCKY), 10**dice),
    )


@cache
def _pools(dice: int) -> Counter[frozenset[Pair]]:
    """How many throws offer each set of pairs worth keeping: the two highest dice, and any lucky match below them."""
    if dice == 1:
        return Counter(frozenset({(face,)}) for face in range(1, 11))
    pools: Counter[frozenset[Pair]] = Counter()
    for second, first in combinations_with_replacement(range(1, 11), 2):
        if first == second:
            ways = first**dice - (first - 1) ** dice - dice * (first - 1) ** (dice - 1)
        else:
            ways = dice * (second ** (dice - 1) - (second - 1) ** (dice - 1))
        pools[frozenset({(first, second)})] = ways
    # A lower match takes at least three lucky dice. The other dice only need to be under 7.
    for lucky in range(3, dice + 1):
        for faces in combinations_with_replacement(range(10, LUCKY - 1, -1), lucky):
            repeats = [dice - lucky, *map(faces.count, set(faces))]
            ways = factorial(dice) // prod(map(factorial, repeats)) * (LUCKY - 1) ** (dice - lucky)
            pools[frozenset({faces[:2]})] -= ways
            pools[frozenset({faces[:2], *filter(matches, pairs(faces))})] += ways
    return pools
