"""Bringing what earlier releases stored to today's form."""

from core.engine.upgrades import Stored, name_fields, upgrade, upgraded_event
from core.rolls.first_verdicts import first_verdict

name_fields("rolled", roll="roll", person="person")
name_fields("chose", roll="roll")
name_fields("roll_revealed", roll="roll", person="person")


@upgrade(to=2, event="karma_unclaimed")
def _drop_reason(event: Stored) -> None:
    """It was never shown."""
    event.pop("text", None)


@upgrade(to=2, event="chose")
def _keep_labels(event: Stored) -> None:
    """Form 1 kept only the labels, with no word of the game or the question, so they stay as they are."""
    event["names"] = [event.pop("text", "")]


@upgrade(to=2, record="roll")
def _store_verdict(roll: Stored) -> None:
    roll["verdict"] = first_verdict(roll.get("result", {}))


@upgrade(to=2, record="roll")
def _type_events(roll: Stored) -> None:
    roll["events"] = [upgraded_event(fact, 1) for fact in roll.pop("facts", ())]


@upgrade(to=2, record="roll")
@upgrade(to=2, record="task")
def _drop_empty_contexts(stored: Stored) -> None:
    """Form 1 had a field for each kind of context. The feature that one belongs to upgrades it, if it is set."""
    for name in ("bout", "approach"):
        if stored.get(name) is None:
            stored.pop(name, None)
