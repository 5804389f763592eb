import pytest

from core.basics.dice import ScriptedDice
from core.basics.refusal import Refusal
from core.games.gbb import GbbTerms
from core.games.tasc.terms import TascTerms
from core.history.later import NO_ROOM, SAME_THING, InTheWay
from core.history.moves import undo
from core.history.views import history_view, undo_view
from core.objects import damage, modifiers, points, sheets
from core.objects import moves as objects
from core.objects.records import Object
from core.objects.tally import Tally
from core.rolls.records import Roll
from core.tasks import changing
from core.tasks import moves as tasks
from core.tasks.records import Task
from tests.core.rolling import ADA, BRAM, on, roll_own, set_task, take_default
from tests.core.tabletop import GM, JONAS, MIRA, Tabletop


@pytest.fixture
def top():
    return Tabletop(ScriptedDice([6, 6] * 4), {}, "gbb")


def sheet(top, id=ADA):
    return top.records[Object, id].but(version=0)


def blocker(top, entry):
    before = top.table
    with pytest.raises(InTheWay) as refused:
        top.play(GM, undo, entry)
    assert top.table is before
    return refused.value


def test_an_undone_roll_is_void_and_its_task_is_open_again(top):
    task = set_task(top, GbbTerms())
    roll = top.play(MIRA, tasks.roll, task)
    assert sheet(top).karma == 1
    top.play(GM, undo)
    assert top.records[Roll, roll.id].void and top.records[Task, task.id] == task
    assert sheet(top).karma == 0 and top.records[Tally, ADA].rolls == 0
    assert top.play(MIRA, tasks.roll, task).id == roll.id + 1


def test_undo_goes_back_one_move_at_a_time_and_names_what_is_in_the_way(top):
    granted = on(top, GM, points.grant, ADA, "karma", 2)
    spent = roll_own(top, GbbTerms(karma=2), "Leap").version
    on(top, MIRA, sheets.set_stat, ADA, "Lore", 1)
    refusal = blocker(top, granted)
    assert (refusal.entry, refusal.why) == (spent, SAME_THING) and "Leap" in str(refusal)
    top.play(GM, undo, spent)
    assert sheet(top).karma == 2
    top.play(GM, undo, granted)
    assert sheet(top).karma == 0


def test_only_the_gm_undoes_and_only_a_move_that_stands(top):
    granted = on(top, GM, points.grant, ADA, "karma", 2)
    with pytest.raises(Refusal):
        top.play(MIRA, undo)
    top.play(GM, undo)
    for entry in (granted, granted + 1, 99):  # undone already, an undo, and none at all
        with pytest.raises(Refusal):
            top.play(GM, undo, entry)


def test_an_object_is_not_unmade_while_later_play_rests_on_it(top):
    made = {id: sheet.version for id, sheet in top.table.live[Object].items()}
    task = set_task(top, GbbTerms(), BRAM)
    assert blocker(top, made[BRAM]).entry == task.version
    waiting = roll_own(top, TascTerms(dice="2", skill="1"))
    assert waiting.waiting and blocker(top, made[ADA]).entry == waiting.version
    top.play(GM, undo)
    top.play(GM, undo, made[ADA])
    assert sheet(top).state == "undone"


def test_the_dead_do_not_come_back_to_a_name_that_is_taken(top):
    killed = on(top, GM, objects.kill, ADA)
    other = top.play(JONAS, objects.create, "ada")
    assert blocker(top, killed).entry == other.version


def test_undoing_a_death_brings_back_points_notes_and_tasks(top):
    on(top, GM, points.grant, ADA, "karma", 2)
    on(top, MIRA, damage.add, ADA, "Scar")
    task, alive = set_task(top, GbbTerms()), sheet(top)
    on(top, GM, objects.kill, ADA)
    top.play(GM, undo)
    assert sheet(top) == alive and top.records[Task, task.id] == task


def test_a_task_for_everyone_is_never_left_on_two_sets_of_terms(top):
    rolled = top.play(MIRA, tasks.roll, set_task(top, GbbTerms(), None)).version
    (left,) = top.table.live[Task].values()
    top.play(GM, changing.set_level, left.id, left.version, 2)
    assert blocker(top, rolled).entry == rolled + 1


@pytest.mark.parametrize(
    ("move", "arguments", "field"),
    [
        (sheets.set_stat, ("Lore", 2), "stats"),
        (damage.add, ("Bruise",), "damage"),
        (points.grant, ("fortune", 1), "fortune"),
        (modifiers.impose, (1, "Rope"), "modifiers"),
    ],
)
def test_a_roll_is_undone_past_an_unrelated_change(top, move, arguments, field):
    on(top, GM, modifiers.impose, ADA, -1, "Mud")
    on(top, MIRA, damage.add, ADA, "Cut")
    start, rolled = sheet(top), roll_own(top, GbbTerms()).version
    on(top, GM, move, ADA, *arguments)
    top.play(GM, undo, rolled)
    now = sheet(top)
    assert now.karma == 0 and start.modifiers[0] in now.modifiers and start.damage[0] in now.damage
    assert getattr(now, field) != getattr(start, field)
    top.play(GM, undo)
    assert sheet(top) == start


def test_changes_to_one_sheet_are_undone_in_any_order_back_to_its_making(top):
    made = top.records[Object, ADA].version
    grit, lore, speed = (on(top, MIRA, sheets.set_stat, ADA, name, 1) for name in ("Grit", "Lore", "Speed"))
    top.play(GM, undo, lore)
    assert [stat.name for stat in sheet(top).stats] == ["Grit", "Speed"]
    top.play(GM, undo, grit)
    assert blocker(top, made).entry == speed
    top.play(GM, undo, speed)
    top.play(GM, undo, made)
    assert sheet(top).state == "undone"


def test_nothing_comes_back_to_an_object_that_has_died_since(top):
    learnt = on(top, MIRA, sheets.set_stat, ADA, "Lore", 1)
    killed = on(top, GM, objects.kill, ADA)
    assert blocker(top, learnt).entry == killed


def test_an_undo_never_overfills_a_sheet(top):
    on(top, GM, modifiers.impose, ADA, 1, "First")
    cleared = on(top, GM, modifiers.clear, ADA)
    for number in range(10):
        on(top, GM, modifiers.impose, ADA, 1, f"Help {number}")
    assert blocker(top, cleared).why == NO_ROOM


def test_a_bare_undo_passes_over_what_players_did_in_private(top):
    granted = on(top, GM, points.grant, BRAM, "karma", 1)
    secret = roll_own(top, GbbTerms(), private=True)
    assert top.play(GM, undo).number == granted and not top.records[Roll, secret.id].void


def test_the_dice_of_an_undone_choice_stay_in_sight():
    top = Tabletop(ScriptedDice([9, 7]), {})
    roll = roll_own(top, TascTerms(dice="2", skill="1"))
    take_default(top, roll)
    (struck,) = top.play(GM, lambda draft: undo_view(draft, undo(draft))).public
    assert struck.values["faces"].items == (9, 7)
    (line,) = top.play(JONAS, history_view, None).moves[1].lines
    assert line.undone and line.sentence == struck
