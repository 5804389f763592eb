"""Naming a saved roll, and setting the terms of a new one."""

from bot.chat.card import Field, Form
from bot.repeats.controls import NewRoll, RenameSaved, SaveRoll
from bot.rolls.boxes import fields_of
from core.basics import limits
from core.basics.words import msg
from core.repeats.views import NewRollView

NAME = Field("what", msg("Its name"), hint=msg("Swing my sword"), longest=limits.SENTENCE)
WHAT = Field("what", msg("What it is for"), longest=limits.SENTENCE, required=False)


def saving(name: str, what: str, control: SaveRoll) -> Form:
    return Form(msg("Save this roll for {name}", name=name), control, [NAME._replace(default=what)])


def renaming(what: str, control: RenameSaved) -> Form:
    return Form(msg("Rename a saved roll"), control, [NAME._replace(default=what)])


def new_roll(view: NewRollView, control: NewRoll) -> Form:
    if control.save:
        fields = [NAME, *fields_of([*view.boxes, *view.saving_boxes])]
        return Form(msg("Save a roll for {name}", name=view.name), control, fields)
    return Form(msg("Roll for {name}", name=view.name), control, [*fields_of(view.boxes), WHAT])
