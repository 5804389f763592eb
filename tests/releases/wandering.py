"""Finds the controls that nobody has picked out, by following every button, menu and form from a few commands."""

from collections import deque
from dataclasses import MISSING, fields

from bot.chat.controls import CONTROLS
from tests.play.harness import BUTTON, MENU, parts
from tests.releases.posted import card_of
from tests.releases.replay import UPLOAD, name_of

FORGOTTEN = {"reply", "reopen"}  # by a restart, so no release has to honour them
# Where these lead depends on what is picked, so each of their options and ids is followed.
BRANCHING = {
    "prep_add",
    "prep_items",
    "prep_edit",
    "editor_parts",
    "library_open",
    "library_bring",
    "new_roll",
    "sit_part",
    "open",
}
TRIES = 3  # of one shape in one walk, while it is refused
FILES = {
    "adventure_add_file": "adventure.toml",
    "adventure_start_file": "adventure.toml",
    "editor_file": "challenge.toml",
    "library_file": "library.json",
}
# By a box's key, or by its form's name and its key. Any other box keeps what it holds, or gets a word if it must.
TYPED = {
    "amount": "1",
    "dice": "3",
    "notes": "Mind the step.",
    "edited.descriptions": "Changed.",
    "enemies.name": "Gull",
    "prep_fight.enemies": "2 Gull",
    "rename_saved.what": "Renamed",
    "rule_numbers.tasc_dice": "5",
    "template.skill": "Rowing: 1",
    "sit_change.dice": ["1"],
    "stakes.failure": "Wet boots",
}


def shape_of(control):
    """Controls of one shape differ only in their numbers and names."""
    name, words = name_of(control["id"]), control["id"].split(":")[2:]
    told = (_trait(field, word) for field, word in zip(fields(CONTROLS[name]), words, strict=True))
    return name, control["kind"], *told, *control.get("fields", ())


def _trait(field, word):
    if field.type is bool or field.name in ("system", "kind"):
        return word
    return word != "" and (field.default is MISSING or word != "0")


class Wanderer:
    def __init__(self, server, noted):
        self.server, self.noted = server, noted
        self.refusals = {}  # by name, for saying why one is lacking
        self._shapes = {shape_of(control) for control in noted}
        self._done = set()  # the shapes that lead no further. What follows a move is not in the database

    async def walk(self, who, channel, cards):
        """From these cards, as one person."""
        place, tries = {"who": who, "channel": channel}, {}
        waiting = deque(place | control for seen in cards for control in _offered(seen))
        while waiting:
            control = waiting.popleft()
            shape = shape_of(control)
            key = (shape, control["id"], *control.get("values", ())) if shape[0] in BRANCHING else shape
            if shape[0] in FORGOTTEN or shape in self._done or tries.get(key, 0) >= TRIES:
                continue
            seen, did = await self.server.use(control)
            tries[key] = tries.get(key, 0) + 1 if did["refused"] else TRIES
            if did["refused"]:
                self.refusals[shape[0]] = seen.text
                continue
            if shape not in self._shapes:
                self._shapes.add(shape)
                self.noted.append(control)
            if did["form"]:
                form = place | _filled(seen, control["card"])
                waiting.appendleft(form)
                is_done = shape_of(form) in self._done
            else:
                waiting += () if did["stored"] else (place | each for each in _offered(seen))
                is_done = did["stored"]
            if is_done and (shape[0] not in BRANCHING or control["kind"] == "form"):
                self._done.add(shape)


def _offered(seen):
    for message in seen.messages:
        for item in (*parts(message, BUTTON), *parts(message, MENU)):
            id, label = item["custom_id"], item.get("label") or item["placeholder"]
            control = {"label": label, "id": id, "shows": "", "agree": True, "card": card_of(message, id)}
            if item["type"] == BUTTON:
                yield {"kind": "button"} | control
            for option in item.get("options", ()):
                yield {"kind": "menu", "values": [option["value"]]} | control


def _filled(opened, card):
    modal, name = opened.result.modal, name_of(opened.result.modal["custom_id"])
    boxes = {key: _answer(name, key, field) for key, field in opened.form.items() if field["type"] != UPLOAD}
    files = {key: FILES[name] for key, field in opened.form.items() if field["type"] == UPLOAD and name in FILES}
    about = {"kind": "form", "label": modal["title"], "id": modal["custom_id"], "shows": "", "agree": True}
    return about | {"fields": boxes, "files": files, "card": card}


def _answer(form, key, field):
    typed, required = TYPED.get(f"{form}.{key}"), field.get("required", True)
    if "options" not in field:
        return typed or field.get("value") or TYPED.get(key, "Driftwood" if required else "")
    values = [option["value"] for option in field["options"]]
    chosen = [option["value"] for option in field["options"] if option.get("default")]
    return typed or chosen or (values[:1] if required else [])
