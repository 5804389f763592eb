"""Bringing what earlier releases stored to today's form."""

from core.engine.upgrades import Stored, name_fields, upgrade

# What form 1 called a player's roll that became a proposal with no words of its own.
UNNAMED = ("A Good, Better, Best roll", "A Lucky 7 roll", "A TASC roll")


def _forget_stand_in(stored: Stored) -> None:
    if stored.get("what") in UNNAMED:
        stored["what"] = ""


for kind in ("task_set", "task_for_all", "proposed", "terms_set", "task_closed", "task_dropped", "declined"):
    name_fields(kind, what="text")

for kind in ("proposed", "terms_set", "task_closed", "task_dropped", "declined"):
    upgrade(to=2, event=kind)(_forget_stand_in)


@upgrade(to=2, record="task")
def _unnamed_proposal(stored: Stored) -> None:
    if stored.get("suggested") and isinstance(stored.get("stakes"), dict):
        _forget_stand_in(stored["stakes"])
