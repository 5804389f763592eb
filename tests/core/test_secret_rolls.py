"""Nobody can pick among secret throws unseen, and revealing a roll gives away nothing else."""

from core.basics.dice import ScriptedDice
from core.games.gbb import GbbTerms
from core.games.tasc.terms import TascTerms
from core.history.moves import undo
from core.objects import modifiers
from core.objects import moves as objects
from core.objects.records import Object
from core.rolls import moves as rolls
from core.rolls.records import LEAVE, Roll
from core.tasks import moves as tasks
from core.todo.waits import waits
from tests.core.rolling import ADA, BRAM, on, roll_own, set_task, take_default
from tests.core.tabletop import GM, MIRA, SeededDice, Tabletop


def test_a_throw_that_was_undone_within_a_secret_roll_is_counted():
    top = Tabletop(SeededDice(1), {})
    asked = roll_own(top, TascTerms(dice="2", skill="2"), by=GM, private=True)
    for _ in range(2):
        take_default(top, asked)
        top.play(GM, undo)
    take_default(top, asked)
    assert top.play(GM, rolls.reveal, asked.id).unseen == (2, 2)


def test_a_blind_roll_that_was_undone_is_counted_whoever_rolls_next():
    top = Tabletop(SeededDice(1), {})
    task = set_task(top, GbbTerms(), blind=True)
    top.play(MIRA, tasks.roll, task)
    top.play(GM, undo)
    assert top.play(GM, rolls.reveal, top.play(GM, tasks.roll, task).id).unseen == (1, 1)


def test_a_secret_roll_that_threw_nothing_is_not_counted():
    top = Tabletop(SeededDice(1), {})
    roll_own(top, TascTerms(dice="2", skill="2"), private=True)
    assert top.play(MIRA, rolls.reveal, roll_own(top, GbbTerms(), private=True).id).unseen == (0, 0)


def test_the_gms_say_on_a_revealed_roll_comes_before_what_waits_on_others():
    top = Tabletop(ScriptedDice([6, 6]), {})
    roll = top.play(MIRA, rolls.reveal, roll_own(top, GbbTerms(), private=True).id)
    set_task(top, GbbTerms(), BRAM)
    assert roll.leave is LEAVE and top.play(GM, lambda draft: next(waits(draft))).record == roll


def test_a_hidden_objects_roll_is_revealed_without_the_reasons_for_its_modifiers():
    top = Tabletop(SeededDice(1), {})
    spy = top.play(GM, objects.create, "Spy", hidden=True).id
    on(top, GM, modifiers.impose, spy, 1, "Serves the queen")
    on(top, GM, modifiers.impose, ADA, -1, "Mud")
    task = set_task(top, TascTerms(dice="2", skill="0"), blind=True, against=top.records[Object, spy])
    roll = top.play(GM, rolls.finish, top.play(GM, tasks.roll, task))
    assert "queen" in roll.model_dump_json()
    on(top, GM, objects.reveal, spy)
    top.play(GM, rolls.reveal, roll.id)
    shown = top.records[Roll, roll.id]
    assert [each.value for hand in shown.result.hands for each in hand.standing] == [-1, 1]
    assert "queen" not in shown.model_dump_json() and "Mud" in shown.model_dump_json()


def test_revealing_a_roll_that_names_something_hidden_asks_first():
    top = Tabletop(SeededDice(1), {})
    top.play(GM, objects.create, "Queen Mab", hidden=True)
    for by, what, questions in ((GM, "Warn Queen Mab", 1), (GM, "Warn the king", 0), (MIRA, "Find Queen Mab", 0)):
        top.play(by, rolls.reveal, roll_own(top, GbbTerms(), what, by=by, private=True).id)
        assert len(top.asked) == questions
