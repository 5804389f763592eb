"""The forms that the tracker opens."""

from functools import partial

from bot.battles.controls import AddEnemies, WriteFate
from bot.chat.card import Field, Form, Pick
from core.basics import limits
from core.basics.words import msg
from core.battles.views import EnemiesView, FateView


def enemies_form(view: EnemiesView) -> Form:
    picks = [Pick(str(value), label) for value, label in view.terms.LEVELS.items()]
    level = partial(Field, required=False, picks=picks, note=view.terms.FORM[view.terms.LEVEL])
    fields = [
        Field("name", msg("Name"), hint=msg("Goblin"), longest=limits.NAME),
        Field("count", msg("How many"), "1", longest=2),
        Field("hp", msg("Hit points each"), str(view.hp), longest=2),
        level("attack", msg("Terms for attacking them")),
        level("defence", msg("Terms for defending against them")),
    ]
    return Form(msg("Add enemies"), AddEnemies(view.id, view.version), fields)


def fate_form(view: FateView) -> Form:
    hint = msg("Knocked out cold; beaten on points; flees into the night")
    keep = [Pick("no", msg("No")), Pick("yes", msg("Yes"))]
    fields = [
        Field("fate", msg("What becomes of them?"), hint=hint),
        Field("keep", msg("Keep it as a damage note?"), "no", required=False, picks=keep),
    ]
    return Form(msg("The fate of {name}", name=view.name), WriteFate(view.id, view.fighter, view.version), fields)
