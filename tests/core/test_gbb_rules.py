from fractions import Fraction
from itertools import product

import pytest

from core.basics.dice import ScriptedDice
from core.games.gbb import GbbTerms
from core.games.house_rules import HouseRules
from core.games.shape import Answer, Scene
from core.games.sheet import Modifier, Sheet

ROLLS = list(product(range(1, 7), repeat=2))
WINS_IN_36 = {-3: 3, -2: 6, -1: 10, 0: 15, 1: 21, 2: 26, 3: 30}


def scene_with(points=0, standing=(), **rules):
    modifiers = tuple(Modifier(value=value, reason="weather") for value in standing)
    return Scene(HouseRules(**rules), Sheet("Ada", karma=points, modifiers=modifiers))


def karma_changes(step):
    return [each.amount for each in step.consequences if each.does == "karma"]


@pytest.mark.parametrize("timing", ["before", "after"])
@pytest.mark.parametrize("karma", [True, False])
@pytest.mark.parametrize("criticals", [True, False])
def test_every_roll_at_every_modifier(criticals, karma, timing):
    scene = scene_with(criticals=criticals, karma=karma, karma_timing=timing)
    for modifier, wins in WINS_IN_36.items():
        terms = GbbTerms(modifier=modifier)
        steps = {faces: terms.roll(scene, ScriptedDice(faces)) for faces in ROLLS}
        for faces, step in steps.items():
            extreme = faces in ((1, 1), (6, 6))
            assert step.result.success is (sum(faces) + modifier >= 8)
            assert step.result.margin == sum(faces) + modifier - 8
            assert step.result.critical is (criticals and extreme)
            assert karma_changes(step) == ([1] if karma and extreme else [])
            assert step.result.choice(scene) is None
        assert sum(step.result.success for step in steps.values()) == wins == terms.setup(scene).odds * 36


@pytest.mark.parametrize("criticals", [True, False])
def test_every_roll_with_karma_declared_first(criticals):
    scene = scene_with(points=4, criticals=criticals)
    for modifier, points, faces in product(WINS_IN_36, range(1, 5), ROLLS):
        step = GbbTerms(modifier=modifier, karma=points).roll(scene, ScriptedDice(faces))
        doomed = criticals and faces == (1, 1)
        assert step.result.success is (sum(faces) + modifier + points >= 8 and not doomed)
        assert karma_changes(step) == [-points] + [1] * (sum(faces) in (2, 12))


@pytest.mark.parametrize("karma", [True, False])
@pytest.mark.parametrize("criticals", [True, False])
def test_every_roll_with_karma_offered_after(criticals, karma):
    scene = scene_with(points=3, criticals=criticals, karma=karma, karma_timing="after")
    for modifier, faces in product(WINS_IN_36, ROLLS):
        result = GbbTerms(modifier=modifier).roll(scene, ScriptedDice(faces)).result
        short, snake_eyes = 8 - sum(faces) - modifier, faces == (1, 1)
        pauses = karma and 1 <= short <= 3 and not (criticals and snake_eyes)
        assert result.success is (None if pauses else short <= 0)
        if pauses:
            spent, accepted = (result.apply(Answer((key,)), scene, ScriptedDice([])) for key in ("spend", "accept"))
            assert (spent.result.success, spent.result.margin) == (True, 0)
            assert karma_changes(spent) == [-short] + [1] * snake_eyes
            assert (accepted.result.success, karma_changes(accepted)) == (False, [1] * snake_eyes)


@pytest.mark.parametrize(
    ("modifier", "karma", "criticals", "success"),
    [
        (-3, 0, True, "1/12"),
        (-2, 0, True, "1/6"),
        (-1, 0, True, "5/18"),
        (0, 0, True, "5/12"),
        (1, 0, True, "7/12"),
        (2, 0, True, "13/18"),
        (3, 0, True, "5/6"),
        (3, 2, True, "35/36"),
        (3, 3, True, "35/36"),
        (3, 3, False, "1"),
        (-3, 1, False, "1/6"),
    ],
)
def test_odds_equal_values_worked_out_separately(modifier, karma, criticals, success):
    scene = scene_with(criticals=criticals)._replace(roller=Sheet("Ada", karma=karma))
    assert GbbTerms(modifier=modifier, karma=karma).setup(scene).odds == Fraction(success)


@pytest.mark.parametrize(
    ("modifier", "standing", "karma", "bonus"),
    [(2, (3,), 0, 3), (-2, (-1, -3), 0, -3), (3, (3, -2), 0, 3), (1, (-3, 1), 0, -1), (3, (1,), 2, 5)],
)
def test_modifiers_are_summed_then_held_and_only_karma_goes_further(modifier, standing, karma, bonus):
    terms, scene = GbbTerms(modifier=modifier, karma=karma), scene_with(karma, standing)
    assert terms.roll(scene, ScriptedDice([3, 4])).result.total == 7 + bonus
