from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product

import pytest

from core.basics.dice import ScriptedDice
from core.games.house_rules import HouseRules
from core.games.lucky7.odds import odds
from core.games.lucky7.rules import Lucky7Terms
from core.games.shape import Answer, Scene
from core.games.sheet import Modifier, Sheet

ADA = Scene(roller=Sheet("Ada"))
FORTUNATE = Scene(roller=Sheet("Ada", fortune=2))


def roll(pool, difficulty, *, extra=(), skill=0, scene=ADA, choose=False):
    terms = Lucky7Terms(quality=str(len(pool)), skill=str(skill), difficulty=difficulty, choose=choose)
    dice = ScriptedDice([*pool, *extra])
    result = terms.roll(scene, dice).result
    assert len(dice.drawn) == len(pool) + len(extra)
    return result


def answer(result, key, *faces, scene=FORTUNATE):
    return result.apply(Answer((key,)), scene, ScriptedDice(faces))


@cache
def reaches(kept, need):
    """Lists every way that a run can end. One that goes on for 30 dice has passed any need asked here."""
    if len(kept) < 2 or kept[0] != kept[1] or kept[0] < 7:
        return Fraction(sum(kept) >= need)
    misses = (
        Fraction(1, 10 ** (repeats + 1))
        for repeats, last in product(range(30), range(1, 11))
        if last != kept[0] and sum(kept) + repeats * kept[0] + last < need
    )
    return 1 - sum(misses, Fraction())


@cache
def throws(dice):
    return Counter(tuple(sorted(faces)) for faces in product(range(1, 11), repeat=dice))


def enumerated(dice, need):
    """Every throw and every pair in it, sharing nothing with the product's short cuts."""
    pairs = throws(min(2, dice))
    ranked = sorted(pairs, key=lambda pair: (reaches(pair, need), reaches(pair, need + 7), sum(pair)))
    rank, kept = {pair: place for place, pair in enumerate(ranked)}, Counter()
    for faces, ways in throws(dice).items():
        kept[max(combinations(faces, min(2, dice)), key=rank.get)] += ways
    chances = {pair: Fraction(ways, 10**dice) for pair, ways in kept.items()}
    return (
        sum(chance * reaches(pair, need) for pair, chance in chances.items()),
        sum(chance * reaches(pair, need + 7) for pair, chance in chances.items()),
        sum(chance for pair, chance in chances.items() if sum(pair) < 7),
    )


@pytest.mark.parametrize(
    ("dice", "skill", "difficulty", "success", "magnificent", "blunder"),
    [
        (1, 0, 7, "2/5", "0", "3/5"),
        (1, 3, 4, "1", "3/10", "3/5"),
        (2, 0, 7, "17/20", "7/25", "3/20"),
        (2, 2, 13, "11/20", "19/250", "3/20"),
        (2, 0, 25, "137/10000", "187/100000", "3/20"),
        (3, 1, 10, "447/500", "867/2500", "21/500"),
        (3, 2, 16, "263/500", "49/625", "21/500"),
        (4, 0, 16, "51483/100000", "102493/1000000", "117/10000"),
        (4, 2, 18, "51483/100000", "102493/1000000", "117/10000"),
        (4, 3, 40, "71581/20000000", "114323/200000000", "117/10000"),
        (5, 2, 19, "283359/500000", "641299/5000000", "41/12500"),
    ],
)
def test_odds_equal_values_worked_out_separately(dice, skill, difficulty, success, magnificent, blunder):
    quality, rule = (4, "quality+1") if dice == 5 else (dice, "quality")
    found = (
        Lucky7Terms(skill=str(skill), difficulty=difficulty).setup(Scene(HouseRules(lucky7_dice=rule))).odds(quality)
    )
    assert found == (Fraction(success), Fraction(magnificent), Fraction(blunder))


@pytest.mark.parametrize("dice", range(1, 6))
def test_odds_equal_a_plain_enumeration(dice):
    for need in [-79, *range(-8, 51), 77, 100, 150]:
        assert odds(dice, need) == enumerated(dice, need), need


@pytest.mark.parametrize("difficulty", [7, 13, 16, 21])
def test_a_roll_keeps_what_the_odds_assume_and_asks_only_about_a_trade_off(difficulty):
    for pool in throws(4):
        worth = {
            pair: (reaches(pair, difficulty), reaches(pair, difficulty + 7), sum(pair))
            for pair in combinations(pool, 2)
        }
        best = max(worth.values())
        terms = Lucky7Terms(quality="4", skill="0", difficulty=difficulty)
        result = terms.roll(ADA, ScriptedDice([*pool, 1])).result
        assert (result.stage == "keep") is any(each[1] > best[1] for each in worth.values()), pool
        if result.stage == "keep":
            result = answer(result, result.choice(ADA).default[0], 1, scene=ADA).result
        assert worth[tuple(sorted(result.kept))] == best, pool


def test_the_musketeers_6_hits_and_blunders():
    result = roll([4, 2], 9, skill=3)
    assert (sum(result.kept), result.success, result.blunder) == (6, True, True)


def test_the_pirates_4_fails_and_blunders():
    result = roll([3, 1], 9, skill=3)
    assert (sum(result.kept), result.success, result.blunder) == (4, False, True)


@pytest.mark.parametrize(
    ("pool", "difficulty", "success", "magnificent", "blunder"),
    [
        ([4, 3], 8, False, False, False),
        ([4, 3], 7, True, False, False),
        ([9, 7], 10, True, False, False),
        ([9, 8], 10, True, True, False),
        ([7], 7, True, False, False),
        ([6], 6, True, False, True),
    ],
)
def test_each_verdict_begins_exactly_at_its_threshold(pool, difficulty, success, magnificent, blunder):
    result = roll(pool, difficulty)
    assert (result.success, result.magnificent, result.blunder) == (success, magnificent, blunder)


def test_standing_modifiers_add_to_the_total_but_cannot_avert_a_blunder():
    result = roll([4, 2], 1, skill=1, scene=Scene(roller=Sheet("Ada", modifiers=(Modifier(value=3, reason="Aim"),))))
    assert (result.total, result.magnificent, result.blunder) == (10, True, True)


@pytest.mark.parametrize(
    ("pool", "extra", "total"),
    [
        ([6, 6], [], 12),
        ([7, 7], [9], 23),
        ([8, 8], [8, 3], 27),
        ([8, 8, 8], [3], 19),
        ([10], [], 10),
        ([10, 10], [10] * 100, 1020),
    ],
)
def test_only_a_kept_match_of_7_or_more_starts_a_run(pool, extra, total):
    assert roll(pool, 10, extra=extra).total == total


def test_a_failure_pauses_only_if_a_token_could_save_it():
    assert roll([5, 2], 15, scene=FORTUNATE).stage == "fortune"  # a 10 would do
    assert roll([5, 2], 16, scene=FORTUNATE).success is False
    assert roll([7, 2], 40, scene=FORTUNATE).stage == "fortune"  # another 7, and a long run
    assert roll([5, 2], 15).success is False


def test_a_pairs_run_is_thrown_once():
    short = roll([8, 8], 18, extra=[1], scene=FORTUNATE)
    again = answer(short, "spend", 8).result  # the script would fail if the run were thrown again
    assert (again.pool, again.total, again.success) == ((8, 8, 8), 17, None)
    saved = answer(again, "spend", 10).result
    assert (saved.kept, saved.extra, saved.success) == ((10, 8), (), True)
