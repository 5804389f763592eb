import pytest

from core.basics.dice import ScriptedDice
from core.basics.refusal import Refusal
from core.games.gbb import GbbTerms
from core.games.lucky7.rules import Lucky7Terms
from core.games.plain import PlainTerms
from core.games.tasc.terms import TascTerms
from core.history.moves import undo
from core.objects import modifiers, points, sheets
from core.objects import moves as objects
from core.objects.records import Object
from core.repeats import moves
from core.repeats.records import MOST_SAVED
from core.repeats.views import usual_view
from core.rolls.records import Roll
from core.tasks import moves as tasks
from core.tasks.records import Task
from tests.core.rolling import ADA, BRAM, on, roll_own, set_task
from tests.core.tabletop import GM, JONAS, MIRA, SeededDice, Tabletop


@pytest.fixture
def top():
    return Tabletop(SeededDice(3), {"Fencing": 2}, "gbb")


def ada(top):
    return top.records[Object, ADA]


def usual(top, by=MIRA):
    return top.play(by, usual_view, ada(top))


def save(top, terms, what="Lunge", by=MIRA, private=False):
    return on(top, by, moves.save, ADA, terms, what, private)


def roll_saved(top, key, by=MIRA):
    return top.play(by, moves.roll_saved, ada(top), key)


def test_a_saved_roll_follows_the_sheet(top):
    sword, dice = save(top, Lucky7Terms(quality="2", skill="Fencing")), save(top, PlainTerms(dice="d1+Fencing"), "Cut")
    on(top, MIRA, sheets.set_stat, ADA, "Fencing", 3)
    assert roll_saved(top, sword).result.skill.value == 3
    assert roll_saved(top, dice).result.throws[0].total == 4


def test_a_repeat_takes_todays_modifiers_and_spends_no_points(top):
    on(top, GM, points.grant, ADA, "karma", 5)
    first = roll_own(top, GbbTerms(modifier=1, karma=2), "Leap")
    on(top, GM, modifiers.impose, ADA, -2, "Mud")
    top.dice = ScriptedDice([3, 4])
    held, again = ada(top).karma, top.play(MIRA, moves.repeat, first.id)
    assert (again.stakes.what, again.result.total, ada(top).karma, ada(top).modifiers) == ("Leap", 6, held, ())


def test_plain_dice_use_no_modifier_up(top):
    on(top, GM, modifiers.impose, ADA, -2, "Mud")
    assert roll_saved(top, save(top, PlainTerms(dice="d1+2"))).result.throws[0].total == 3
    assert roll_own(top, PlainTerms(dice="d1+2")).result.throws[0].total == 3
    assert len(ada(top).modifiers) == 1


def test_notation_that_names_a_stat_takes_modifiers_and_uses_them_up(top):
    key = save(top, PlainTerms(dice="d1+Fencing*2", times=2))
    on(top, GM, modifiers.impose, ADA, -2, "Mud")
    assert [throw.total for throw in roll_saved(top, key).result.throws] == [3, 3]
    assert [throw.total for throw in roll_saved(top, key).result.throws] == [5, 5]


@pytest.mark.parametrize(
    ("terms", "gone"),
    [
        (Lucky7Terms(quality="2", skill="Fencing"), "Fencing"),
        (TascTerms(dice="Fencing", skill="0"), "Fencing"),
        (PlainTerms(dice="2d6+{Fencing}"), "Fencing"),
        (GbbTerms(aid="Rope"), "Rope"),
    ],
)
def test_a_roll_says_what_the_sheet_no_longer_has(top, terms, gone):
    top.play(GM, lambda draft: draft.put(draft.get(Object, ADA).but(gear=("Rope",))))
    first, key = roll_own(top, terms), save(top, terms)
    top.play(GM, lambda draft: draft.put(draft.get(Object, ADA).but(gear=(), stats=())))
    for move, *arguments in (
        (moves.repeat, first.id),
        (moves.roll_saved, ada(top), key),
        (moves.save_roll, first.id, "x"),
    ):
        with pytest.raises(Refusal, match=f"{gone}.*no longer has.*New roll"):
            top.play(MIRA, move, *arguments)


