"""Reasons that 1.0.0 stored as English become codes, and read as they did."""

import pytest

import core.features  # noqa: F401
from core.engine.events import Event
from core.engine.upgrades import upgraded_event, upgraded_record
from core.objects.records import Object


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("from the GM", "gm"),
        ("a natural 12", "natural_12"),
        ("death", "death"),
        ("split up", "split"),
        ("from Old Tom", "inherited"),
        ("spent on “Leap {it}”", "spent_on"),
        ("spent on “A task whose name was cut…", None),
        ("a fine speech", None),
    ],
)
def test_an_old_reason_gets_its_code_and_keeps_its_words(words, cause):
    event = Event.of_its_kind(upgraded_event({"kind": "karma_changed", "amount": 1, "text": words}, 1))
    stored = {"id": 1, "name": "Ada", "last_changes": {"karma": {"amount": 1, "reason": words}}}
    obj = Object.model_validate(upgraded_record("object", stored, 1))
    for reason in (event.reason, obj.last_changes["karma"].reason):
        assert (reason.cause, str(reason.words())) == (cause, words)


@pytest.mark.parametrize("changes", [7, {"karma": []}, {"karma": {"amount": 1, "reason": ["death"]}}])
def test_an_odd_value_is_left_for_the_model_to_refuse(changes):
    stored = upgraded_record("object", {"id": 1, "name": "Ada", "last_changes": changes}, 1)
    with pytest.raises(ValueError, match="last_changes"):
        Object.model_validate(stored)
