"""A pool of dice against two targets, and its exact odds."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import comb
from typing import NamedTuple

MOST_DICE = MOST_NEEDED = 20
ST_FLOOR, CT_FLOOR = 2, 1

Split = tuple[int, int]  # skill spent on lowering ST, and on lowering CT


class Odds(NamedTuple):
    success: Fraction  # enough SP
    clean: Fraction  # enough SP and no CP
    complication: Fraction  # any CP


class Pool(NamedTuple):
    dice: int
    sides: int
    st: int
    ct: int

    def splits(self, skill: int) -> list[Split]:
        """Each way to use all the skill that the floors leave room for, the lowest ST first."""
        st_room, ct_room = self.st - ST_FLOOR, self.ct - CT_FLOOR
        usable = min(skill, st_room + ct_room)
        return [(st, usable - st) for st in range(min(usable, st_room), max(0, usable - ct_room) - 1, -1)]

    def has_room_for(self, split: Split) -> bool:
        return 0 <= split[0] <= self.st - ST_FLOOR and 0 <= split[1] <= self.ct - CT_FLOOR

    def lowered(self, split: Split) -> "Pool":
        return self._replace(st=self.st - split[0], ct=self.ct - split[1])

    def gives(self, face: int) -> tuple[int, int]:
        """One die's SP and CP."""
        return int(face >= self.st), int(face <= self.ct)

    def points(self, faces: Sequence[int]) -> tuple[int, int]:
        """A whole throw's SP and CP."""
        return sum(face >= self.st for face in faces), sum(face <= self.ct for face in faces)

    @lru_cache(maxsize=4096)  # noqa: B019 (a pool is four numbers)
    def odds(self, needs: int) -> Odds:
        faces = self._faces()
        winning = faces[1, 0] + faces[1, 1]

        def enough(hits: int, misses: int) -> Fraction:
            counts = range(needs, self.dice + 1)
            ways = sum(comb(self.dice, sp) * hits**sp * misses ** (self.dice - sp) for sp in counts)
            return Fraction(ways, self.sides**self.dice)

        calm = Fraction(self.sides - self.ct, self.sides) ** self.dice
        return Odds(enough(winning, self.sides - winning), enough(faces[1, 0], faces[0, 0]), 1 - calm)

    @lru_cache(maxsize=4096)  # noqa: B019
    def beats(self, rival: "Pool", lead: int) -> Fraction:
        """The chance of at least `lead` more SP than the rival."""
        mine, theirs = self._sp_ways(), rival._sp_ways()
        ways = sum(count * sum(theirs[: max(0, sp - lead + 1)]) for sp, count in enumerate(mine))
        return Fraction(ways, self.sides**self.dice * rival.sides**rival.dice)

    def joint(self) -> dict[tuple[int, int], Fraction]:
        """The chance of each count of SP and CP."""
        faces = self._faces()
        # Where the targets overlap no die gives nothing, and where they don't none gives both: three kinds of face.
        overlap = int(self.ct >= self.st)
        chances = {}
        for sp in range(self.dice + 1):
            for cp in range(self.dice - sp + 1):
                rest = self.dice - sp - cp
                orders = comb(self.dice, sp) * comb(self.dice - sp, cp)
                if ways := orders * faces[1, 0] ** sp * faces[0, 1] ** cp * faces[overlap, overlap] ** rest:
                    chances[sp + rest * overlap, cp + rest * overlap] = Fraction(ways, self.sides**self.dice)
        return chances

    def _sp_ways(self) -> list[int]:
        hits, misses = self.sides - self.st + 1, self.st - 1
        return [comb(self.dice, sp) * hits**sp * misses ** (self.dice - sp) for sp in range(self.dice + 1)]

    def _faces(self) -> Counter[tuple[int, int]]:
        both = max(0, self.ct - self.st + 1)
        sp, cp = self.sides - self.st + 1 - both, self.ct - both
        return Counter({(1, 1): both, (1, 0): sp, (0, 1): cp, (0, 0): self.sides - both - sp - cp})


def sized(dice: int, modifier: int) -> int:
    return max(1, min(MOST_DICE, dice + modifier))
