"""History, a page at a time."""

from bot.chat.card import Block, Button, Card, Menu, Pick, notice
from bot.chat.words import Markdown, dotted, markdown, say
from bot.history.controls import TurnHistory
from bot.rolls.cards import heading, number, summary
from bot.todo.controls import Open
from core.basics.text import clip
from core.basics.words import listed, msg
from core.history.views import HistoryView, Move, Told
from core.rolls.records import Roll
from core.rolls.views import Outcome

LONGEST_ROLL = 600


def history(view: HistoryView) -> Card:
    if not view.moves:
        return notice(say("Nothing has happened yet."))
    title = say("{name}'s history", name=view.name) if view.name else say("History")
    blocks: list[Block] = [f"### {title}"]
    for move in view.moves:
        blocks += [_stamp(move), *map(_line, move.lines)]
    if view.rolls:
        picks = [Pick(str(roll.id), listed([number(roll.id), roll.name, roll.what], " · ")) for roll in view.rolls]
        blocks.append(Menu(msg("Open a roll's card"), Open(Roll.KIND), picks))
    if turns := _turns(view):
        blocks.append(turns)
    return Card(blocks, private=True)


def roll_line(outcome: Outcome) -> str:
    return dotted(markdown(number(outcome.title.id)), heading(outcome.title), summary(outcome))


def marked(line: str, undone: bool, secret: bool) -> str:
    if undone:
        line = say("{line} (void)", line=Markdown(line))
    return say("{line} (secret)", line=Markdown(line)) if secret else line


def _stamp(move: Move) -> str:
    entry = say("Entry {number}", number=move.entry) if move.entry else ""
    return "-# " + dotted(entry, f"<t:{move.at}:R>", markdown(move.actor) if move.actor else "")


def _line(told: Told) -> str:
    line: str = markdown(told.sentence)
    if told.roll:
        line = dotted(say("Revealed") if told.revealed else "", clip(roll_line(told.roll), LONGEST_ROLL).rstrip("\\"))
    return marked(f"~~{line}~~" if told.undone else line, told.undone, told.secret)


def _turns(view: HistoryView) -> list[Button]:
    buttons = []
    if view.newer:
        buttons.append(Button(msg("Previous"), TurnHistory(view.object, *view.newer, back=False)))
    if view.older:
        buttons.append(Button(msg("Next"), TurnHistory(view.object, *view.older, back=True)))
    return buttons
