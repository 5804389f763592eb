"""Bringing what earlier releases stored to today's form."""

from core.engine.upgrades import Stored, name_fields, upgrade

name_fields("battle_joined", hp="total")
name_fields("hp_set", hp="total")
name_fields("hit", by="other", hp="total")
name_fields("missed", by="other")
name_fields("soaked", working="text", total="total")
name_fields("unsoaked", working="text", total="total")
name_fields("hit_shrugged", hp="total", by="other")
name_fields("at_mercy", victor="other")
name_fields("fate", fate="text")


@upgrade(to=2, record="roll")
@upgrade(to=2, record="task")
def _bout_is_a_context(stored: Stored) -> None:
    if stored.get("bout"):
        stored["context"] = {"kind": "bout", **stored.pop("bout")}
