"""What the checks are given: the cards that people saw, and what was stored before and after each step."""

import json
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from bot.storage import rows
from core.engine.record import KINDS
from tests.play.harness import BUTTON, MENU, TEXT, Person, Seen

EPHEMERAL = 1 << 6


class Stored:
    """The whole campaign, in play or not, read from the database and not through the bot's views."""

    def __init__(self, database):
        def read(query):
            return database.execute(query).fetchall()

        found = rows.to_objects(read("SELECT * FROM objects"), read("SELECT * FROM damage_notes ORDER BY place"))
        self.objects = {obj.id: obj for obj in found}
        self.living = [obj for obj in found if obj.alive]
        records = [_record(row.kind, row.data) for row in read("SELECT kind, data FROM records")]
        self.records = records
        self.tasks, self.rolls, self.battles, self.saved = (
            {record.id: record for record in records if kind == record.KIND}
            for kind in ("task", "roll", "battle", "saved_rolls")
        )
        self.notes = [record for record in records if record.KIND == "note"]
        self.people = {row.account: row.id for row in read("SELECT * FROM people")}
        (self.entry,) = read("SELECT * FROM ledger ORDER BY number DESC LIMIT 1")
        self.can_undo = self.entry.befores is not None and self.entry.undoes is None
        self.facts = [json.loads(row.data) for row in read(f"SELECT * FROM facts WHERE entry = {self.entry.number}")]


@lru_cache(maxsize=1000)
def _record(kind, data):
    return KINDS[kind].model_validate_json(data)


class Control(NamedTuple):
    """As it was drawn, whatever has become of its message since."""

    id: str
    label: str
    options: list[dict]
    most: int
    above: str  # the text that it stands under
    row: list[str]  # the ids in its row

    @property
    def name(self):
        return self.id.split(":")[1]


def controls_of(message):
    found, above = [], ""
    for item in (item for container in message.components for item in container["components"]):
        inside = [item, *item.get("components", ()), item.get("accessory", item)]
        above = next((each["content"] for each in inside if each["type"] == TEXT), above)
        row = [each for each in inside if each["type"] in (BUTTON, MENU)]
        ids = [each["custom_id"] for each in row]
        for each in row:
            label = each.get("label") or each["placeholder"]
            found.append(
                Control(each["custom_id"], label, each.get("options", []), each.get("max_values", 1), above, ids)
            )
    return found


@dataclass
class Deed:
    """What someone set out to do. A form and any questions lie between it and its move."""

    person: Person
    command: str = ""
    options: dict = field(default_factory=dict)
    control: Control | None = None
    picked: list[dict] = field(default_factory=list)
    agreed: tuple[str, ...] = ()  # the questions that they answered on the way


class Step(NamedTuple):
    """One interaction."""

    deed: Deed
    seen: Seen
    before: Stored
    after: Stored
    is_command: bool

    @property
    def moved(self):
        return self.after.entry.number != self.before.entry.number

    @property
    def facts(self):
        return self.after.facts if self.moved else []


class Check:
    """Something that must always hold."""

    async def after(self, step, table):
        raise NotImplementedError

    async def at_the_end(self, table):
        """For what is too slow to look at after every step."""


async def every_page(person, command, /, **options):
    """Each page's text and controls."""
    page, pages = await person(command, **options), []
    while True:
        pages.append((page.markdown, [control for message in page.messages for control in controls_of(message)]))
        if "Next" not in page.buttons:
            return pages
        page = await person.click(page, "Next")
