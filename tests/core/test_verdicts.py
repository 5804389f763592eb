"""A roll keeps the verdict that it landed with."""

import pytest

import bot.games  # noqa: F401
from bot.rolls.packed_terms import ORDER, pack, unpack
from bot.rolls.showing import roll_card
from core.basics.dice import ScriptedDice
from core.engine.upgrades import upgraded_record
from core.games import TERMS, gbb
from core.games.gbb import GbbTerms
from core.games.lucky7.rules import Lucky7Terms
from core.games.shape import Verdict
from core.games.tasc.terms import TascTerms
from core.objects.records import Object
from core.rolls import moves as rolls
from core.rolls.first_verdicts import first_verdict
from core.rolls.records import Roll, Stakes
from core.rolls.views import roll_view
from core.tasks import moves as tasks
from tests.core.rolling import ADA, roll_own, set_task
from tests.core.tabletop import GM, MIRA, SeededDice, Tabletop


def test_changing_a_rule_rewrites_no_verdict(monkeypatch):
    top = Tabletop(ScriptedDice([4, 4]), {})
    stakes = Stakes(what="Leap", success="She lands", failure="She falls")
    roll = top.play(MIRA, tasks.roll, top.play(GM, tasks.assign_to, GbbTerms(), stakes, [top.records[Object, ADA]])[0])
    monkeypatch.setattr(gbb, "TARGET", 9)
    view = top.play(MIRA, roll_view, roll)
    assert roll.result.success is False
    assert (view.outcome.verdict, view.outcome.stake, view.may_hurt) == (Verdict(success=True), "She lands", False)


@pytest.mark.parametrize(
    "terms", [GbbTerms(modifier=1), Lucky7Terms(quality="2", skill="1"), TascTerms(dice="2", skill="0")]
)
def test_the_first_releases_rules_give_the_verdicts_that_rolls_land_with(terms):
    top, verdicts = Tabletop(SeededDice(7), {}), set()
    for _ in range(150):
        begun = roll_own(top, terms)
        for roll in (begun, top.play(GM, rolls.finish, begun)):
            first = first_verdict(roll.result.model_dump(mode="json"))
            assert (first and Verdict(**first)) == roll.verdict
            verdicts.add(roll.verdict)
    assert len(verdicts) >= 3


@pytest.mark.parametrize("result", [None, [], {}, {"system": "gbb", "dice": "x"}, {"system": "tasc", "hands": []}])
def test_a_damaged_result_gets_no_verdict(result):
    assert upgraded_record(Roll.KIND, {"result": result}, 1)["verdict"] is None


def test_every_term_has_its_place_in_a_packed_id():
    places = {system: {"system", *names} for system, names in ORDER.items()}
    places["tasc"].add("situations")  # only a task has them, and its terms are stored, never packed
    assert places == {system: set(terms.model_fields) for system, terms in TERMS.items()}
    posted, terms = "lucky7,16,4,,False", Lucky7Terms(difficulty=16, quality="4")
    assert unpack(posted) == terms and pack(terms) == posted


def test_a_settled_rolls_card_follows_that_roll_alone():
    top = Tabletop(ScriptedDice([1, 2]), {})
    failed = top.play(MIRA, tasks.roll, set_task(top, GbbTerms()))
    assert failed.may_hurt and top.play(MIRA, roll_card, failed).shows.sources == {(Roll.KIND, failed.id)}
