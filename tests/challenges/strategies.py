"""Simple ways to play a challenge. `python -m tests.challenges.strategies` prints how often each wins.

Every strategy buys as much progress as its SP allow and nothing else, and every CP becomes trouble.
"""

import random
from collections import Counter
from functools import cache
from itertools import combinations
from typing import NamedTuple

from core.challenges import moves as challenges
from core.challenges.files import shipped
from core.challenges.records import Challenge
from core.games.effects import GENERAL
from core.games.shape import Answer
from core.games.tasc.pool import Pool
from core.rolls import moves as rolls
from core.rolls.waiting import choice_of
from tests.core.tabletop import GM, MIRA, SeededDice, Tabletop

# The better of the demo's two heroes at each skill.
DEMO = {"Observation": 3, "Mechanics": 1, "Agility": 3, "Persuasion": 2, "Lore": 2, "Bluffing": 2, "Charm": 3}


class Move(NamedTuple):
    approach: int
    split: tuple[int, int]


def pool_of(plan, index):
    approach = plan.approaches[index]
    return Pool(approach.dice, plan.die, approach.st, approach.ct)


def moves_of(plan, party, splits=slice(None)):
    """Splits run from all on ST to all on CT."""
    return [
        Move(index, split)
        for index, approach in enumerate(plan.approaches)
        for split in pool_of(plan, index).splits(party.get(approach.skill, 0))[splits]
    ]


def narrow_strategies(plan, party):
    """The moves that each allows."""
    moves = moves_of(plan, party)
    alone = {each.name: [move for move in moves if move.approach == n] for n, each in enumerate(plan.approaches)}
    return alone | {"ST first": moves_of(plan, party, slice(1)), "CT first": moves_of(plan, party, slice(-1, None))}


@cache
def shopping(plan, index, sp):
    """The most progress that these SP buy, and the keys that buy it."""
    approach = plan.approaches[index]
    effects = {f"a{n}": each for n, each in enumerate(approach.effects)}
    effects |= {f"c{n}": each for n, each in enumerate(plan.effects)} | GENERAL
    offers = [("task", approach.needs, approach.progress)]
    for key, each in effects.items():
        if each.points == "sp" and each.does == "progress":
            offers += [(key, each.cost, each.amount)] * (sp // each.cost if each.repeatable else 1)
    baskets = (basket for size in range(len(offers) + 1) for basket in combinations(offers, size))
    return max(
        (sum(gain for _, _, gain in basket), tuple(key for key, _, _ in basket))
        for basket in baskets
        if sum(cost for _, cost, _ in basket) <= sp
    )


class Planner:
    """The best play with these moves, worked out from the exact odds. Running out of moves is a loss."""

    def __init__(self, plan, moves):
        self.plan, self.outcomes = plan, {move: Counter() for move in moves}
        for move, outcomes in self.outcomes.items():
            for (sp, cp), chance in pool_of(plan, move.approach).lowered(move.split).joint().items():
                outcomes[shopping(plan, move.approach, sp)[0], cp] += float(chance)
        self.best = cache(self._best)

    @property
    def chance(self):
        return self.best(0, 0, tuple(approach.tries for approach in self.plan.approaches))[0]

    def pick(self, challenge):
        left = tuple(challenge.standing.tries_left(self.plan, n) for n in range(len(self.plan.approaches)))
        return self.best(challenge.progress, challenge.trouble, left)[1]

    def _best(self, progress, trouble, left):
        if progress >= self.plan.goal or trouble >= self.plan.limit:
            return float(progress >= self.plan.goal), None
        options = [(self._after(move, progress, trouble, left), move) for move in self.outcomes if left[move[0]] != 0]
        return max(options, default=(0.0, None))

    def _after(self, move, progress, trouble, left):
        after = tuple(tries - 1 if tries and n == move.approach else tries for n, tries in enumerate(left))
        # With unlimited tries, a roll that changes nothing is simply made again.
        changes = {change: chance for change, chance in self.outcomes[move].items() if any(change) or after != left}
        wins = sum(chance * self.best(progress + up, trouble + cp, after)[0] for (up, cp), chance in changes.items())
        return wins / sum(changes.values())


def at_random(plan, party, seed):
    moves, chooser = moves_of(plan, party), random.Random(seed)
    return lambda challenge: chooser.choice([move for move in moves if move.approach in challenge.standing.open(plan)])


def share_won(plan, party, pick, games):
    """Played through the real moves, with seeded dice."""
    return sum(_wins(plan, party, pick, seed) for seed in range(games)) / games


def _wins(plan, party, pick, seed):
    top = Tabletop(SeededDice(seed), party)
    challenge = top.play(GM, challenges.start, plan)
    while challenge.state == "running" and (move := pick(challenge)):
        roll, basket = top.play(MIRA, challenges.take, challenge.id, move.approach), None
        while choice := top.play(GM, choice_of, roll):
            if choice.key == "sp" and basket is None:
                basket = iter(shopping(plan, move.approach, roll.result.hands[0].sp)[1])
            key = {"split": "{}+{}".format(*move.split), "cp": "g7"}.get(choice.key) or next(basket, "done")
            roll = top.play(GM if choice.by == "gm" else MIRA, rolls.choose, roll.id, roll.version, Answer((key,)))
        challenge = top.records[Challenge, challenge.id]
    return challenge.state in ("won", "costly")


if __name__ == "__main__":
    for plan in shipped():
        print(plan.name)
        for name, moves in (narrow_strategies(plan, DEMO) | {"Mixed": moves_of(plan, DEMO)}).items():
            planner = Planner(plan, moves)
            print(f"  {name:24} {share_won(plan, DEMO, planner.pick, 1000):6.1%} played, {planner.chance:6.1%} exact")
        print(f"  {'At random':24} {share_won(plan, DEMO, at_random(plan, DEMO, 0), 1000):6.1%} played")
        print(f"  {'Mixed, with no skills':24} {Planner(plan, moves_of(plan, {})).chance:6.1%} exact")
