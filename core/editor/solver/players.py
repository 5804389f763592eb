"""Two ways to play that need no search: at random, and by a rule of thumb."""

from collections.abc import Collection
from functools import lru_cache

from core.basics.dice import Dice
from core.challenges.standing import Standing
from core.editor.solver.game import Basket, Game, Move, Offer, best_baskets, chances, spread
from core.games.tasc.pool import MOST_DICE

LIKELY_TRIES = 3  # of an approach that has more
MOST_SPLITS = 5  # that are weighed
REMEMBERED = 4000


def affordable(
    game: Game, standing: Standing, place: int, sp: int, bought: Collection[str]
) -> list[tuple[Offer, Standing]]:
    """What random play may buy next, and where each leads: the task first, and then anything that helps."""
    task, *effects = game.offers[place]
    if task.cost <= sp and task.key not in bought:
        return [(task, game.buying(standing, place, task))]
    return [
        (offer, after)
        for offer in effects
        if offer.cost <= sp and (offer.repeatable or offer.key not in bought)
        if (after := game.buying(standing, place, offer)) != standing or _does(offer) == "lower_trouble"
    ]


class AtRandom:
    def __init__(self, game: Game, dice: Dice) -> None:
        self.game, self._dice = game, dice

    def move(self, standing: Standing) -> Move | None:
        approaches = list(self.game.moves(standing).values())
        if not approaches:
            return None
        moves = list(approaches[self._one_of(approaches)])
        return moves[self._one_of(moves)]

    def basket(self, standing: Standing, place: int, sp: int, cp: int) -> Basket:
        basket: Basket = ()
        while options := affordable(self.game, standing, place, sp, basket):
            offer, standing = options[self._one_of(options)]
            basket, sp = (*basket, offer.key), sp - offer.cost
        return basket

    def _one_of(self, options: Collection[object]) -> int:
        return self._dice.roll(len(options)) - 1


class ByThumb:
    """Takes whatever promises the most for each CP that it risks.

    Worth is counted in progress. `foresight` is how much it counts of the progress that an approach will bring once it
    is opened or eased. `daring` is added to every risk, which favours a large gain over a safe one.
    """

    def __init__(self, game: Game, foresight: float, daring: float) -> None:
        self.game, self._foresight, self._daring = game, foresight, daring
        self._baskets = lru_cache(REMEMBERED)(self._best_baskets)
        self._split = lru_cache(REMEMBERED)(self._best_split)
        plan = game.plan
        self._waiting_for = [
            [n for n in game.places if place in map(plan.place_of, plan.approaches[n].requires)]
            for place in game.places
        ]
        self._yields = [self._yield(place, 0) for place in game.places]
        self._easing = [self._yield(place, 1) - self._yields[place] for place in game.places]
        self._promise = [0.0 for _ in game.places]
        for _ in game.places:  # each round sees one link further down a chain
            self._promise = [self._promised(place) for place in game.places]

    def move(self, standing: Standing) -> Move | None:
        plan, scores = self.game.plan, []
        needed = min(plan.goal - standing.progress, MOST_DICE)
        room = min(plan.limit - standing.trouble, MOST_DICE + 1)
        for place in self.game.moves(standing):
            worths = self._worths(standing.taking(place), place)
            scores.append(self._split(place, standing.eased[place], worths, needed, room))
        return max(scores)[1] if scores else None

    def basket(self, standing: Standing, place: int, sp: int, cp: int) -> Basket:
        progress, finish = self._baskets(place, self._progress(place))[sp]
        if standing.progress + progress >= self.game.plan.goal:
            return finish
        worths, basket = self._worths(standing, place), Basket()
        if standing.trouble + cp >= self.game.plan.limit:  # only less trouble keeps it going
            offers = zip(self.game.offers[place], worths, strict=True)
            worths = tuple(worth * (_does(offer) == "lower_trouble") for offer, worth in offers)
        for key in self._baskets(place, worths)[sp][1]:
            after = self.game.spending(standing, place, (key,))
            if after != standing:
                standing, basket = after, (*basket, key)
        return basket

    def _best_split(
        self, place: int, eased: int, worths: tuple[float, ...], needed: int, room: int
    ) -> tuple[float, Move]:
        """A roll that wins risks nothing, and one that loses gains nothing."""
        baskets, finishes = self._baskets(place, worths), self._baskets(place, self._progress(place))
        scores = []
        for move, pool in spread(self.game.pools(place, eased), MOST_SPLITS).items():
            gain, risk = 0.0, self._daring
            for (sp, cp), chance in chances(pool).items():
                if finishes[sp][0] >= needed:
                    gain += chance * needed
                elif cp >= room:
                    risk += chance * room
                else:
                    gain, risk = gain + chance * min(baskets[sp][0], needed), risk + chance * cp
            scores.append((gain / risk, move))
        return max(scores)

    def _best_baskets(self, place: int, worths: tuple[float, ...]) -> list[tuple[float, Basket]]:
        dice = max((pool.dice for pool in self.game.pools(place, 0).values()), default=0)
        return best_baskets(zip(self.game.offers[place], worths, strict=True), dice)

    def _progress(self, place: int) -> tuple[float, ...]:
        """The worths of its offers, counting nothing else."""
        task = self.game.plan.approaches[place].progress
        offers = self.game.offers[place]
        return tuple((each.effect.amount * (_does(each) == "progress")) if each.effect else task for each in offers)

    def _worths(self, standing: Standing, place: int) -> tuple[float, ...]:
        return tuple(self._worth(standing, place, offer) for offer in self.game.offers[place])

    def _worth(self, standing: Standing, place: int, offer: Offer) -> float:
        plan, effect = self.game.plan, offer.effect
        if effect is None:
            opens = 0 if place in standing.accomplished else self._opened_by(place)
            return plan.approaches[place].progress + self._foresight * opens
        if effect.does == "progress":
            return effect.amount
        if effect.does == "lower_trouble":
            return plan.goal / plan.limit * min(effect.amount, standing.trouble)
        target = plan.target(place, effect.approach)
        if target is None or self.game.buying(standing, place, offer) == standing:
            return 0
        if effect.does == "unlock":
            return self._foresight * self._promise[target]
        return 2 * self._foresight * effect.amount * self._easing[target] * _likely(standing.tries_left(plan, target))

    def _yield(self, place: int, eased: int) -> float:
        """The progress of an average try, with the boldest split."""
        baskets = self._baskets(place, self._progress(place))
        pools = list(self.game.pools(place, eased).values())[:1]
        return sum(chance * baskets[sp][0] for pool in pools for (sp, _), chance in chances(pool).items())

    def _promised(self, place: int) -> float:
        plan = self.game.plan
        unlocks = (each.effect for each in self.game.offers[place] if each.effect and _does(each) == "unlock")
        targets = {plan.target(place, effect.approach) for effect in unlocks} - {place}
        further = max((self._promise[target] for target in targets if target is not None), default=0)
        return self._yields[place] * _likely(plan.approaches[place].tries) + (self._opened_by(place) + further) / 2

    def _opened_by(self, place: int) -> float:
        approaches = self.game.plan.approaches
        return sum(self._promise[n] / len(approaches[n].requires) for n in self._waiting_for[place])


def _likely(tries: int | None) -> int:
    return LIKELY_TRIES if tries is None else min(tries, LIKELY_TRIES)


def _does(offer: Offer) -> str:
    return offer.effect.does if offer.effect else ""
