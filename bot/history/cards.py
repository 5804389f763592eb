"""History, a page at a time."""

from bot.chat.card import Block, Button, Card, Divider, Menu, Pick, notice
from bot.chat.words import Markdown, dotted, markdown, say
from bot.history.controls import TurnHistory
from bot.rolls.cards import SMALL, heading, in_line, number, worded
from bot.todo.controls import Open
from core.basics.text import clip
from core.basics.words import listed, msg
from core.history.views import HistoryView, Move, Told
from core.rolls.records import Roll

LONGEST_WORKING = 300


def history(view: HistoryView) -> Card:
    if not view.moves:
        return notice(say("Nothing has happened yet."))
    title = say("{name}'s history", name=view.name) if view.name else say("History")
    blocks: list[Block] = [f"### {title}"]
    for move in view.moves:
        blocks += [Divider(), _stamp(move), *(line for told in move.lines for line in _lines(told))]
    if view.rolls:
        picks = [Pick(str(roll.id), listed([number(roll.id), roll.name, roll.what], " · ")) for roll in view.rolls]
        blocks.append(Menu(msg("Open a roll's card"), Open(Roll.KIND), picks))
    if turns := _turns(view):
        blocks.append(turns)
    return Card(blocks, private=True)


def marked(line: str, undone: bool, secret: bool) -> str:
    if undone:
        line = say("{line} (void)", line=Markdown(line))
    return say("{line} (secret)", line=Markdown(line)) if secret else line


def _lines(told: Told) -> list[str]:
    first: str = markdown(told.sentence)
    rest = []
    if told.roll:
        first = dotted(say("Revealed") if told.revealed else "", heading(told.roll.title))
        roll = worded(told.roll)
        terms = [] if told.roll.verdict else roll.small_print[:1]  # without a verdict, the dice alone say little
        dice = clip(in_line([*roll.working, *terms]), LONGEST_WORKING).rstrip("\\")
        rest = [_struck(roll.verdict, told), SMALL + _struck(dice, told)] if dice else [_struck(roll.verdict, told)]
    return [marked(_struck(first, told), told.undone, told.secret), *rest]


def _struck(line: str, told: Told) -> str:
    """A dropped die is struck out already, and two strokes would cancel."""
    return f"~~{line.replace('~~', '')}~~" if told.undone else line


def _stamp(move: Move) -> str:
    entry = say("Entry {number}", number=move.entry) if move.entry else ""
    return SMALL + dotted(entry, f"<t:{move.at}:R>", markdown(move.actor) if move.actor else "")


def _turns(view: HistoryView) -> list[Button]:
    buttons = []
    if view.newer:
        buttons.append(Button(msg("Previous"), TurnHistory(view.object, *view.newer, back=False)))
    if view.older:
        buttons.append(Button(msg("Next"), TurnHistory(view.object, *view.older, back=True)))
    return buttons
