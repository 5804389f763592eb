"""History, a page at a time, and what an undo took back."""

from bot.chat import words
from bot.chat.card import Block, Button, Card, Menu, Pick, action
from bot.chat.words import dotted, markdown, mention, plain
from bot.rolls import cards as rolls
from core.basics.text import clip
from core.engine.draft import Draft
from core.engine.events import Line
from core.history.ledger import History
from core.objects.records import Object
from core.rolls.events import AboutARoll
from core.rolls.records import Roll

PAGE = 10


def history(draft: Draft, obj: Object | None, start: tuple[int, int] | None = None, back: bool = True) -> Card:
    """Newest first. Pages are found by key, so the last costs what the first does."""
    found = draft.ask(History(draft.viewer, obj.id if obj else None, start, back, PAGE + 1))
    lines = found[:PAGE] if back else found[:PAGE][::-1]
    if not lines:
        return Card(["Nothing has happened yet."], private=True)
    shown = {
        roll.id: roll
        for roll in draft.many(Roll, {line.event.roll: 0 for line in lines if isinstance(line.event, AboutARoll)})
    }
    blocks: list[Block] = [f"### {plain(obj.name)}'s history" if obj else "### History"]
    for entry in dict.fromkeys(line.entry for line in lines):
        told = [line for line in reversed(lines) if line.entry == entry]
        blocks += [_stamp(draft, told[0]), *(_worded(draft, line, shown) for line in told)]
    turn, more = action(draft, "history", obj.id if obj else ""), len(found) > PAGE
    buttons = []
    if start and (back or more):
        buttons.append(Button("Previous", f"{turn}:{lines[0].entry}:{lines[0].line}:0"))
    if more or not back:
        buttons.append(Button("Next", f"{turn}:{lines[-1].entry}:{lines[-1].line}:1"))
    picks = [
        Pick(str(id), dotted(words.numbered("Roll", id), roll.name, str(roll.what)))
        for id, roll in shown.items()
        if draft.sees(roll.audience)
    ]
    blocks += [Menu("Open a roll's card", action(draft, "open", "roll", ""), picks)] if picks else []
    return Card([*blocks, buttons] if buttons else blocks, private=True)


def roll_line(roll: Roll) -> str:
    return dotted(words.numbered("Roll", roll.id), rolls.heading(roll), rolls.summary(roll))


def _stamp(draft: Draft, line: Line) -> str:
    """Only the GM gets entry numbers. For anyone else, their gaps would count the secrets."""
    actor = mention(draft, line.actor) if line.actor and (draft.is_gm or not line.event.ANONYMOUS) else ""
    return "-# " + dotted(f"Entry {line.entry}" if draft.is_gm else "", f"<t:{line.at}:R>", actor)


def _worded(draft: Draft, line: Line, shown: dict[int, Roll]) -> str:
    event, roll = line.event, shown.get(line.event.roll) if isinstance(line.event, AboutARoll) else None
    text: str = markdown(draft.told(event))
    if roll and event.kind != "chose" and draft.sees(roll.audience):
        text = dotted("Revealed" if event.kind == "roll_revealed" else "", clip(roll_line(roll), 600).rstrip("\\"))
    if line.undone:
        return f"~~{text}~~ (void)"
    return f"{text} (secret)" if event.audience else text