def test_a_roll_says_which_stat_no_longer_suits_it(top):
    key = save(top, Lucky7Terms(quality="Fencing", skill="0"))
    on(top, MIRA, sheets.set_stat, ADA, "Fencing", 9)
    with pytest.raises(Refusal, match=r"Fencing.*has changed.*New roll"):
        roll_saved(top, key)


def test_they_become_proposals_where_players_may_not_set_their_own_terms(top):
    first, key = roll_own(top, GbbTerms(modifier=3)), save(top, GbbTerms(modifier=3))
    top.play(GM, lambda draft: draft.put(draft.campaign.but(rules=draft.rules.but(self_rolls=False))))
    for made in (top.play(MIRA, moves.repeat, first.id), roll_saved(top, key)):
        assert isinstance(made, Task) and made.state == "proposed"


def test_a_barred_task_is_not_rolled_this_way_either(top):
    key = save(top, GbbTerms(), "Pick the lock")
    top.play(GM, lambda draft: draft.put(draft.get(Object, ADA).but(barred=("pick the lock",))))
    with pytest.raises(Refusal):
        roll_saved(top, key)


def test_only_those_who_play_an_object_use_its_rolls(top):
    first, key = roll_own(top, GbbTerms()), save(top, GbbTerms())
    for move, *arguments in (
        (moves.repeat, first.id),
        (moves.save_roll, first.id, "Mine"),
        (moves.roll_saved, ada(top), key),
        (moves.rename, ada(top), key, "Mine"),
        (moves.remove, ada(top), key),
        (usual_view, ada(top)),
    ):
        with pytest.raises(Refusal):
            top.play(JONAS, move, *arguments)
    assert roll_saved(top, key, GM).by_gm


def test_a_secret_stays_secret_and_does_not_pass_to_a_new_player(top):
    secret = roll_own(top, GbbTerms(), "Steal", private=True)
    assert top.play(MIRA, moves.repeat, secret.id).secret
    top.play(MIRA, moves.save_roll, secret.id, "Pilfer")
    key = top.table.entry
    assert roll_saved(top, key).secret
    on(top, MIRA, objects.give, ADA, JONAS)
    assert usual(top, JONAS).saved == usual(top, JONAS).recent == []
    with pytest.raises(Refusal):
        roll_saved(top, key, JONAS)


def test_recent_rolls_are_ones_own_that_stand_without_repeats_or_those_saved(top):
    for what in ("Old", "Saved", "Twice", "Twice", "Undone"):
        roll_own(top, GbbTerms(), what)
    top.play(GM, undo)
    top.play(MIRA, tasks.roll, set_task(top, GbbTerms()))
    roll_own(top, GbbTerms(), "Another's", BRAM, JONAS)
    roll_own(top, PlainTerms(dice="d8"), "Their dice", None, JONAS)
    roll_own(top, PlainTerms(dice="d20"), "My dice", None)
    save(top, GbbTerms(), "Saved")
    assert [each.what for each in usual(top).recent] == ["My dice", "Twice", "Old"]


def test_saving_is_undone_and_is_in_no_other_undos_way(top):
    rolled = roll_own(top, GbbTerms(), "Leap")
    key = save(top, GbbTerms())
    top.play(GM, undo, rolled.version)
    top.play(GM, undo, key)
    assert top.records[Roll, rolled.id].void and usual(top).saved == []
    save(top, GbbTerms(), "Newer")
    with pytest.raises(Refusal):
        roll_saved(top, key)


def test_names_stay_distinct_and_the_limit_holds(top):
    keys = [save(top, GbbTerms(), f"Roll {number}") for number in range(MOST_SAVED)]
    for move, *arguments in ((moves.save, GbbTerms(), "One more"), (moves.rename, keys[0], "roll 1")):
        with pytest.raises(Refusal):
            on(top, MIRA, move, ADA, *arguments)
    replaced = save(top, GbbTerms(modifier=2), "ROLL 1")
    assert len(top.asked) == 1 and roll_saved(top, replaced).terms.modifier == 2
    on(top, MIRA, moves.rename, ADA, keys[0], "First")
    on(top, MIRA, moves.remove, ADA, keys[2])
    assert [each.what for each in usual(top).saved][:3] == ["First", "ROLL 1", "Roll 3"]
