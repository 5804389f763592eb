"""What the editor's forms send, read into the fields of a challenge file. A form's boxes have those fields' names."""

from collections.abc import Mapping
from typing import Any

from core.basics import limits, text
from core.challenges.plans import Plan
from core.editor.finding import place_of

Boxes = Mapping[str, str]

LOCKED = "locked"  # among the approaches that one waits for
NAMES = ("name", "skill")
SENTENCES = ("situation", "description", "won", "lost")
NUMBERS = ("goal", "limit", "die", "dice", "st", "ct", "needs", "progress", "tries", "cost")


def fields(boxes: Boxes) -> dict[str, Any]:
    """Of the challenge or an approach. A number that is left empty is None, and takes its default."""
    found: dict[str, Any] = {key: text.name(boxes[key]) for key in NAMES if key in boxes}
    found |= {key: text.maybe(boxes[key]) for key in SENTENCES if key in boxes}
    found |= {key: _number(boxes[key]) for key in NUMBERS if key in boxes}
    if found.get("tries") == 0:
        found["tries"] = None
    if "auto_trouble" in boxes:
        found["auto_trouble"] = boxes["auto_trouble"] == "yes"
    return found


def opening(plan: Plan, boxes: Boxes) -> dict[str, Any]:
    """What an approach waits for."""
    if "waits" not in boxes:
        return {}
    picked = list(filter(None, boxes["waits"].split(",")))
    places = sorted({place_of(plan.approaches, key) for key in picked if key != LOCKED})
    return {"requires": tuple(plan.approaches[place].name for place in places), "locked": LOCKED in picked}


def reach(boxes: Boxes) -> dict[str, Any]:
    """Of an effect, with its cost."""
    tags = {key: text.maybe(boxes.get(key), limits.NAME) for key in ("skill", "way", "situation")}
    return tags | {"cost": _number(boxes.get("cost", ""))}


def _number(typed: str) -> int | str | None:
    """What is no number stays as it is, to be refused with the field's range."""
    number = text.number(typed)
    return text.tidy(typed) or None if number is None else number
