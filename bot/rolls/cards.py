"""A roll's card, and the lines that stand for it on other cards."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.chat.card import Block, Button, Card, Divider, Menu, Row, Tone
from bot.chat.dice import as_text
from bot.chat.words import Markdown, bold, dotted, markdown, plain, say
from bot.rolls.choices import choice_rows, notes, prompt
from bot.rolls.controls import Again, Alone, Choose, Hurt, Reveal, Settle
from bot.rolls.packed_terms import pack
from bot.rolls.wording import WORDINGS
from bot.todo.cards import Item
from bot.todo.controls import Open
from core.basics.words import Message, listed, msg, plural
from core.rolls.records import Roll
from core.rolls.views import BlindView, Outcome, RollView, Title

SMALL = "-# "
SETTERS = {
    "gm": msg("terms set by the GM"),
    "player": msg("terms set by the player"),
    "context": msg("terms set beforehand"),
}


class Worded(NamedTuple):
    verdict: str
    tone: Tone
    working: list[str]
    small_print: list[str]  # what the game puts after its last full-sized line


def roll(view: RollView, more_buttons: Iterable[Button]) -> Card:
    """What happened, then the small print, then whose move it is. Private while the roll is secret."""
    if view.void:
        return _void(view)
    outcome = view.outcome
    verdict, tone, working, small_print = worded(outcome)
    blocks: list[Block] = [
        heading(outcome.title),
        f"## {verdict}",
        *working,
        *aftermath(outcome),
        *_notes(view),
        *small_print,
        *_footer(view),
        *_unseen(view),
    ]
    if view.asked:
        question = say("{player}: {question}", player=view.asked.who, question=prompt(view.asked.choice))
        blocks += [Divider(), question, *notes(view.asked.choice), *_choice_rows(view)]
    if buttons := [*_buttons(view), *more_buttons]:
        blocks.append(buttons)
    return Card(blocks, tone, private=view.secret)


def blind(view: BlindView) -> Card:
    if view.gm is None:
        return Card([heading(view.title), f"## {say('Void')}", say("This blind roll no longer counts.")])
    blocks: list[Block] = [
        heading(view.title),
        f"## {say('Blind roll')}",
        say("Only {gm} sees the dice, and makes any choices.", gm=view.gm),
        _secret_buttons(view.title.id),
    ]
    return Card(blocks, Tone.WAITING)


def todo_item(view: RollView) -> Item:
    """It has one row, so a choice that needs more is opened in a card of its own."""
    title, card = view.outcome.title, Button(msg("Open"), Open(Roll.KIND, view.outcome.title.id))
    question = view.asked.choice.prompt if view.asked else msg("not yet revealed")
    line = say("{roll}: {question}", roll=heading(title), question=question)
    for_the_gm = [Button(msg("Settle"), Settle(Roll.KIND, title.id, view.version)), card]
    if view.secret:
        return Item(line, _secret_buttons(title.id), for_the_gm)
    rows = _choice_rows(view)
    if len(rows) == 1 and isinstance(rows[0], Menu):
        return Item(line, rows[0], for_the_gm)
    buttons = [button for row in rows if isinstance(row, list) for button in row]
    must_open = len(rows) > 1 and not any(button.main for button in buttons)
    return Item(line, [*buttons, card._replace(main=must_open)], for_the_gm)


def heading(title: Title) -> Markdown:
    """With no object, only what the roll is for is bold: `packing.what_of` reads it back."""
    return bold(listed([title.name, title.what], " · ")) if title.name or title.what else markdown(title.game)


def number(id: int) -> Message:
    """Secret rolls have a run of their own, and showing their number would say how many there are."""
    return msg("Roll {number}", number=id) if id > 0 else msg("Secret roll")


def worded(outcome: Outcome) -> Worded:
    wording = WORDINGS[outcome.result.system]
    verdict, tone = wording.headline(outcome.result, outcome.verdict)
    working, small_print = wording.working(outcome.result, outcome.names, outcome.for_task), list[str]()
    while working and working[-1].startswith(SMALL):
        small_print.insert(0, working.pop())
    return Worded(verdict, tone, working, small_print)


def in_line(lines: Iterable[str]) -> Markdown:
    """Lines of a card as one, with the dice written out."""
    return as_text(dotted(*(line.removeprefix(SMALL).removeprefix("> ") for line in lines)))


def aftermath(outcome: Outcome) -> list[str]:
    """What came of it in the story."""
    story = WORDINGS[outcome.result.system].story(outcome.result, outcome.names)
    return [plain(outcome.stake), *story] if outcome.stake else story


def _void(view: RollView) -> Card:
    title, was = view.outcome.title, worded(view.outcome)
    if view.called_off:
        lines = [f"## {say('Called off')}", say("Play moved on without it.")]
    else:
        lines = [f"## {say('Void')}", say("The GM undid this roll."), SMALL + in_line([was.verdict, *was.working])]
    return Card([heading(title), *lines, SMALL + markdown(number(title.id))], private=view.secret)


def _notes(view: RollView) -> list[str]:
    lines: list[str] = [markdown(sentence) for sentence in view.told]
    return [*lines, say("Its effects wait for the reveal.")] if view.holds_back else lines


def _unseen(view: RollView) -> list[str]:
    """So that nobody can roll in secret until they like the dice, and show only those."""
    throws, undone = view.unseen
    if not throws:
        return []
    player, for_task = view.roller, view.outcome.for_task
    whose = say("by {player} or for this task", player=player) if for_task else say("by {player}", player=player)
    return [
        say("Secret throws still unseen when this was revealed: {throws}", throws=bold(str(throws))),
        SMALL + dotted(whose, markdown(plural("{count} undone", "{count} undone", undone)) if undone else ""),
    ]


def _footer(view: RollView) -> list[str]:
    source = markdown(SETTERS[view.set_by]) if view.set_by else say("rolled by {player}", player=view.roller)
    if view.unstored:
        return [SMALL + dotted(say("Not stored"), source)]
    lines = [SMALL + dotted(markdown(number(view.outcome.title.id)), source)]
    if view.by_gm:
        lines.append(SMALL + say("the GM acted for the player"))
    if view.secret:
        lines.append(SMALL + say("hidden from the table"))
    return lines


def _choice_rows(view: RollView) -> list[Row]:
    if view.asked is None:
        return []
    if view.unstored is None:
        return choice_rows(view.asked.choice, lambda key: Choose(view.outcome.title.id, view.version, key))
    account, terms, faces = view.unstored
    packed, thrown = str(pack(terms)), ".".join(map(str, faces))
    return choice_rows(view.asked.choice, lambda key: Alone(account, packed, thrown, key))


def _buttons(view: RollView) -> list[Button]:
    id, buttons = view.outcome.title.id, []
    if view.secret and not view.unstored:
        buttons.append(Button(msg("Reveal"), Reveal(id)))
    if view.may_hurt:
        buttons.append(Button(msg("Add damage"), Hurt(id)))
    if view.again and (packed := pack(view.again)):
        buttons.append(Button(msg("Roll again"), Again(packed, view.secret)))
    return buttons


def _secret_buttons(id: int) -> list[Button]:
    return [Button(msg("Peek"), Open(Roll.KIND, id)), Button(msg("Reveal"), Reveal(id))]
