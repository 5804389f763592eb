"""Bringing what earlier releases stored to today's form."""

from core.engine.upgrades import Stored, name_fields, upgrade

name_fields("approach_added", approach="other")
name_fields("progress", amount="amount", total="total", end="other")
name_fields("trouble", amount="amount", total="total", end="other")


@upgrade(to=2, record="roll")
def _approach_is_a_context(roll: Stored) -> None:
    if roll.get("approach"):
        challenge, approach = roll.pop("approach")
        roll |= {"context": {"kind": "approach", "challenge": challenge, "approach": approach}, "set_by": "context"}
