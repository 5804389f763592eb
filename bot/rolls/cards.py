"""A roll's card, and the lines that stand for it on other cards."""

from collections.abc import Sequence

from bot.chat.card import Block, Button, Card, Menu, Row, Tone
from bot.chat.dice import as_text
from bot.chat.words import Markdown, bold, dotted, markdown, plain, say
from bot.rolls.choices import choice_rows, prompt
from bot.rolls.controls import Again, Alone, Choose, Hurt, Reveal, Settle
from bot.rolls.packing import pack
from bot.rolls.wording import WORDINGS
from bot.todo.cards import Item
from bot.todo.controls import Open
from core.basics.words import Message, listed, msg
from core.rolls.records import Roll
from core.rolls.views import BlindView, Outcome, RollView, Title

SETTERS = {
    "gm": msg("terms set by the GM"),
    "player": msg("terms set by the player"),
    "context": msg("terms set beforehand"),
}


def roll(view: RollView, extras: Sequence[str | Button] = ()) -> Card:
    """Private while the roll is secret. `extras` are lines and buttons from what the roll is part of."""
    if view.void:
        return _void(view)
    outcome = view.outcome
    wording = WORDINGS[outcome.result.system]
    verdict, tone = wording.headline(outcome.result, outcome.verdict)
    blocks: list[Block] = [
        heading(outcome.title),
        f"### {verdict}",
        *wording.working(outcome.result, outcome.names, outcome.for_task),
        *aftermath(outcome),
        *_notes(view),
        *(each for each in extras if isinstance(each, str)),
    ]
    if view.asked:
        blocks.append(say("{player}: {question}", player=view.asked.who, question=prompt(view.asked.choice)))
    blocks += [_footer(view), *_choice_rows(view)]
    if buttons := _buttons(view) + [each for each in extras if isinstance(each, Button)]:
        blocks.append(buttons)
    return Card(blocks, tone, private=view.secret)


def blind(view: BlindView) -> Card:
    if view.gm is None:
        return Card([heading(view.title), f"### {say('Void')}", say("This blind roll no longer counts.")])
    blocks: list[Block] = [
        heading(view.title),
        f"### {say('Rolled blind')}",
        say("Only {gm} can see how it went.", gm=view.gm),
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
    return Item(line, [*buttons, card._replace(main=len(rows) > 1)], for_the_gm)


def heading(title: Title) -> Markdown:
    """With no object, only what the roll is for is bold: `packing.what_of` reads it back."""
    return bold(listed([title.name, title.what], " · ")) if title.name or title.what else markdown(title.game)


def number(id: int) -> Message:
    """Secret rolls have a run of their own, and showing their number would say how many there are."""
    return msg("Roll {number}", number=id) if id > 0 else msg("Secret roll")


def summary(outcome: Outcome) -> Markdown:
    """The verdict and the working, on one line."""
    wording = WORDINGS[outcome.result.system]
    working = wording.working(outcome.result, outcome.names, outcome.for_task)
    verdict, _ = wording.headline(outcome.result, outcome.verdict)
    return as_text(f"{verdict}: {'; '.join(line.removeprefix('-# ') for line in working)}")


def aftermath(outcome: Outcome) -> list[str]:
    """What came of it in the story."""
    story = WORDINGS[outcome.result.system].story(outcome.result, outcome.names)
    return [plain(outcome.stake), *story] if outcome.stake else story


def _void(view: RollView) -> Card:
    if view.called_off:
        lines = [f"### {say('Called off')}", say("Play moved on before it was finished.")]
    else:
        lines = [f"### {say('Void')}", say("Undone by the GM. It was: {result}", result=summary(view.outcome))]
    return Card([heading(view.outcome.title), *lines], private=view.secret)


def _notes(view: RollView) -> list[Markdown]:
    lines = [markdown(sentence) for sentence in view.told]
    if view.holds_back:
        lines.append(say("What it earns or inflicts waits until it is revealed."))
    if view.unseen.throws:
        lines.append(_unseen(view))
    return lines


def _unseen(view: RollView) -> Markdown:
    """So that nobody can roll in secret until they like the dice, and show only those."""
    return say(
        "Other secret throws, by {player} or for the same task, that the table hasn't seen: {throws} ({undone} undone)",
        player=view.roller,
        throws=bold(str(view.unseen.throws)),
        undone=view.unseen.undone,
    )


def _footer(view: RollView) -> str:
    source = markdown(SETTERS[view.set_by]) if view.set_by else say("rolled by {player}", player=view.roller)
    if view.unstored:
        return "-# " + dotted(say("No campaign here, so nothing is stored"), source)
    proxy = say("the GM acted for the player") if view.by_gm else ""
    secrecy = say("hidden from the table") if view.secret else ""
    return "-# " + dotted(markdown(number(view.outcome.title.id)), source, proxy, secrecy)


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
