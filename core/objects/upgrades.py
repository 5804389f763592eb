"""Bringing what earlier releases stored to today's form."""

import re

from core.engine.upgrades import Stored, name_fields, upgrade
from core.games.causes import cause_of

# Form 1 stored these words. They stay as they are, however today's are reworded.
OCCASIONS = {
    "earned": "earned",
    "spent": "spent",
    "death": "death",
    "split up": "split",
    "merged away": "merged",
    "disbanded": "disbanded",
}
NAMING = {"spent_on": re.compile("spent on “(.+)”"), "inherited": re.compile("from (.+)")}

name_fields("created", person="person")
name_fields("edited", old_name="other")
name_fields("stat_set", stat="other", value="amount")
name_fields("stat_removed", stat="other")
name_fields("given", person="person")
name_fields("split", parts="amount")
name_fields("inherited", notes="amount")
name_fields("merged", into="other")
name_fields("joined", group="other")
name_fields("left", group="other")
name_fields("note_inherited", note="text")
name_fields("note_dropped", note="text")
name_fields("stats_inherited", stats="text")
name_fields("stats_left", stats="text")
name_fields("damaged", note="text")
name_fields("healed", note="text")
name_fields("cleared", what="text")
name_fields("barred", what="text")
name_fields("shrugged", note="text")


@upgrade(to=2, event="shrugged")
def _who_shrugged(event: Stored) -> None:
    if event.pop("other", ""):
        event["by_gm"] = True


@upgrade(to=2, event="modifier")
@upgrade(to=2, event="lasting_modifier")
def _modifier(event: Stored) -> None:
    event["value"], words = event.pop("amount", 0), event.pop("text", "")
    if cause := cause_of(words):
        event["cause"] = cause
    else:
        event["reason"] = words


@upgrade(to=2, event="karma_earned")
@upgrade(to=2, event="karma_spent")
@upgrade(to=2, event="karma_changed")
@upgrade(to=2, event="fortune_earned")
@upgrade(to=2, event="fortune_spent")
@upgrade(to=2, event="fortune_changed")
def _points(event: Stored) -> None:
    event.setdefault("amount", 0)
    event.setdefault("total", 0)
    if "text" in event:
        event["reason"] = _reason(event.pop("text"))


@upgrade(to=2, record="object")
def _last_changes(obj: Stored) -> None:
    changes = obj.get("last_changes")
    for change in changes.values() if isinstance(changes, dict) else ():
        if isinstance(change, dict):
            change["reason"] = _reason(change.get("reason", ""))


def _reason(words: object) -> Stored:
    if not isinstance(words, str):
        return {"text": words}  # for the model to refuse
    if known := cause_of(words) or OCCASIONS.get(words):
        return {"cause": known}
    for cause, pattern in NAMING.items():
        if named := pattern.fullmatch(words):
            return {"cause": cause, "text": named[1]}
    return {"text": words}
