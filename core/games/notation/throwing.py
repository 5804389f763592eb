"""Throwing the dice of an expression, and the record of how they fell."""

from collections.abc import Iterator
from typing import Self

from pydantic import BaseModel, ConfigDict

from core.basics.dice import Dice
from core.games.notation.limits import MAX_EXTRA_DICE
from core.games.notation.tree import ARITHMETIC, FATE, Bracket, Expression, Negation, Node, Operation, Pool, Selection


class _Record(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Face(_Record):
    """One die as it fell. It adds nothing to the total if it was dropped or rerolled."""

    value: int  # -1, 0 or 1 on a Fate die
    dropped: bool = False
    rerolled: bool = False  # the next face replaces this one
    exploded: bool = False  # the next face is the die this one earned
    hit: bool = False


class Group(_Record):
    dice: tuple[Face, ...]  # in the order drawn
    sides: int = 0  # 0 for Fate dice, and where it was not recorded


class Throw(_Record):
    total: int
    parts: tuple[str | Group, ...] = ()  # in reading order; a str is an operator, bracket or number
    capped: bool = False  # a die was due to explode or be rerolled, but the extra dice had run out
    counts: bool = False  # the total is a number of successes

    @property
    def groups(self) -> list[Group]:
        return [part for part in self.parts if isinstance(part, Group)]

    def plus(self, amount: int) -> Self:
        parts = (*self.parts, "+" if amount > 0 else "-", str(abs(amount))) if amount else self.parts
        return self.model_copy(update={"total": self.total + amount, "parts": parts})


def throw(expression: Expression, dice: Dice, times: int = 1) -> tuple[Throw, ...]:
    """`times` is the number that `read` checked. All the throws share one allowance of extra dice."""
    thrower = _Thrower(dice)
    return tuple(thrower.throw(expression) for _ in range(times))


class _Thrower:
    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._extra_dice = MAX_EXTRA_DICE
        self._capped = False

    def throw(self, expression: Expression) -> Throw:
        self._capped = False
        total, parts = self._evaluate(expression.root)
        return Throw(total=total, parts=tuple(parts), capped=self._capped, counts=expression.counts)

    def _evaluate(self, node: Node) -> tuple[int, list[str | Group]]:
        match node:
            case int():
                return node, [str(node)]
            case Pool():
                value, group = self._pool(node)
                return value, [group]
            case Bracket(inner):
                value, parts = self._evaluate(inner)
                return value, ["(", *parts, ")"]
            case Negation(inner):
                value, parts = self._evaluate(inner)
                return -value, ["-", *parts]
            case Operation(left, sign, right):
                first, before = self._evaluate(left)
                second, after = self._evaluate(right)
                return ARITHMETIC[sign](first, second), [*before, sign, *after]

    def _pool(self, pool: Pool) -> tuple[int, Group]:
        faces = [face for _ in range(pool.count) for face in self._die(pool)]
        kept = _kept(faces, pool.selection)
        for place, face in enumerate(faces):
            if place not in kept and not face.rerolled:
                faces[place] = face.model_copy(update={"dropped": True})
            elif place in kept and pool.target is not None and face.value >= pool.target:
                faces[place] = face.model_copy(update={"hit": True})
        value = sum(faces[place].value if pool.target is None else faces[place].hit for place in kept)
        return value, Group(dice=tuple(faces), sides=0 if pool.faces == FATE else len(pool.faces))

    def _die(self, pool: Pool) -> Iterator[Face]:
        """One die, then every die that its rerolls and explosions bring."""
        may_reroll = True
        while True:
            value = pool.faces[self._dice.roll(len(pool.faces)) - 1]
            if may_reroll and pool.reroll and pool.reroll.matches(value) and self._take_extra_die():
                yield Face(value=value, rerolled=True)
                may_reroll = not pool.reroll.once
            elif pool.explodes and value == pool.faces[-1] and self._take_extra_die():
                yield Face(value=value, exploded=True)
                may_reroll = True
            else:
                yield Face(value=value)
                return

    def _take_extra_die(self) -> bool:
        if not self._extra_dice:
            self._capped = True
            return False
        self._extra_dice -= 1
        return True


def _kept(faces: list[Face], selection: Selection | None) -> set[int]:
    """The places of the faces that count. Of equal faces, the earlier is kept."""
    standing = [place for place, face in enumerate(faces) if not face.rerolled]
    if selection is None:
        return set(standing)
    # Keeping the highest and dropping the lowest both leave the high dice.
    standing.sort(key=lambda place: faces[place].value, reverse=selection.keep == selection.highest)
    return set(standing[: selection.kept(len(standing))])
