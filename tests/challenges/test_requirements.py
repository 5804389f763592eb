"""Approaches that wait for, unlock, close and ease each other: in a file, and in play."""

import random
from contextlib import suppress

import pytest

from core.basics.refusal import Refusal
from core.challenges import moves
from core.challenges.checks import faults
from core.challenges.files import read
from core.challenges.moves import Details
from core.challenges.plans import Approach, Plan
from core.challenges.standing import Standing
from core.challenges.views import challenge_view
from core.games.effects import Effect
from core.games.shape import Answer
from core.games.situations.shipped import SHIPPED
from core.rolls import moves as rolls
from core.rolls.records import Roll
from core.rolls.waiting import choice_of
from tests.challenges.test_challenge_rules import TASK, Heist
from tests.challenges.vault import BANK
from tests.core.tabletop import GM, JONAS, MIRA, SeededDice
from tests.editor.plans import largest

CASE, CRACK, SEWER = range(3)
MAP, LOCKSMITH, BRIBE, GRATE = "Find the map", "Ask a locksmith", "Bribe a guard", "The grate is welded"


def bank(**changes):
    return Heist(**dict(read(BANK.encode())) | changes)


def statuses(heist):
    return [each.status for each in heist.play(GM, challenge_view, heist.challenge).approaches]


def offered(heist, roll):
    return [str(option.label) for option in heist.play(GM, choice_of, roll).menu]


def approach(name, *effects, **fields):
    return Approach(name=name, skill="Luck", effects=effects, **{"dice": 1, "tries": 1} | fields)


def effect(does, approach="", points="sp", **fields):
    return Effect(name="It", points=points, does=does, approach=approach, **fields)


def said(*approaches, goal=1, **fields):
    return " ".join(map(str, faults(Plan(name="Job", goal=goal, limit=1, approaches=approaches, **fields))))


LOCKED = approach("B", locked=True)


@pytest.mark.parametrize(
    ("approaches", "fields", "words"),
    [
        ([approach("A", requires=("Z",))], {}, "“A” requires “Z”, but no"),
        ([approach("A", effect("ease", "Z"))], {}, "“It” is for “Z”"),
        ([approach("A")], {"effects": (effect("close", "Z"),)}, "“It” is for “Z”"),
        ([approach("A", requires=("a",))], {}, "“A” requires itself"),
        ([approach("O"), *(approach(a, requires=("O", b)) for a, b in ("AB", "BC", "CA"))], {}, "“A” → “B” → “C”"),
        ([approach("A"), LOCKED], {}, "“B” is locked"),
        ([approach("A"), approach("B", effect("unlock", "B"), locked=True)], {}, "“B” is locked"),
        ([approach("A", effect("unlock", "B"), requires=("B",)), LOCKED], {}, "“A” requires “B”, which can never"),
        ([approach("A", effect("unlock", "B", cost=2)), LOCKED], {}, "“B” is locked"),
        ([approach("A", effect("unlock", "B", skill="Lore")), LOCKED], {}, "“B” is locked"),
        ([approach("A", effect("unlock", "B", "cp")), LOCKED], {"auto_trouble": True}, "“B” is locked"),
        ([approach("A", needs=2), approach("B", requires=("A",))], {}, "“B” requires “A”, which can never"),
        ([approach("A", tries=2), approach("B", requires=("A",))], {"goal": 4}, "“A”, “B” give 3 progress"),
        ([approach("A", progress=0, tries=None), approach("B", requires=("A",))], {"goal": 2}, "goal of 2 is out"),
    ],
)
def test_a_plan_that_cannot_work_is_faulted_by_name(approaches, fields, words):
    assert words in said(*approaches, **fields)


@pytest.mark.parametrize(
    ("approaches", "goal"),
    [
        ([approach("A", tries=2), approach("B", requires=("a",))], 3),
        ([approach("A", tries=None), approach("B", requires=("A",))], 30),
        ([approach("A", effect("progress", amount=3), dice=2), approach("B", requires=("A",))], 5),
        ([approach("A", dice=5), approach("B", requires=("A",))], 4),  # Make headway, twice
        ([approach("A", effect("more_dice"), needs=2), approach("B", requires=("A",))], 2),
        ([approach("C", locked=True), LOCKED.but(effects=(effect("unlock", "C"),)),
          approach("A", effect("unlock", "B", "cp"))], 3),
        ([approach("A", effect("unlock", "B", situation="Dunkelheit"), situations=("Darkness",)), LOCKED], 2),
        ([approach("A", situations=("A crowd",), needs=2).but(skill="Lore, Stealth"),
          approach("B", requires=("A",))], 2),
        ([approach("A", needs=20)], 30),  # it has no requirements, and the GM may add to it in play
    ],
)  # fmt: skip
def test_a_plan_that_can_just_be_won_has_no_fault(approaches, goal):
    assert said(*approaches, goal=goal) == ""


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ('["Case the joint"]', '["Case the joynt"]', "“Crack the vault” requires “Case the joynt”"),
        ('["Case the joint"]', '"Case the joint"', "requires: this must be a list"),
        ('does = "unlock"', 'does = "progress"', "only unlock, close and ease take an approach"),
        ('does = "unlock"\napproach = "Take the sewer"', 'does = "unlock"', "needs the name of an approach"),
        ("goal = 6", 'goal = 6\nsituations = ["Gloom"]', "Gloom.*Darkness"),
    ],
)
def test_a_file_is_refused_for_them(old, new, reason):
    with pytest.raises(Refusal, match=reason):
        read(BANK.replace(old, new).encode())


