"""A challenge that one approach or one split always wins is no game."""

import pytest

from core.challenges.files import shipped
from core.editor.solver.exact import Exact
from core.editor.solver.game import Game
from tests.challenges.strategies import PARTY, narrow_games, share_won


@pytest.mark.parametrize("plan", shipped(), ids=lambda plan: plan.name)
def test_no_one_approach_or_fixed_split_comes_near_the_best_mix_which_wins_as_often_in_real_play(plan):
    game = Game(plan, PARTY)
    best = Exact(game)
    assert 0.6 < best.chance < 0.8
    for name, narrow in narrow_games(plan, PARTY).items():
        assert Exact(narrow).chance < best.chance - 0.1, name
    assert share_won(game, PARTY, best, games=30) == pytest.approx(best.chance, abs=0.25)  # three standard errors
