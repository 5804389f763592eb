"""Bringing what earlier releases stored of effects, and of the games below them, to today's form."""

from core.engine.upgrades import Stored, name_fields, upgrade
from core.games.causes import cause_of
from core.games.tasc.spending import IMPROVISE, OUR_NAMES

# Form 1 stored these words. They stay as they are, however today's are reworded.
GENERAL_KEYS = {
    "Make headway": "g1",
    "Gain momentum": "g2",
    "Set up an ally": "g3",
    "Do it quickly": "g4",
    "Leave no trace": "g5",
    "Learn something useful": "g6",
    "Trouble grows": "g7",
    "Trouble mounts": "g14",
    "Trouble strikes": "g15",
    "Thrown off balance": "g8",
    "Get in someone's way": "g9",
    "Lose time": "g10",
    "Draw attention": "g11",
    "Get hurt": "g12",
    "No second try": "g13",
}
OUTCOME_CODES = {
    "GBB successes": "gbb_success",
    "Natural 12s": "natural_12",
    "Natural 2s": "natural_2",
    "Lucky 7 successes": "lucky7_success",
    "Magnificent successes": "magnificent",
    "Blunders": "blunder",
    "TASC rolls with enough SP": "enough_sp",
    "TASC rolls with any CP": "any_cp",
}

name_fields("effect_added", cost="amount", points="other")


@upgrade(to=2, event="effect_added")
def _code_points(event: Stored) -> None:
    event["points"] = "cp" if event["points"] == "CP" else "sp"


@upgrade(to=2, event="effect_removed")
def _code_general_effect(event: Stored) -> None:
    if key := GENERAL_KEYS.get(str(event.get("name"))):
        del event["name"]
        event["general"] = key


@upgrade(to=2, record="roll")
def _code_purchases(roll: Stored) -> None:
    for purchase in _within(roll, "result", "bought"):
        key = str(purchase.get("key"))
        if key in OUR_NAMES and key != IMPROVISE:
            purchase.pop("name", None)


@upgrade(to=2, record="roll")
def _code_rolls_reasons(roll: Stored) -> None:
    for modifier in _within(roll, "result", "standing") + _within(roll, "result", "hands", "standing"):
        _code_cause(modifier, "reason")
    for consequence in _within(roll, "withheld"):
        if consequence.get("does") != "damage":
            _code_cause(consequence, "text")


@upgrade(to=2, record="object")
def _code_modifiers(obj: Stored) -> None:
    for modifier in _within(obj, "modifiers"):
        _code_cause(modifier, "reason")


@upgrade(to=2, record="tally")
def _code_outcomes(tally: Stored) -> None:
    if isinstance(outcomes := tally.get("outcomes"), dict):
        tally["outcomes"] = {OUTCOME_CODES.get(name, name): count for name, count in outcomes.items()}


def _code_cause(stored: Stored, words: str) -> None:
    if cause := cause_of(stored.get(words)):
        del stored[words]
        stored["cause"] = cause


def _within(stored: object, *path: str) -> list[Stored]:
    """The sections at this path, through any lists on the way. An imported file may hold anything."""
    if isinstance(stored, list):
        return [section for item in stored for section in _within(item, *path)]
    if not isinstance(stored, dict):
        return []
    return _within(stored.get(path[0]), *path[1:]) if path else [stored]