def test_checking_a_plan_asks_once_whether_each_effect_reaches_each_approach(monkeypatch):
    """It runs on the event loop for every page of the editor, so its work must not multiply."""
    asked = []
    monkeypatch.setattr(Effect, "reaches", lambda effect, *roll: asked.append(effect))
    plan = largest()
    faults(plan.but(approaches=tuple(each.but(skill="a, b, c", situations=SHIPPED[:4]) for each in plan.approaches)))
    assert len(asked) == 10 * (20 + sum(len(each.effects) for each in SHIPPED[:4]))


def test_an_approach_opens_only_once_all_that_it_requires_is_accomplished():
    heist = bank()
    assert statuses(heist) == ["open", "waiting", "locked"]
    heist.buy(MIRA, heist.take(MIRA, CASE, 7, 5, 5), "Give up the task")
    for place, reason in ((CRACK, "First accomplish: Case the joint"), (SEWER, "locked")):
        with pytest.raises(Refusal, match=reason):
            heist.take(JONAS, place, 5, 5, 5)
    heist.buy(MIRA, heist.take(MIRA, CASE, 7, 7, 5), TASK, MAP)
    assert statuses(heist) == ["open"] * 3
    assert {each.approach for each in heist.events if each.KIND == "approach_opened"} == {
        "Crack the vault",
        "Take the sewer",
    }
    assert MAP not in offered(heist, heist.take(MIRA, CASE, 7, 5, 5))


def test_easing_lowers_st_by_three_at_most():
    heist = bank()
    roll = heist.buy(MIRA, heist.take(MIRA, CASE, 7, 7, 7), LOCKSMITH)
    heist.buy(MIRA, roll, TASK, LOCKSMITH)
    assert LOCKSMITH not in offered(heist, heist.take(MIRA, CASE, 7, 5, 5))
    hand = heist.take(JONAS, CRACK, 6, 5, 5).result.hands[0]
    assert (hand.pool.st, hand.sp) == (6, 1)


def test_a_closed_approach_stays_closed_until_the_gm_opens_it():
    heist = bank()
    finding = heist.take(MIRA, CASE, 7, 5, 5)
    heist.buy(GM, heist.take(JONAS, CASE, 1, 5, 5), GRATE)
    assert MAP not in offered(heist, finding)
    with pytest.raises(Refusal, match="closed"):
        heist.take(JONAS, SEWER, 5, 5, 5)
    for name, is_open in (("Take the sewer", True), ("Crack the vault", True), ("Case the joint", False)):
        heist.play(GM, moves.set_approach, name, Details(open=is_open))
    assert statuses(heist) == ["closed", "open", "open"]


def test_trouble_is_lowered_to_nothing_and_no_further():
    heist = bank(auto_trouble=True)
    roll = heist.take(MIRA, CASE, 7, 1, 5)
    assert BRIBE not in offered(heist, roll)
    heist.buy(MIRA, roll, TASK)
    heist.buy(MIRA, heist.take(MIRA, CASE, 7, 1, 1), BRIBE)
    assert heist.standing == ("running", 1, 2)


@pytest.mark.parametrize(("bribe_is_thrown_first", "state"), [(True, "running"), (False, "lost")])
def test_lowering_trouble_saves_only_from_rolls_thrown_later(bribe_is_thrown_first, state):
    heist = bank(limit=2)
    heist.buy(GM, heist.take(JONAS, CASE, 1, 5, 5), "Trouble grows")
    throws = [(MIRA, CASE, 7, 5, 5), (JONAS, CASE, 1, 1, 5)]
    order = 1 if bribe_is_thrown_first else -1
    bribing, noisy = [heist.take(*each) for each in throws[::order]][::order]
    noisy = heist.buy(GM, noisy, "Trouble grows")
    heist.buy(MIRA, bribing, BRIBE)
    assert heist.challenge.closing != bribe_is_thrown_first
    heist.buy(GM, noisy, "Done")
    assert heist.challenge.state == state


def test_with_nothing_left_a_player_can_give_up_but_not_while_a_roll_might_open_something():
    plan = read(BANK.encode())
    heist = bank(approaches=(plan.approaches[0].but(tries=1), *plan.approaches[1:]))
    roll = heist.take(MIRA, CASE, 7, 5, 5)
    with pytest.raises(Refusal, match="something left"):
        heist.play(JONAS, moves.give_up, 1)
    heist.buy(MIRA, roll, "Give up the task")
    with pytest.raises(Refusal):
        heist.play(999, moves.give_up, 1)
    assert heist.play(JONAS, moves.give_up, 1).state == "lost"


@pytest.mark.parametrize("seed", range(6))
def test_in_any_order_the_standing_is_what_the_purchases_add_up_to(seed):
    heist, clicks = bank(goal=30, limit=30), random.Random(seed)
    heist.dice, plan = SeededDice(seed), heist.challenge.plan
    expected = Standing.at_start(plan)
    for _ in range(60):
        waiting = [each for each in heist.records.values() if isinstance(each, Roll) and each.waiting]
        with suppress(Refusal):
            if not waiting or clicks.random() < 0.3:
                heist.play(clicks.choice([MIRA, JONAS]), moves.take, 1, place := clicks.randrange(3))
                assert place in expected.open(plan)
                expected = expected.taking(place)
                continue
            roll = clicks.choice(waiting)
            stock, place = plan.stock(roll.context.approach), roll.context.approach
            keys = [each.key for each in heist.play(GM, choice_of, roll).menu if each.key in (*stock, "task")]
            heist.play(GM, rolls.choose, roll.id, roll.version, Answer((key := clicks.choice(keys or ["done"]),)))
            if key != "done":
                step = expected.buying(plan, place, stock[key]) if key in stock else expected.accomplishing(plan, place)
                assert step != expected
                expected = step
        assert heist.challenge.standing == expected
    assert expected.accomplished
