"""The form of a way."""

from bot.chat.card import Field, Form, Pick
from bot.ways.controls import ChangeWay, NewWay
from core.basics import limits
from core.basics.words import msg
from core.games.ways import MOST_SKILLS, Shift, Way
from core.ways.typed import CHANGES, changes_of

NAME = Field("name", msg("Its name"), hint=msg("By force"), longest=limits.NAME)
SKILLS = Field(
    "skills",
    msg("Its skills, with commas between"),
    hint=msg("Locks"),
    longest=MOST_SKILLS * (limits.NAME + 2),
    required=False,
    note=msg("Left empty, every skill"),
)
TERMS = Field(
    "changes",
    msg("How it changes the terms"),
    required=False,
    picks=[Pick(value, label) for value, label in CHANGES.items()],
    note=msg("A lower ST brings more SP, and a lower CT fewer CP. Give something, and take something."),
    most=len(Shift._fields),
)
BENEFIT = Field("benefit", msg("What 1 SP can buy this way"), "", msg("It opens at once"), limits.NAME, required=False)
COMPLICATION = Field(
    "complication", msg("What 1 CP can bring this way"), "", msg("The door splinters"), limits.NAME, required=False
)


def new_way() -> Form:
    return Form(msg("A new way"), NewWay(), [NAME, SKILLS, TERMS, BENEFIT, COMPLICATION])


def changed_way(way: Way, control: ChangeWay) -> Form:
    form = Form(msg("Change {name}", name=way.name), control, [NAME, SKILLS, TERMS])
    return form.filled({"name": way.name, "skills": ", ".join(way.skills), "changes": changes_of(way)})
