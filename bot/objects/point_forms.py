"""The forms for points, modifiers and damage."""

from bot.chat.card import MENU_SIZE, Field, Form, Pick
from bot.objects import controls
from core.basics import limits
from core.basics.words import msg
from core.objects.records import Purse
from core.objects.views import Choices

NOTE = Field("note", msg("The damage, in one sentence"), hint=msg("A twisted ankle"), longest=limits.SENTENCE)
PURSES = {"karma": msg("Karma"), "fortune": msg("Fortune Tokens")}


def modifier(choices: Choices) -> Form:
    values = [Pick(str(value), f"{value:+}") for value in (3, 2, 1, -1, -2, -3)]
    lasts = [Pick("next", msg("For the next roll")), Pick("lasting", msg("Until I clear it"))]
    fields = [
        Field("value", msg("Modifier"), "1", picks=values),
        Field("reason", msg("Why? It shows on the roll"), hint=msg("High ground"), longest=limits.NAME),
        Field("lasts", msg("How long?"), "next", picks=lasts),
    ]
    return Form(msg("Help or hinder"), controls.GmModifier(), [*_picker(choices), *fields])


def points(choices: Choices, purses: tuple[Purse, ...]) -> Form:
    """The game's own kind of points comes first."""
    fields = [
        Field("purse", msg("Which points?"), purses[0], picks=[Pick(purse, PURSES[purse]) for purse in purses]),
        Field("amount", msg("How many?"), "1", longest=6, note=msg("A negative number takes them away")),
        Field("reason", msg("Why?"), longest=limits.SENTENCE, required=False),
    ]
    return Form(msg("Give or take points"), controls.GmPoints(), [*_picker(choices), *fields])


def anyones_damage(choices: Choices) -> Form:
    return Form(msg("Damage"), controls.GmDamage(), [*_picker(choices), NOTE])


def damage(id: int, name: str) -> Form:
    return Form(msg("Damage to {name}", name=name), controls.AddDamage(id), [NOTE])


def _picker(choices: Choices) -> list[Field]:
    """A menu, and a box for those that it has no room for."""
    picks = [Pick(str(each.id), each.label, msg("hidden") if each.hidden else "") for each in choices[:MENU_SIZE]]
    menu = Field("object", msg("Who?"), picks[0].value if len(picks) == 1 else "", picks=picks, most=len(picks))
    if len(choices) <= MENU_SIZE:
        return [menu]
    return [menu._replace(required=False), Field("named", msg("Or type another's name"), longest=100, required=False)]
