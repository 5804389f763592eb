"""Bringing what earlier releases stored to today's form."""

from core.basics.text import number
from core.engine.upgrades import Stored, name_fields, upgrade

name_fields("approach_added", approach="other")
name_fields("progress", amount="amount", total="total", end="other")
name_fields("trouble", amount="amount", total="total", end="other")


@upgrade(to=2, record="roll")
def _approach_is_a_context(roll: Stored) -> None:
    match roll.get("approach"):
        case [challenge, approach]:
            del roll["approach"]
            roll["context"] = {"kind": "approach", "challenge": challenge, "approach": approach}
            roll["set_by"] = "context"


@upgrade(to=2, event="progress")
@upgrade(to=2, event="trouble")
def _end_is_a_number(event: Stored) -> None:
    end = number(str(event["end"]))
    event["end"] = event["total"] if end is None else end
