"""Bringing what earlier releases stored to today's form."""

import re

from core.engine.upgrades import Stored, name_fields, upgrade

name_fields("battle_joined", hp="total")
name_fields("hp_set", hp="total")
name_fields("hit", by="other", hp="total")
name_fields("missed", by="other")
name_fields("soaked", note="text", total="total")
name_fields("unsoaked", note="text", total="total")
name_fields("hit_shrugged", hp="total", by_gm="other")
name_fields("at_mercy", victor="other")
name_fields("fate", fate="text")


@upgrade(to=2, record="roll")
@upgrade(to=2, record="task")
def _bout_is_a_context(stored: Stored) -> None:
    if not isinstance(stored.get("bout"), dict):
        return
    bout = stored["context"] = {"kind": "bout", **stored.pop("bout")}
    stakes = stored.get("stakes")
    verb = "Defend against" if bout.get("defending") else "Attack"
    if isinstance(stakes, dict) and (words := re.fullmatch(f"{verb} (.{{1,80}})", str(stakes.get("what")))):
        bout["foe"], stakes["what"] = _alias(words[1]), ""


@upgrade(to=2, event="battle_joined")
@upgrade(to=2, event="battle_left")
@upgrade(to=2, event="hp_set")
@upgrade(to=2, event="hit")
@upgrade(to=2, event="missed")
@upgrade(to=2, event="soaked")
@upgrade(to=2, event="unsoaked")
@upgrade(to=2, event="hit_shrugged")
@upgrade(to=2, event="at_mercy")
@upgrade(to=2, event="fate")
def _mask_the_hidden(event: Stored) -> None:
    if event.get("object") is None and "name" in event:
        event |= _alias(event.pop("name"))


@upgrade(to=2, event="hit")
@upgrade(to=2, event="missed")
def _attacker_is_an_alias(event: Stored) -> None:
    event["by"] = _alias(event["by"])


@upgrade(to=2, event="at_mercy")
def _victor_is_an_alias(event: Stored) -> None:
    event["victor"] = _alias(event["victor"])


@upgrade(to=2, event="soaked")
@upgrade(to=2, event="unsoaked")
def _soak_keeps_its_dice(event: Stored) -> None:
    event["needed"] = 8
    if working := re.fullmatch(r"([1-6]) \+ ([1-6])(?: ([+-][1-3]) endurance)?", str(event["note"])):
        del event["note"]
        event["dice"] = [int(working[1]), int(working[2])]
        if working[3]:
            event["endurance"] = int(working[3])


@upgrade(to=2, event="hit_shrugged")
def _gm_acted(event: Stored) -> None:
    if event.pop("by_gm"):
        event["by_gm"] = True


@upgrade(to=2, event="fate")
def _untold_is_empty(event: Stored) -> None:
    if event["fate"] == "left untold":
        del event["fate"]


def _alias(name: object) -> Stored:
    masked = re.fullmatch(r"Unknown(?: ([2-9]|[1-9][0-9]{1,5}))?", str(name))
    return {"mask": int(masked[1] or 1)} if masked else {"name": name}
