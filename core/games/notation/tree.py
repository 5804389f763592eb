"""A roll as it was understood. Each node prints its one canonical spelling."""

import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass

ARITHMETIC: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
}
COMPARISONS: dict[str, Callable[[int, int], bool]] = {"": operator.eq, "<=": operator.le, ">=": operator.ge}
FATE = range(-1, 2)
DIGIT_DICE = (44, 66, 88, 444, 666, 888)  # elsewhere a die for each digit, so a die of this size is written d(66)


@dataclass(frozen=True)
class Reroll:
    once: bool
    comparison: str
    value: int

    def matches(self, face: int) -> bool:
        return COMPARISONS[self.comparison](face, self.value)

    def __str__(self) -> str:
        return f"{'ro' if self.once else 'rr'}{self.comparison}{self.value}"


@dataclass(frozen=True)
class Selection:
    """Keep or drop the highest or lowest dice."""

    keep: bool
    highest: bool
    count: int

    def kept(self, rolled: int) -> int:
        return self.count if self.keep else rolled - self.count

    def __str__(self) -> str:
        return f"{'k' if self.keep else 'd'}{'h' if self.highest else 'l'}{self.count}"


@dataclass(frozen=True)
class Pool:
    count: int
    faces: range
    reroll: Reroll | None = None
    explodes: bool = False
    selection: Selection | None = None
    target: int | None = None

    def __str__(self) -> str:
        sides = "F" if self.faces == FATE else len(self.faces)
        sides = f"({sides})" if sides in DIGIT_DICE else sides
        text = f"{self.count}d{sides}{self.reroll or ''}{'!' if self.explodes else ''}{self.selection or ''}"
        if self.target is None:
            return text
        # "!>=" is refused as ambiguous, and this text must read back.
        return f"{text}{'cs' if text.endswith('!') else ''}>={self.target}"


@dataclass(frozen=True)
class Operation:
    left: "Node"
    sign: str
    right: "Node"

    def __str__(self) -> str:
        return f"{self.left} {self.sign} {self.right}"


@dataclass(frozen=True)
class Negation:
    inner: "Node"

    def __str__(self) -> str:
        return f"-{self.inner}"


@dataclass(frozen=True)
class Bracket:
    inner: "Node"

    def __str__(self) -> str:
        return f"({self.inner})"


Node = int | Pool | Operation | Negation | Bracket


def walk(node: Node) -> Iterator[Node]:
    yield node
    if isinstance(node, Operation):
        yield from walk(node.left)
        yield from walk(node.right)
    elif isinstance(node, Negation | Bracket):
        yield from walk(node.inner)


@dataclass(frozen=True)
class Expression:
    root: Node

    @property
    def text(self) -> str:
        """How the roll was read. With or without its spaces, it reads back as the same expression."""
        return str(self.root)

    @property
    def pools(self) -> list[Pool]:
        return [node for node in walk(self.root) if isinstance(node, Pool)]

    @property
    def counts(self) -> bool:
        """Whether the total is a number of successes: every pool counts them, and nothing scales them."""
        scaled = any(isinstance(node, Operation) and node.sign in "*/" for node in walk(self.root))
        return not scaled and all(pool.target is not None for pool in self.pools)
