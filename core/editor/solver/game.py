"""A challenge as the solver plays it. Every change to a `Standing` is one of the rules' own steps."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import NamedTuple, Protocol

from core.basics.text import fold
from core.challenges.plans import Plan
from core.challenges.standing import Standing
from core.challenges.terms import pool_of
from core.games.effects import GENERAL, ON_APPROACH, Effect
from core.games.house_rules import HouseRules
from core.games.tasc.pool import Pool, Split
from core.games.tasc.spending import TASK

HELPFUL = ("progress", "lower_trouble", "unlock", "ease")  # what the players buy

Basket = tuple[str, ...]  # what is bought with one roll's SP or CP, by its keys in the menu


class Move(NamedTuple):
    place: int
    split: Split


class Offer(NamedTuple):
    key: str
    cost: int
    effect: Effect | None  # None is the task itself

    @property
    def repeatable(self) -> bool:
        return bool(self.effect and self.effect.repeatable)


class Player(Protocol):
    def move(self, standing: Standing) -> Move | None: ...

    def basket(self, standing: Standing, place: int, sp: int, cp: int) -> Basket:
        """The try is already used in `standing`."""


def every_move(place: int, splits: list[Split]) -> list[Split]:
    return splits


class Game:
    """`party` has the value of each skill, and `effects` are the table's.

    `allow` narrows an approach's splits, which run from all on ST to all on CT. With none left it is never taken.
    """

    def __init__(
        self,
        plan: Plan,
        party: Mapping[str, int],
        rules: HouseRules = HouseRules(),  # noqa: B008 (it is frozen)
        effects: Mapping[str, Effect] = GENERAL,
        allow: Callable[[int, list[Split]], list[Split]] = every_move,
    ) -> None:
        self.plan, self._rules, self._allow = plan, rules, allow
        self._party = {fold(skill): value for skill, value in party.items()}
        self.places = range(len(plan.approaches))
        self._stock = [plan.effects_at(place) | plan.within_reach(place, effects) for place in self.places]
        self.pools, self._most_trouble = cache(self._pools), cache(self._trouble_for)
        self.offers = [self._offers(place) for place in self.places]
        self._twists = [list(self._priced(place, "cp", ON_APPROACH)) for place in self.places]

    def moves(self, standing: Standing) -> dict[int, dict[Move, Pool]]:
        """By approach."""
        pools = {place: self.pools(place, standing.eased[place]) for place in standing.open(self.plan)}
        return {place: moves for place, moves in pools.items() if moves}

    def buying(self, standing: Standing, place: int, offer: Offer) -> Standing:
        if offer.effect is None:
            return standing.accomplishing(self.plan, place)
        return standing.buying(self.plan, place, offer.effect)

    def spending(self, standing: Standing, place: int, basket: Basket) -> Standing:
        for key in basket:
            standing = self.buying(standing, place, Offer(key, 0, self._stock[place].get(key)))
        return standing

    def complicated(self, standing: Standing, place: int, cp: int) -> tuple[Standing, Basket]:
        """The GM changes the approaches whenever an effect can, and turns the rest into the most trouble."""
        if self.plan.auto_trouble:
            return standing.after(self.plan, "trouble", cp), ()
        twists: Basket = ()
        for offer in self._twists[place]:
            if offer.cost <= cp and (after := self.buying(standing, place, offer)) != standing:
                standing, cp, twists = after, cp - offer.cost, (*twists, offer.key)
        trouble, basket = self._most_trouble(place, cp)
        return standing.after(self.plan, "trouble", int(trouble)), twists + basket

    def _pools(self, place: int, eased: int) -> dict[Move, Pool]:
        pool, _ = pool_of(self.plan, place, self._rules, eased)
        splits = pool.splits(self._party.get(fold(self.plan.approaches[place].skill), 0))
        return {Move(place, split): pool.lowered(split) for split in self._allow(place, splits)}

    def _offers(self, place: int) -> list[Offer]:
        """The task, and then whatever else helps. An approach's dice are the most SP that it can give."""
        pool, needs = pool_of(self.plan, place, self._rules)
        helpful = (offer for offer in self._priced(place, "sp", HELPFUL) if offer.cost <= pool.dice)
        return [Offer(TASK, needs, None), *helpful]

    def _priced(self, place: int, points: str, does: tuple[str, ...]) -> Iterable[Offer]:
        stock = self._stock[place].items()
        return (Offer(key, each.cost, each) for key, each in stock if each.points == points and each.does in does)

    def _trouble_for(self, place: int, cp: int) -> tuple[float, Basket]:
        offers = self._priced(place, "cp", ("trouble",))
        return best_baskets(((offer, offer.effect.amount) for offer in offers if offer.effect), cp)[cp]


def spread(pools: Mapping[Move, Pool], most: int) -> dict[Move, Pool]:
    """Of an approach's splits, a few that run evenly from the boldest to the safest."""
    moves, room = list(pools), min(len(pools), most)
    kept = (moves[round(n * (len(moves) - 1) / max(1, room - 1))] for n in range(room))
    return {move: pools[move] for move in kept}


def best_baskets(offers: Iterable[tuple[Offer, float]], most: int) -> list[tuple[float, Basket]]:
    """For each number of points up to `most`, the most worth that they buy and what buys it."""
    best: list[tuple[float, Basket]] = [(0, ())] * (most + 1)
    for offer, worth in offers:
        budgets = range(offer.cost, most + 1)
        for points in budgets if offer.repeatable else reversed(budgets):
            before, basket = best[points - offer.cost]
            if before + worth > best[points][0]:
                best[points] = before + worth, (*basket, offer.key)
    return best


@cache
def chances(pool: Pool) -> dict[tuple[int, int], float]:
    """Of each count of SP and CP."""
    return {points: float(chance) for points, chance in pool.joint().items()}
