"""Ways to play a challenge. `python -m tests.challenges.strategies` prints how often each wins."""

from core.challenges import moves as challenges
from core.challenges.files import shipped
from core.challenges.records import Challenge
from core.editor.solver.exact import Exact
from core.editor.solver.game import Game
from core.editor.solver.players import AtRandom
from core.games.shape import Answer
from core.rolls import moves as rolls
from core.rolls.waiting import choice_of
from tests.core.tabletop import GM, MIRA, SeededDice, Tabletop

PARTY = {"Observation": 3, "Mechanics": 1, "Agility": 3, "Persuasion": 2, "Lore": 2, "Bluffing": 2, "Charm": 3}
# Splits run from all on ST to all on CT.
FIXED_SPLITS = {
    "ST first": lambda splits: splits[0],
    "CT first": lambda splits: splits[-1],
    "Evenly, the odd point on ST": lambda splits: splits[(len(splits) - 1) // 2],
    "Evenly, the odd point on CT": lambda splits: splits[len(splits) // 2],
}


class OneApproach(Game):
    """Others are taken only until that one opens."""

    def __init__(self, plan, party, place):
        super().__init__(plan, party)
        self.place, self.before = place, needed_for(plan, place)

    def moves(self, standing):
        waits = standing.status(self.plan, self.place) in ("waiting", "locked")
        allowed = self.before if waits else {self.place}
        return {place: moves for place, moves in super().moves(standing).items() if place in allowed}


def needed_for(plan, place):
    approach = plan.approaches[place]
    needed = {plan.place_of(name) for name in approach.requires}
    for other in range(len(plan.approaches)):
        if any(each.does == "unlock" and each.approach == approach.name for each in plan.effects_at(other).values()):
            needed.add(other)
    return needed.union(*(needed_for(plan, other) for other in needed))


def narrow_games(plan, party):
    alone = (OneApproach(plan, party, place) for place in range(len(plan.approaches)))
    return {"The best single approach": max(alone, key=lambda game: Exact(game).chance)} | {
        name: Game(plan, party, allow=lambda _, splits, pick=pick: [pick(splits)])
        for name, pick in FIXED_SPLITS.items()
    }


def share_won(game, party, player, games):
    """Played through the real moves, with seeded dice."""
    return sum(wins(game, party, player, seed) for seed in range(games)) / games


def wins(game, party, player, seed):
    """The player sees only the stored challenge, and only that says who won. Having no move is a loss."""
    top = Tabletop(SeededDice(seed), party)
    challenge = top.play(GM, challenges.start, game.plan)
    while challenge.state == "running" and (move := player.move(challenge.standing)):
        roll = top.play(MIRA, challenges.take, challenge.id, move.place)
        if not roll.dice:
            roll = top.play(MIRA, rolls.choose, roll.id, roll.version, Answer(("{}+{}".format(*move.split),)))
        hand, taken = roll.result.hands[0], challenge.standing.taking(move.place)
        bought = player.basket(taken, move.place, hand.sp, hand.cp)
        _, complications = game.complicated(game.spending(taken, move.place, bought), move.place, hand.cp)
        baskets = {"sp": list(bought), "cp": list(complications)}
        while choice := top.play(GM, choice_of, roll):
            key, *baskets[choice.key] = [key for key in baskets[choice.key] if choice.option(key)] or ["done"]
            roll = top.play(GM if choice.by == "gm" else MIRA, rolls.choose, roll.id, roll.version, Answer((key,)))
        challenge = top.records[Challenge, challenge.id]
    return challenge.state in ("won", "costly")


def _row(name, game, party, player, exact):
    print(f"  {name:30} {share_won(game, party, player, 500):6.1%} played, {exact.chance:6.1%} exact", flush=True)


if __name__ == "__main__":
    for plan in shipped():
        print(plan.name)
        mixed = Game(plan, PARTY)
        for name, game in (narrow_games(plan, PARTY) | {"Mixed": mixed}).items():
            _row(name, game, PARTY, careful := Exact(game), careful)
        _row("At random", mixed, PARTY, AtRandom(mixed, SeededDice(-1)), Exact(mixed, careful=False))
        print(f"  {'Mixed, with no skills':30} {Exact(Game(plan, {})).chance:6.1%} exact")
