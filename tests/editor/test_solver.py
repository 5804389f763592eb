"""The win rates, against a brute force, and against play through the real moves."""

from itertools import count

import pytest

from core.challenges import moves as challenges
from core.challenges.records import Challenge
from core.challenges.standing import Standing
from core.editor.solver import rates
from core.editor.solver.exact import Exact
from core.editor.solver.game import Game
from core.editor.solver.players import AtRandom
from core.games.effects import GENERAL
from core.games.shape import Answer
from core.rolls import moves as rolls
from core.rolls.waiting import choice_of
from tests.core.tabletop import GM, MIRA, SeededDice, Tabletop
from tests.editor.brute_force import BruteForce
from tests.editor.plans import VAULT, largest, small

PARTY = {"Wits": 2, "Grit": 1}


@pytest.mark.parametrize("careful", [True, False])
def test_exact_figures_equal_a_brute_force(careful):
    figures = [Exact(Game(small(seed), PARTY), careful).chance for seed in range(16)]
    assert figures == pytest.approx([BruteForce(small(seed), PARTY).chance(careful) for seed in range(16)], abs=1e-7)
    assert sum(0.05 < figure < 0.95 for figure in figures) >= 10


def played(game, player, seed):
    """Through the real moves. After every roll the challenge must stand just as the solver expects."""
    plan, top = game.plan, Tabletop(SeededDice(seed), PARTY)
    challenge, standing = top.play(GM, challenges.start, plan), Standing.at_start(plan)
    while challenge.state == "running" and (move := player.move(standing)):
        place, baskets = move.place, None
        pool = game.pools(place, standing.eased[place])[move]
        roll = top.play(MIRA, challenges.take, challenge.id, place)
        if not roll.dice:
            roll = top.play(MIRA, rolls.choose, roll.id, roll.version, Answer(("{}+{}".format(*move.split),)))
        hand = roll.result.hands[0]
        assert hand.pool == pool
        standing = standing.taking(place)
        bought = player.basket(standing, place, hand.sp, hand.cp)
        standing, complications = game.complicated(game.spending(standing, place, bought), place, hand.cp)
        baskets = {"sp": list(bought), "cp": list(complications)}
        while choice := top.play(GM, choice_of, roll):
            offered = [key for key in baskets[choice.key] if key in {option.key for option in choice.menu}]
            key = offered[0] if offered else "done"
            baskets[choice.key] = offered[1:]
            roll = top.play(GM if choice.by == "gm" else MIRA, rolls.choose, roll.id, roll.version, Answer((key,)))
        challenge = top.records[Challenge, challenge.id]
        assert challenge.standing == standing
    return challenge.state in ("won", "costly")


def test_real_play_follows_the_solver_roll_by_roll_and_wins_as_often():
    game = Game(VAULT, PARTY)
    careful, games = Exact(game), 80
    for player, exact in ((careful, careful), (AtRandom(game, SeededDice(0)), Exact(game, careful=False))):
        rate = rates.Rate(sum(played(game, player, seed) for seed in range(games)) / games, games)
        assert abs(rate.share - exact.chance) < rate.margin


def test_simulation_agrees_with_the_exact_figures():
    game = Game(VAULT, PARTY)
    careful, random = rates.win_rates(game)
    assert (careful.games, random.games, careful.margin) == (None, None, 0)
    assert careful.share > random.share + 0.1
    chancing = rates.at_random(game)
    assert abs(chancing.share - random.share) < chancing.margin < 0.02
    thumb = rates.best_thumb(game)
    by_thumb = rates.simulated(game, lambda _: thumb, range(600))
    assert careful.share - 0.15 < by_thumb.share < careful.share + by_thumb.margin


@pytest.mark.parametrize("tries", [99, None])
def test_the_largest_plan_is_simulated_until_the_time_is_up(tries):
    ticks = count()
    careful, random = rates.win_rates(Game(largest(tries), {"Wits": 5}), lambda: next(ticks) / 200)
    assert careful.games and random.games
    assert next(ticks) < 210


def test_a_caller_can_narrow_the_moves_or_the_tables_effects():
    def chance(**narrowed):
        return Exact(Game(VAULT, PARTY, **narrowed)).chance

    assert chance(allow=lambda place, splits: splits if place == 1 else []) == 0  # it never opens
    assert 0 < chance(allow=lambda place, splits: splits[-1:]) < chance()
    assert chance(effects={key: each for key, each in GENERAL.items() if each.does != "trouble"}) > chance()


def test_a_margin_is_never_nothing():
    assert rates.Rate(0.5, 2500).margin == pytest.approx(0.0196, abs=1e-4)
    assert rates.at_random(Game(VAULT, PARTY), lambda: True).margin == 1
    assert rates.Rate(0, 20).margin == pytest.approx(0.161, abs=1e-3)
