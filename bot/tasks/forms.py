"""The form in which the GM changes a task's terms."""

from bot.chat.card import Field, Form
from bot.tasks.controls import ChangeTerms
from core.basics import limits
from core.basics.words import msg
from core.games.shape import Terms
from core.tasks.views import Outline


def terms_form(task: Outline) -> Form:
    boxes = [_box(task.terms, name) for name in task.terms.FORM]
    return Form(msg("Terms: {task}", task=task.what), ChangeTerms(task.id, task.version), boxes)


def _box(terms: Terms, name: str) -> Field:
    value, optional = getattr(terms, name), name in terms.ASKED
    return Field(
        name,
        terms.FORM[name],
        default="" if value is None else str(value),
        longest=limits.NAME,
        required=not optional,
        note=msg("Left empty, the player is asked") if optional else "",
    )
