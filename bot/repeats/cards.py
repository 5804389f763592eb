"""An object's usual rolls: as buttons, and as a list to tidy."""

from bot.chat.card import Block, Button, Card, Menu, Pick, rows_of
from bot.chat.words import bold, dotted, markdown, say
from bot.repeats.controls import ListSaved, NewRoll, RemoveSaved, RenameSaved, Repeat, RollSaved, SaveRoll
from core.basics.text import clip
from core.basics.words import Message, Words, msg
from core.games import TERMS
from core.repeats.views import Usual, UsualRolls

LONGEST_LABEL = 28


def usual_rolls(view: UsualRolls) -> list[Block]:
    """For someone else's panel. Saved rolls come first, and keep their places."""
    buttons = [Button(_label(each), RollSaved(view.object, each.key)) for each in view.saved]
    buttons += [Button(msg("↻ {roll}", roll=_label(each)), Repeat(each.key)) for each in view.recent]
    buttons.append(Button(msg("Saved rolls…"), ListSaved(view.object)))
    return [*rows_of(buttons), _games(view, msg("New roll…"), save=False)]


def saved_rolls(view: UsualRolls) -> Card:
    blocks: list[Block] = ["### " + say("{name}'s saved rolls", name=view.name)]
    for each in view.saved:
        terms = dotted(markdown(each.terms), say("secret") if each.secret else "")
        blocks += [bold(each.what), f"-# {terms}"]
    if view.saved:
        picks = [Pick(str(each.key), each.what, each.terms) for each in view.saved]
        blocks.append(Menu(msg("Rename one…"), RenameSaved(view.object), picks))
        blocks.append(Menu(msg("Remove one…"), RemoveSaved(view.object), picks))
    else:
        blocks.append(say("None yet. Press **Save** on a roll's card, or add one here."))
    return Card([*blocks, _games(view, msg("Add one…"), save=True)], private=True)


def roll_buttons(roll: int, has_object: bool) -> list[Button]:
    """A roll with no object has its own Roll again, which anyone may press."""
    save = Button(msg("Save"), SaveRoll(roll))
    return [Button(msg("Roll again"), Repeat(roll)), save] if has_object else [save]


def _label(usual: Usual) -> Words:
    label = clip(usual.what, LONGEST_LABEL) or usual.terms
    return msg("{roll} (secret)", roll=label) if usual.secret else label


def _games(view: UsualRolls, placeholder: Message, save: bool) -> Menu:
    """The campaign's own game comes first."""
    picks = [Pick(system, TERMS[system].TITLE) for system in dict.fromkeys([view.game, *TERMS])]
    return Menu(placeholder, NewRoll(view.object, save), picks)
