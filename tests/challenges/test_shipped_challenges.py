"""A challenge that one approach or one split always wins is no game."""

import pytest

from core.challenges.files import shipped
from tests.challenges.strategies import DEMO, Planner, at_random, moves_of, narrow_strategies, share_won

each_challenge = pytest.mark.parametrize("plan", shipped(), ids=lambda plan: plan.name)


@each_challenge
def test_mixing_beats_any_one_approach_or_split(plan):
    mixed = Planner(plan, moves_of(plan, DEMO)).chance
    assert 0.6 < mixed < 0.85
    for name, moves in narrow_strategies(plan, DEMO).items():
        assert Planner(plan, moves).chance < mixed - 0.05, name


@each_challenge
def test_every_approach_is_worth_having_and_none_is_enough_for_an_expert(plan):
    moves = moves_of(plan, DEMO)
    mixed = Planner(plan, moves).chance
    for index, approach in enumerate(plan.approaches):
        assert Planner(plan, [move for move in moves if move.approach != index]).chance < mixed - 0.02, approach.name
        assert Planner(plan, narrow_strategies(plan, {approach.skill: 4})[approach.name]).chance < 0.8, approach.name


@each_challenge
def test_seeded_games_go_as_the_exact_odds_say_and_thought_beats_chance(plan):
    planner = Planner(plan, moves_of(plan, DEMO))
    planned = share_won(plan, DEMO, planner.pick, games=100)
    assert planned == pytest.approx(planner.chance, abs=0.13)  # three standard errors
    assert 0 < share_won(plan, DEMO, at_random(plan, DEMO, seed=0), games=50) < planned
