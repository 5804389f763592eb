from fractions import Fraction
from itertools import product

import icepool
import pytest

from core.basics.dice import ScriptedDice
from core.games.house_rules import HouseRules
from core.games.shape import Scene
from core.games.sheet import Modifier, Sheet
from core.games.tasc.pool import Pool
from core.games.tasc.terms import TascTerms

POOLS = [
    *(Pool(dice, 6, st, ct) for dice, st, ct in product((1, 2, 5), range(2, 7), range(1, 7))),
    *(Pool(dice, 10, st, ct) for dice, st, ct in product((4, 9), (2, 4, 7, 10), (1, 3, 6, 10))),
    Pool(20, 20, 15, 5),
    Pool(20, 20, 6, 12),
    Pool(20, 2, 2, 1),
    Pool(12, 100, 71, 30),
]


@pytest.mark.parametrize(
    ("dice", "sides", "st", "ct", "needs", "success", "clean", "complication"),
    [
        (1, 10, 7, 3, 1, "2/5", "2/5", "3/10"),
        (4, 10, 7, 3, 1, "544/625", "29/125", "7599/10000"),
        (4, 10, 5, 3, 2, "513/625", "297/1250", "7599/10000"),
        (4, 10, 7, 1, 2, "328/625", "246/625", "3439/10000"),
        (5, 10, 4, 6, 2, "48461/50000", "32/3125", "3093/3125"),
        (3, 6, 2, 1, 3, "125/216", "125/216", "91/216"),
        (8, 10, 8, 2, 4, "3882087/20000000", "5849091/100000000", "325089/390625"),
    ],
)
def test_odds_equal_values_worked_out_separately(dice, sides, st, ct, needs, success, clean, complication):
    assert Pool(dice, sides, st, ct).odds(needs) == (Fraction(success), Fraction(clean), Fraction(complication))


def by_icepool(dice, sides, st, ct):
    points = dice @ icepool.d(sides).map(lambda face: icepool.Vector((int(face >= st), int(face <= ct))))
    return {tuple(cell): Fraction(ways, points.denominator()) for cell, ways in points.items()}


def test_odds_and_joint_chances_equal_icepool():
    for pool in POOLS:
        joint = by_icepool(*pool)
        assert pool.joint() == joint, pool
        for needs in range(1, pool.dice + 2):
            assert pool.odds(needs) == (
                sum(chance for (sp, _), chance in joint.items() if sp >= needs),
                sum(chance for (sp, cp), chance in joint.items() if sp >= needs and not cp),
                sum(chance for (_, cp), chance in joint.items() if cp),
            ), (pool, needs)


def test_the_splits_are_every_way_to_use_all_the_usable_skill():
    for st, ct, skill in product(range(2, 11), range(1, 11), range(20)):
        legal = [(a, b) for a, b in product(range(10), repeat=2) if a + b <= skill and st - a >= 2 and ct - b >= 1]
        most = max(map(sum, legal))
        assert Pool(4, 10, st, ct).splits(skill) == sorted((each for each in legal if sum(each) == most), reverse=True)


@pytest.mark.parametrize(("st", "ct", "sp", "cp"), [(7, 3, 4, 3), (4, 6, 7, 6), (5, 5, 6, 5), (2, 1, 9, 1)])
def test_a_die_on_a_target_counts_and_may_give_both_points(st, ct, sp, cp):
    terms = TascTerms(dice="10", st=st, ct=ct).under(HouseRules())
    hand = terms.roll(Scene(), ScriptedDice(range(1, 11))).result.hands[0]
    assert (hand.sp, hand.cp) == (sp, cp)


@pytest.mark.parametrize(("dice", "modifier", "thrown"), [(4, 2, 6), (4, -3, 1), (2, -3, 1), (19, 3, 20)])
def test_standing_modifiers_change_the_pool_within_1_to_20(dice, modifier, thrown):
    scene = Scene(roller=Sheet("Ada", modifiers=(Modifier(value=modifier, reason="Tools"),)))
    result = TascTerms(dice=str(dice)).under(HouseRules()).roll(scene, ScriptedDice([5] * 30)).result
    assert len(result.hands[0].faces) == thrown
