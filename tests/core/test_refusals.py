"""A faulty value is explained in our own words."""

import pytest
from pydantic import ValidationError
from pydantic_core import PydanticCustomError

from core.basics.faults import explain
from core.basics.refusal import Refusal
from core.games.effects import Effect
from core.games.gbb import GbbTerms
from core.tasks.records import Task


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


def test_an_unknown_game_is_refused_with_the_known_ones():
    assert "lucky7" in explained(Task, {"id": 1, "number": 1, "object": 1, "stakes": {}, "terms": {"system": "x"}})


def test_text_long_enough_to_be_a_secret_is_not_quoted():
    assert "s3cret" not in explained(Effect, {"name": "a", "points": "s3cret" * 10})


def test_a_kind_of_fault_that_we_never_met_still_gets_our_words():
    fault = {"type": PydanticCustomError("new_kind", "Input should be better"), "loc": ("goal",), "input": 3}
    assert str(explain(ValidationError.from_exception_data("Plan", [fault]))) == "goal: this can't be 3"
