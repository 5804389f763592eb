"""The one kind of control that every game's choices use."""

from collections.abc import Callable

from bot.chat import words
from bot.chat.card import MENU_SIZE, Button, Field, Form, Menu, Pick, Row
from bot.chat.controls import Control
from core.basics import limits
from core.basics.refusal import Refusal
from core.basics.secrecy import TABLE
from core.basics.words import msg
from core.engine.draft import Draft
from core.games.shape import BY_ID, Ask, Choice, Option
from core.objects import finding as objects

MOST_PICKS = 6  # their keys must fit in a form's id
MOST_FIELDS = 5


def choice_rows(choice: Choice, control_for: Callable[[str], Control | str] | str) -> list[Row]:
    """`control_for` is given a button's key. For a menu it is given its place, which only keeps the ids apart."""
    if isinstance(control_for, str):
        return choice_rows(choice, f"{control_for}:{{}}".format)
    parts = [choice.menu[start : start + MENU_SIZE] for start in range(0, len(choice.menu), MENU_SIZE)]
    rows: list[Row] = [
        Menu(
            msg("{prompt} (more)", prompt=choice.prompt) if place else choice.prompt,
            control_for(str(place or "")),
            [Pick(option.key, option.label, _detail(option)) for option in part],
            most=min(MOST_PICKS, len(part)) if choice.many else 1,
        )
        for place, part in enumerate(parts)
    ]
    buttons = [
        Button(each.label, control_for(each.key), bool(choice.default) and each.key != choice.default[-1])
        for each in choice.buttons
    ]
    return [*rows, buttons] if buttons else rows


def prompt(choice: Choice) -> str:
    """With the chances of any button, which has no room for them."""
    return words.dotted(words.markdown(choice.prompt), *(words.chances(option.chances) for option in choice.buttons))


def details_form(draft: Draft, options: list[Option], action: Control, roller: str) -> Form | None:
    asks = [ask for option in options for ask in option.asks]
    if len(asks) > MOST_FIELDS:
        raise Refusal("Those need more details than one form can hold. Pick them a few at a time.")
    return Form(options[0].label, action, [_field(draft, ask, roller) for ask in asks]) if asks else None


def _field(draft: Draft, ask: Ask, roller: str) -> Field:
    if ask.kind != "object":
        return Field(ask.key, ask.label, ask.default, longest=limits.SENTENCE if ask.kind == "sentence" else 4)
    everyone = objects.visible(draft, TABLE)
    if not 0 < len(everyone) <= MENU_SIZE:
        return Field(ask.key, ask.label, roller, "An object's name", limits.NAME)
    return Field(ask.key + BY_ID, ask.label, picks=[Pick(str(obj.id), obj.name) for obj in everyone])


def _detail(option: Option) -> str:
    return words.dotted(words.chances(option.chances), str(option.detail))
