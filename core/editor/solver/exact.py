"""The exact chance of winning, worked back from the end of the challenge.

A column holds the chances for one board and one amount of progress, at every amount of trouble. A roll either leaves
its column for good or stays within it, since only trouble can go back down.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from math import prod
from operator import itemgetter, mul
from typing import NamedTuple

from core.challenges.standing import Standing
from core.editor.solver.game import Basket, Game, Move
from core.editor.solver.turns import MOST_STANDINGS, Step, TooLarge, Turn, Turns

MOST_COLUMNS = 80_000
MOST_STEPS = 1_000_000  # these two bound its memory
DEEPEST = 150  # rolls that each leave a column, within Python's limit on recursion
SETTLED = 1e-10

Column = Sequence[float]  # by trouble. The last is at the limit


class Link(NamedTuple):
    """A step, made ready to be followed many times."""

    node: "Node"
    progress: int
    troubles: tuple[int, ...]  # where each amount of trouble ends up
    shifted: Callable[[Column], Column]


class Fork(NamedTuple):
    """A turn, with the outcomes that may stay in their column last."""

    leaving: list[list[Link]]  # for every outcome
    staying: list[list[Link]]  # for those last ones
    moves: list[list[float]]


class Node:
    """A board, and its columns by progress."""

    def __init__(self, board: Standing) -> None:
        self.board = board
        self.columns: dict[int, Column] = {}
        self.forks: list[Fork] | None = None


class Exact:
    """Careful play is the best that there is. As a `Player`, it is always the careful one."""

    def __init__(self, game: Game, careful: bool = True, out_of_time: Callable[[], bool] = bool) -> None:
        self.game, self._careful, self._out_of_time = game, careful, out_of_time
        self._turns, self._limit = Turns(game, self._check_time), game.plan.limit
        self._node, self._link, self._troubles = cache(Node), cache(self._linked), cache(self._troubles_after)
        self._won, self._nothing = (1.0,) * (self._limit + 1), (0.0,) * (self._limit + 1)
        self._columns = self._steps = 0

    @property
    def chance(self) -> float:
        """From the start. A win at a cost is a win."""
        plan = self.game.plan
        if prod(min(each.tries or 0, plan.goal) + 1 for each in plan.approaches) > MOST_STANDINGS:
            raise TooLarge
        return self.chance_from(Standing.at_start(plan))

    def chance_from(self, standing: Standing) -> float:
        column = self._column(self._node(self._turns.board(standing)), standing.progress, 0)
        return column[min(standing.trouble, self._limit)]

    def move(self, standing: Standing) -> Move | None:
        worth: dict[Move, float] = {}
        for moves, turn in self._turns.careful(self._turns.board(standing)).items():
            ends = [max(self._after(standing, step) for step in steps) for steps in turn.outcomes]
            worth |= {move: sum(map(mul, odds, ends)) for move, odds in zip(moves, turn.moves, strict=True)}
        return max(worth, key=worth.__getitem__, default=None)

    def basket(self, standing: Standing, place: int, sp: int, cp: int) -> Basket:
        baskets = self._turns.baskets(standing, place, sp)[sp]
        return baskets[max(baskets, key=lambda spent: self._after(standing, self._turns.step(spent, place, cp)))]

    def _after(self, standing: Standing, step: Step) -> float:
        link = self._link(step)
        return self._column(link.node, standing.progress + link.progress, 0)[link.troubles[standing.trouble]]

    def _column(self, node: Node, progress: int, depth: int) -> Column:
        if progress >= self.game.plan.goal:
            return self._won
        if progress in node.columns:
            return node.columns[progress]
        self._columns += 1
        self._check_time()
        if depth > DEEPEST or self._columns > MOST_COLUMNS:
            raise TooLarge
        settled, loops = [self._nothing], []
        for fork in self._forks(node):
            ends = [self._best(links, progress, depth) for links in fork.leaving]
            if fork.staying:
                loops.append((fork, ends))
            else:
                settled += _averages(fork.moves, ends)
        column = list(map(max, self._nothing, *settled))
        column[self._limit] = 0.0
        if loops:
            self._settle(column, loops)
        node.columns[progress] = column
        return column

    def _best(self, links: list[Link], progress: int, depth: int) -> Column:
        columns = [shifted(self._column(node, progress + gain, depth + 1)) for node, gain, _, shifted in links]
        if len(columns) == 1:
            return columns[0]
        return list(map(max, *columns)) if columns else self._nothing

    def _settle(self, column: list[float], loops: list[tuple[Fork, list[Column]]]) -> None:
        """Raises each chance until it stops moving. A roll that changes nothing is simply made again."""
        rows = [(n, [_row(fork, ends, n) for fork, ends in loops]) for n in reversed(range(self._limit))]
        moved = 1.0
        while moved > SETTLED:
            self._check_time()
            moved = 0.0
            for trouble, forks in rows:
                for outcomes, moves in forks:
                    ends = [max(least, *among(column)) for least, among in outcomes]
                    for known, odds in moves:
                        gain = known + sum(map(mul, odds, ends)) - column[trouble]
                        if gain > 0:
                            column[trouble] += gain
                            moved += gain

    def _forks(self, node: Node) -> list[Fork]:
        if node.forks is None:
            turns = self._turns.careful(node.board).values() if self._careful else self._turns.random(node.board)
            node.forks = [self._fork(node, turn) for turn in turns]
        return node.forks

    def _fork(self, node: Node, turn: Turn) -> Fork:
        leaving, staying = [], []
        for steps in turn.outcomes:
            links = list(map(self._link, steps))
            leaving.append([link for link in links if link.node is not node or link.progress])
            staying.append([link for link in links if link.node is node and not link.progress])
            self._steps += len(links)
        if self._steps > MOST_STEPS:
            raise TooLarge
        order = sorted(range(len(staying)), key=lambda n: bool(staying[n]))
        moves = [[odds[n] for n in order] for odds in turn.moves]
        return Fork([leaving[n] for n in order], [links for links in staying if links], moves)

    def _linked(self, step: Step) -> Link:
        troubles = self._troubles(step.lowered, step.raised)
        return Link(self._node(step.board), step.progress, troubles, itemgetter(*troubles))

    def _troubles_after(self, lowered: int, raised: int) -> tuple[int, ...]:
        plan = self.game.plan
        starts = (Standing.at_start(plan)._replace(trouble=trouble) for trouble in range(self._limit))
        ends = (start.after(plan, "lower_trouble", lowered).after(plan, "trouble", raised) for start in starts)
        return (*(self._limit if end.outcome(plan) else end.trouble for end in ends), self._limit)

    def _check_time(self) -> None:
        if self._out_of_time():
            raise TooLarge


def _averages(moves: Iterable[list[float]], ends: list[Column]) -> list[tuple[float, ...]]:
    by_trouble = list(zip(*ends, strict=True))
    return [tuple([sum(map(mul, odds, row)) for row in by_trouble]) for odds in moves]


def _row(
    fork: Fork, ends: list[Column], trouble: int
) -> tuple[list[tuple[float, Callable[[Column], Column]]], list[tuple[float, list[float]]]]:
    """A fork at one amount of trouble: the outcomes that hang on its own column, and each move's odds of them.

    Outcomes that can only change nothing are left out, and the odds of the rest are scaled up to make a whole.
    """
    first = len(ends) - len(fork.staying)
    known = [end[trouble] for end in ends[:first]]
    kept: list[int] = []
    outcomes: list[tuple[float, Callable[[Column], Column]]] = []
    for n, links in enumerate(fork.staying, first):
        targets = [link.troubles[trouble] for link in links]
        if fork.leaving[n] or set(targets) != {trouble}:
            kept.append(n)
            outcomes.append((ends[n][trouble], itemgetter(targets[0], *targets)))
    moves = []
    for odds in fork.moves:
        if whole := sum(odds[:first]) + sum([odds[n] for n in kept]):
            moves.append((sum(map(mul, odds, known)) / whole, [odds[n] / whole for n in kept]))
    return outcomes, moves
