"""The one kind of control that every game's choices use."""

from collections.abc import Callable

from bot.chat.card import MENU_SIZE, Button, Menu, Pick, Row
from bot.chat.controls import Control
from bot.chat.words import bold, dotted, markdown
from bot.rolls.wording import small
from core.basics.words import Words, listed, msg
from core.games.asking import BACK
from core.games.shape import Choice

MOST_PICKS = 6  # their keys must fit in a form's id


def choice_rows(choice: Choice, control_for: Callable[[str], Control]) -> list[Row]:
    """`control_for` is given a button's key. For a menu it is given its place, which only keeps the ids apart."""
    parts = [choice.menu[start : start + MENU_SIZE] for start in range(0, len(choice.menu), MENU_SIZE)]
    rows: list[Row] = [
        Menu(
            msg("{prompt} (more)", prompt=choice.prompt) if place else choice.prompt,
            control_for(str(place or "")),
            [Pick(option.key, option.label, listed([option.odds, option.detail], " · ")) for option in part],
            most=min(MOST_PICKS, len(part)) if choice.many else 1,
        )
        for place, part in enumerate(parts)
    ]
    onward = (each for each in choice.buttons if each != BACK)
    main = next((each for each in onward if choice.default and each.key != choice.default[-1]), None)
    buttons = [Button(each.label, control_for(each.key), each is main) for each in choice.buttons]
    return [*rows, buttons] if buttons else rows


def notes(choice: Choice) -> list[str]:
    lines: list[str] = []
    for note in choice.notes:
        lines += [dotted(bold(note.name), markdown(note.terms)), *small(markdown(note.effects))]
    return lines


def prompt(choice: Choice) -> Words:
    """With the chances of any button, which has no room for them."""
    return listed([choice.prompt, *(option.odds for option in choice.buttons)], " · ")
