"""The forms that make an object and write on its sheet. Discord allows a form five fields."""

from collections.abc import Mapping

from bot.chat.card import Field, Form, Pick
from bot.chat.words import size
from bot.objects import controls
from core.basics import limits
from core.basics.words import Message, Words, msg
from core.games.sheet import KINDS
from core.objects.stat_boxes import REST, Box
from core.objects.views import BlankCharacter, GmSheet, Outfit, SheetText

BOX = 4000  # the most that Discord lets a box hold
MOST_FIELDS = 5

NEW_NAME = Field("name", msg("Name"), hint=msg("🧗 Ada"), longest=limits.NAME, note=msg("An emoji can go in front"))
PORTRAIT = Field("portrait", msg("Portrait"), required=False, file=True)
STATS_HINT = msg("Agility: 3\nFencing: 2 | disarms the foe")


def big_box(key: str, label: Message, default: str = "") -> Field:
    return Field(key, label, default, longest=BOX, required=False, lines=True)


def character(blank: BlankCharacter) -> Form:
    """The portrait gives way when the template needs its place."""
    hint = msg("A sailor who fears the dark")
    fields = [NEW_NAME, Field("description", msg("Who are they, in a sentence?"), hint=hint, required=False)]
    fields += [box for box in stat_fields(blank.stats) if box.key != REST or box.default]
    if blank.takes_aid:
        fields += [competences_field(), gear_field()]
    return Form(msg("Create my character"), controls.SaveCharacter(), [*fields, PORTRAIT][:MOST_FIELDS])


def creature() -> Form:
    fields = [
        NEW_NAME._replace(hint=msg("🧌 Bridge troll")),
        Field("description", msg("What is it, in a sentence?"), required=False),
        big_box(REST, msg("Stats, one on each line"))._replace(hint=STATS_HINT),
        hit_points_field(None),
        seen_field(hidden=False),
    ]
    return Form(msg("New creature"), controls.NewCreature(), fields)


def edit(sheet: SheetText) -> Form:
    """A part too long for its box is left out, and so left alone."""
    name = Field("name", msg("Name"), sheet.name, longest=limits.NAME)
    descriptions = big_box("descriptions", msg("Descriptions, one on each line"), sheet.descriptions)
    parts = [descriptions._replace(hint=msg("Never forgets a face")), *stat_fields(sheet.stats)]
    fields = [name, *(part for part in parts if size(part.default) <= BOX)]
    return Form(msg("Edit {name}", name=sheet.name), controls.SaveSheet(sheet.id, sheet.fingerprint), fields)


def outfit(view: Outfit) -> Form:
    fields = [] if view.competences is None else [competences_field("\n".join(view.competences))]
    fields += [
        gear_field("\n".join(view.gear)),
        Field("emoji", msg("Emoji"), view.emoji, "🧗", 100, required=False),
        PORTRAIT,
    ]
    if view.has_portrait:
        picks = [Pick("keep", msg("Keep it, unless I add a new one")), Pick("remove", msg("Remove it"))]
        fields.append(Field("old_portrait", msg("The portrait that it has"), "keep", required=False, picks=picks))
    return Form(msg("{name}'s gear and looks", name=view.name), controls.SaveOutfit(view.id, view.fingerprint), fields)


def gm_sheet(view: GmSheet) -> Form:
    notes = big_box("notes", msg("Your notes, one on each line"), "\n".join(view.notes))
    unset = msg("The usual") if view.by_stats is None else msg("Its stats give {level}", level=view.by_stats)
    fields = [
        notes._replace(note=msg("Nobody else ever sees these")),
        hit_points_field(view.hit_points),
        *level_fields(view.attack, view.defence, view.level_name, unset),
    ]
    title = msg("{name}: notes and fighting", name=view.name)
    return Form(title, controls.SaveGmSheet(view.id, view.fingerprint), fields)


def stat_fields(filled: Mapping[Box, str]) -> list[Field]:
    fields = []
    for box, text in filled.items():
        if box != "stats":
            fields.append(big_box(box, KINDS[box].heading, text)._replace(note=msg("A name and a number on each line")))
        elif len(filled) > 1:
            note = msg("A new one here is never rolled")
            fields.append(big_box(box, KINDS["other"].heading, text)._replace(hint=msg("Gold: 12"), note=note))
        else:
            fields.append(big_box(box, msg("Stats, one on each line"), text)._replace(hint=STATS_HINT))
    return fields


def competences_field(default: str = "") -> Field:
    box = big_box("competences", msg("Competences, one on each line"), default)
    return box._replace(
        hint=msg("Climbing\nReading the weather"), note=msg("Point to one when it suits a task, for +1")
    )


def gear_field(default: str = "") -> Field:
    return big_box("gear", msg("Gear, one on each line"), default)._replace(hint=msg("A good rope"))


def hit_points_field(now: int | None) -> Field:
    return Field("hit_points", msg("Hit points"), _typed(now), msg("The usual"), longest=5, required=False)


def level_fields(attack: int | None, defence: int | None, level_name: Words, unset: Words) -> list[Field]:
    level = Field("", "", hint=unset, longest=5, required=False, note=level_name)
    return [
        level._replace(key="attack", label=msg("To attack it"), default=_typed(attack)),
        level._replace(key="defence", label=msg("To defend against it"), default=_typed(defence)),
    ]


def seen_field(hidden: bool) -> Field:
    picks = [Pick("table", msg("Everyone")), Pick("hidden", msg("Only me, until I reveal it"))]
    return Field("seen", msg("Who sees it in play?"), "hidden" if hidden else "table", picks=picks)


def _typed(number: int | None) -> str:
    return "" if number is None else str(number)
