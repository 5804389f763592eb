"""Everything that one roll can lead to, whatever the tracks show.

A board is a `Standing` without its tracks: how the approaches stand. There are far fewer boards than standings.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sized
from typing import NamedTuple

from core.challenges.standing import Standing
from core.editor.solver.game import Basket, Game, Move, chances
from core.editor.solver.players import affordable

# Trouble can't fall below 0. Starting from more than any roll could remove shows how much a basket lowers it.
PLENTY = 100
MOST_STANDINGS = 40_000  # in any one table, which bounds the memory


class TooLarge(Exception):
    """To be solved exactly, in the time or the memory that there is."""


class Step(NamedTuple):
    board: Standing
    progress: int
    lowered: int  # trouble, before the CP raise it
    raised: int


class Turn(NamedTuple):
    """Each outcome has the steps that the player may choose among. Each move has a chance of every outcome."""

    outcomes: list[tuple[Step, ...]]
    moves: list[list[float]]


class Turns:
    def __init__(self, game: Game, check_time: Callable[[], None]) -> None:
        self.game, self.check_time = game, check_time
        plan = game.plan
        self._required = [frozenset(plan.place_of(name) for name in each.requires) for each in plan.approaches]
        self._boards: dict[Standing, Standing] = {}

    def board(self, standing: Standing) -> Standing:
        """Without what can no longer matter, so that standings which play alike are solved once."""
        bare = standing._replace(progress=0, trouble=0)
        if bare not in self._boards:
            self._check_room(self._boards)
            plan, places = self.game.plan, self.game.places
            live = set(bare.still_possible(plan))
            self._boards[bare] = Standing(
                tried=tuple(bare.tried[n] if n in live and plan.approaches[n].tries else 0 for n in places),
                eased=tuple(bare.eased[n] if n in live else 0 for n in places),
                accomplished=frozenset(n for n in bare.accomplished if any(n in self._required[m] for m in live)),
                unlocked=bare.unlocked & live,
                closed=frozenset(places) - live,
            )
        return self._boards[bare]

    def careful(self, board: Standing) -> dict[tuple[Move, ...], Turn]:
        """One for each approach, with its splits."""
        turns = {}
        for place, pools in self.game.moves(board).items():
            tables = [chances(pool) for pool in pools.values()]
            points = sorted({each for table in tables for each in table})
            baskets = self.baskets(board.taking(place), place, max(points)[0])
            outcomes = [tuple({self.step(each, place, cp): None for each in baskets[sp]}) for sp, cp in points]
            turns[tuple(pools)] = Turn(outcomes, [[table.get(each, 0.0) for each in points] for table in tables])
        return turns

    def random(self, board: Standing) -> list[Turn]:
        """With no choice to make, all its approaches and splits are one move."""
        moves, steps = self.game.moves(board), defaultdict[Step, float](float)
        for place, pools in moves.items():
            points = defaultdict[tuple[int, int], float](float)
            for pool in pools.values():
                for each, chance in chances(pool).items():
                    points[each] += chance / len(pools) / len(moves)
            spent = {sp: self._at_random(board.taking(place), place, sp) for sp in {sp for sp, _ in points}}
            for (sp, cp), chance in points.items():
                for standing, share in spent[sp].items():
                    steps[self.step(standing, place, cp)] += chance * share
        return [Turn([(step,) for step in steps], [list(steps.values())])] if steps else []

    def baskets(self, taken: Standing, place: int, most: int) -> list[dict[Standing, Basket]]:
        """For each number of SP up to `most`, all the ways to spend them that could be the best."""
        cheapest: dict[Standing, tuple[int, Basket]] = {taken._replace(progress=0, trouble=PLENTY): (0, ())}
        for offer in self.game.offers[place]:
            for standing, (cost, basket) in list(cheapest.items()):
                self._check_room(cheapest)
                for _ in range(most if offer.repeatable else 1):
                    cost, basket = cost + offer.cost, (*basket, offer.key)
                    if cost > most:
                        break
                    standing = self.game.buying(standing, place, offer)
                    if cost < cheapest.get(standing, (most + 1,))[0]:
                        cheapest[standing] = cost, basket
        return [
            {each: cheapest[each][1] for each in self._unbeaten(each for each in cheapest if cheapest[each][0] <= sp)}
            for sp in range(most + 1)
        ]

    def step(self, spent: Standing, place: int, cp: int) -> Step:
        """`spent` began with no progress and `PLENTY` of trouble, and has had its SP."""
        self.check_time()
        after, _ = self.game.complicated(spent, place, cp)
        return Step(self.board(after), after.progress, PLENTY - spent.trouble, after.trouble - spent.trouble)

    def _check_room(self, table: Sized) -> None:
        self.check_time()
        if len(table) > MOST_STANDINGS:
            raise TooLarge

    def _unbeaten(self, standings: Iterable[Standing]) -> Iterable[Standing]:
        """On the same board, more progress and less trouble are never worse."""
        least: dict[Standing, int] = {}
        for standing in sorted(standings, key=lambda each: (-each.progress, each.trouble)):
            board = self.board(standing)
            if standing.trouble < least.get(board, PLENTY + 1):
                least[board] = standing.trouble
                yield standing

    def _at_random(self, taken: Standing, place: int, sp: int) -> dict[Standing, float]:
        """The chance of each way that `players.AtRandom` may spend them."""
        ends = defaultdict[Standing, float](float)
        start = taken._replace(progress=0, trouble=PLENTY), sp, frozenset[str]()
        shopping = {start: 1.0}
        while shopping:
            further = defaultdict[tuple[Standing, int, frozenset[str]], float](float)
            for (standing, left, bought), chance in shopping.items():
                self._check_room(further)
                options = affordable(self.game, standing, place, left, bought)
                for offer, after in options:
                    further[after, left - offer.cost, bought | {offer.key}] += chance / len(options)
                if not options:
                    ends[standing] += chance
            shopping = further
        return ends
