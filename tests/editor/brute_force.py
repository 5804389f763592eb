"""A challenge's chances from its written rules alone: every face of every die, and every order of purchases.

It shares nothing with the solver or with play, but for the plan's fields.
"""

from collections import Counter
from functools import cache
from itertools import product

from core.games.effects import GENERAL


class BruteForce:
    """A state is progress, trouble and, for each approach, its tries used, ease, and whether done, locked or closed."""

    def __init__(self, plan, party):
        self.plan, self.party = plan, party
        self.places = {each.name: place for place, each in enumerate(plan.approaches)}
        self.start = (0, 0, tuple((0, 0, False, each.locked, False) for each in plan.approaches))
        self.throws, self.choices = cache(self._throws), cache(self._choices)

    def chance(self, careful):
        """Improved for every state in turn, until nothing moves."""
        values, moved = {self.start: 0.0}, 1

        def value(state):
            if state[0] >= self.plan.goal or state[1] >= self.plan.limit:
                return float(state[0] >= self.plan.goal)
            return values.setdefault(state, 0.0)

        def best(figures):
            figures = list(figures)
            return (max(figures) if careful else sum(figures) / len(figures)) if figures else 0.0

        def spent(ends):
            return max(value(end) for end, _ in ends) if careful else sum(value(end) * share for end, share in ends)

        while moved > 1e-9:
            known, moved = list(values), 0
            for state in reversed(known):
                new = best(
                    best(sum(chance * spent(ends) for chance, ends in split) for split in splits)
                    for splits in self.choices(state, careful)
                )
                moved, values[state] = moved + abs(new - values[state]), new
            moved += len(values) - len(known)
        return values[self.start]

    def _choices(self, state, careful):
        found = []
        for place, approach in enumerate(self.plan.approaches):
            used, ease, done, locked, _ = state[2][place]
            if self._over(state, place) or locked or not all(state[2][self.places[n]][2] for n in approach.requires):
                continue
            taken = _set(state, place, (used + bool(approach.tries), ease, done, False, False))
            st, ct = max(2, approach.st - ease), approach.ct
            skill = min(self.party.get(approach.skill, 0), st - 2 + ct - 1)
            targets = [(st - n, ct - skill + n) for n in range(skill + 1) if st - n >= 2 and ct - skill + n >= 1]
            ends = cache(lambda sp, cp, taken=taken, place=place: self._ends(taken, place, sp, cp, careful))
            found.append([[(p, ends(*points)) for points, p in self.throws(approach.dice, *each)] for each in targets])
        return found

    def _throws(self, dice, st, ct):
        throws = list(product(range(1, self.plan.die + 1), repeat=dice))
        counts = Counter((sum(n >= st for n in faces), sum(n <= ct for n in faces)) for faces in throws)
        return [(points, count / len(throws)) for points, count in counts.items()]

    def _ends(self, state, place, sp, cp, careful):
        shop = self._anything(state, place, sp, ()) if careful else self._at_random(state, place, sp, ())
        ends = Counter()
        for end, share in shop:
            ends[self._complicated(end, place, cp)] += share
        return list(ends.items())

    def _anything(self, state, place, sp, bought):
        yield state, 1
        for item, cost in self._menu(place, sp, bought):
            yield from self._anything(self._buy(state, place, item), place, sp - cost, (*bought, item))

    def _at_random(self, state, place, sp, bought):
        menu = self._menu(place, sp, bought)
        menu = [each for each in menu if each[0] == "task"] or [
            (item, cost)
            for item, cost in menu
            if item.does == "lower_trouble" or self._buy(state, place, item) != state
        ]
        if not menu:
            yield state, 1
        for item, cost in menu:
            for end, share in self._at_random(self._buy(state, place, item), place, sp - cost, (*bought, item)):
                yield end, share / len(menu)

    def _menu(self, place, sp, bought):
        approach = self.plan.approaches[place]
        items = [("task", approach.needs)] if "task" not in bought else []
        for each in (*approach.effects, *self.plan.effects, GENERAL["g1"]):
            if each.points == "sp" and each.does != "close" and (each.repeatable or each not in bought):
                items.append((each, each.cost))
        return [(item, cost) for item, cost in items if cost <= sp]

    def _complicated(self, state, place, cp):
        for each in () if self.plan.auto_trouble else (*self.plan.approaches[place].effects, *self.plan.effects):
            if each.points == "cp" and each.cost <= cp and (after := self._buy(state, place, each)) != state:
                state, cp = after, cp - each.cost
        return state[0], state[1] + cp, state[2]

    def _buy(self, state, place, item):
        progress, trouble, approaches = state
        if item == "task":
            used, ease, _, locked, closed = approaches[place]
            after = progress + self.plan.approaches[place].progress, trouble, approaches
            return _set(after, place, (used, ease, True, locked, closed))
        if item.does == "progress":
            return progress + item.amount, trouble, approaches
        if item.does == "lower_trouble":
            return progress, max(0, trouble - item.amount), approaches
        target = self.places.get(item.approach, place)
        if self._over(state, target):
            return state
        used, ease, done, locked, _ = approaches[target]
        ease = min(3, ease + item.amount) if item.does == "ease" else ease
        return _set(state, target, (used, ease, done, locked and item.does != "unlock", item.does == "close"))

    def _over(self, state, place):
        return state[2][place][4] or state[2][place][0] == self.plan.approaches[place].tries


def _set(state, place, approach):
    return state[0], state[1], (*state[2][:place], approach, *state[2][place + 1 :])
