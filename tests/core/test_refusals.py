"""A faulty value is explained in our own words."""

import pytest
from pydantic import ValidationError
from pydantic_core import PydanticCustomError

from core.basics.faults import explain
from core.basics.refusal import Refusal
from core.challenges.records import Plan
from core.games.effects import Effect
from core.games.gbb import GbbTerms
from core.tasks.records import Task

PLAN = {"name": "Vault", "goal": 1, "limit": 1}
APPROACH = {"name": "Pick", "skill": "Locks"}


def explained(model, data):
    with pytest.raises(ValidationError) as caught:
        model.model_validate_json(data) if isinstance(data, str) else model.model_validate(data)
    said = str(explain(caught.value, model))
    assert not any(fault["msg"] in said for fault in caught.value.errors())
    return said


@pytest.mark.parametrize(("typed", "quoted"), [("5", "5"), (-4, "-4"), ("hard", "“hard”"), ("1,5", "“1,5”")])
def test_a_typed_number_is_refused_with_its_field_and_whole_range(typed, quoted):
    with pytest.raises(Refusal, match=f"modifier: .*from -3 to 3, not “?{quoted}"):
        GbbTerms().retyped(modifier=typed)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"approaches": [APPROACH, APPROACH | {"dice": 21}]}, ["approaches > 2 > dice", "1 to 20", "21"]),
        ({"goal": 1.5}, ["goal", "whole number", "1.5"]),
        ({"goal": 10**5000}, ["goal", "1 to 30"]),
        ({"goal": None}, ["goal", "empty"]),
        ({"name": 7}, ["name", "text", "7"]),
        ({"name": "x" * 81}, ["name", "80"]),
        ({"name": "a\nb"}, ["name", "characters"]),
        ({"auto_trouble": "{maybe}"}, ["auto_trouble", "true or false", "{maybe}"]),
        ({"approaches": APPROACH}, ["approaches", "must be a list"]),
        ({"approaches": ["Pick"]}, ["approaches > 1", "section", "Pick"]),
        ({"approaches": [APPROACH] * 11}, ["approaches", "too many", "10"]),
        ({"effects": [{"name": "Oops", "points": "xp"}]}, ["effects > 1 > points", "sp", "cp", "xp"]),
    ],
)
def test_a_files_fault_keeps_its_place(changes, words):
    said = explained(Plan, PLAN | changes)
    assert all(word in said for word in words), said


def test_broken_json_is_placed_by_line():
    assert "line 2, column 9" in explained(Plan, '{\n "name" "Vault"}')


def test_an_unknown_game_is_refused_with_the_known_ones():
    assert "lucky7" in explained(Task, {"id": 1, "number": 1, "object": 1, "stakes": {}, "terms": {"system": "x"}})


def test_text_long_enough_to_be_a_secret_is_not_quoted():
    assert "s3cret" not in explained(Effect, {"name": "a", "points": "s3cret" * 10})


def test_a_kind_of_fault_that_we_never_met_still_gets_our_words():
    fault = {"type": PydanticCustomError("new_kind", "Input should be better"), "loc": ("goal",), "input": 3}
    assert str(explain(ValidationError.from_exception_data("Plan", [fault]))) == "goal: this can't be 3"
