"""What is waiting, and on whom."""

from itertools import islice

from bot.cards import battles, rolls, tasks
from bot.cards.card import Block, Button, Card, Menu, Row, Tone, action, pings
from bot.cards.words import mention, plain
from core.draft import Draft
from core.records import Battle, Challenge, Fighter, Roll, Task
from core.secrecy import TABLE
from core.views.battles import battle_mover, winners
from core.views.odds import ELSEWHERE, prospect
from core.views.todo import Wait, waits

PAGE = 5


def todo(draft: Draft, page: int = 0) -> Card:
    """There is no count of pages, which would take reading everything that waits."""
    found = list(islice(waits(draft), (max(0, page) + 1) * PAGE + 1))
    if not found:
        return Card(["Nothing is waiting on you."], private=True)
    page = max(0, min(page, (len(found) - 1) // PAGE))
    blocks: list[Block] = ["### Waiting"]
    for wait in found[page * PAGE :][:PAGE]:
        blocks += [_line(draft, wait), _row(draft, wait)]
    turns = [Button("Previous", action(draft, "todo", page - 1))] if page else []
    if len(found) > (page + 1) * PAGE:
        turns.append(Button("Next", action(draft, "todo", page + 1)))
    if turns:
        blocks += [f"-# Page {page + 1}", turns]
    return Card(blocks, Tone.WAITING, private=True)


def nudge(draft: Draft, person: int) -> Card:
    """It doesn't say for what, which may be secret."""
    line = f"{mention(draft, person)}, the table is waiting on you."
    return Card(
        [line, [Button("What is waiting", action(draft, "todo", 0), main=True)]],
        Tone.WAITING,
        ping=pings(draft, person),
    )


def _line(draft: Draft, wait: Wait) -> str:
    record = wait.record
    if isinstance(record, Task):
        line = f"**{tasks.title(draft, record)}**: {plain(record.stakes.what)}"
        if record.state == "proposed":
            line += ", needs terms"
        elif wait.person == draft.me:
            line += "".join(f"\n-# {each.removeprefix('-# ')}" for each in tasks.odds_lines(prospect(draft, record)))
    elif isinstance(record, Roll):
        line = f"{rolls.heading(record)}: {plain(wait.choice.prompt) if wait.choice else 'not yet revealed'}"
    elif isinstance(record, Challenge):
        line = f"**{plain(record.plan.name)}**: add an approach, or end it"
    else:
        line = f"**Battle**: {_battle_line(draft, record, wait.fallen)}"
    return line if wait.person == draft.me else f"{line}\n-# Waiting on {mention(draft, wait.person)}"


def _battle_line(draft: Draft, battle: Battle, fallen: Fighter | None) -> str:
    names = battles.names_in(draft, battle, draft.viewer)
    if fallen:
        return f"the fate of {plain(names[fallen.object])}"
    if mover := battle_mover(draft, battle):
        return f"{plain(names[mover.id])}'s move"
    return "add the fighters" if winners(draft, battle) is None else "it is won, so you can end it"


def _row(draft: Draft, wait: Wait) -> Row:
    """One row each, so that a page stays within Discord's count of components."""
    record = wait.record
    if isinstance(record, Challenge):
        return [Button("Open", action(draft, "challenge"))]
    card = Button("Open", action(draft, "open", record.KIND, record.id))
    if isinstance(record, Battle) and wait.fallen:
        buttons = [
            Button("Write fate", action(draft, "fate", record.id, wait.fallen.object), main=True),
            Button("Leave it untold", action(draft, "untold", record.id, wait.fallen.object)),
        ]
        return buttons if wait.person == draft.me else [*buttons, _nudge(draft, wait)]
    if wait.person != draft.me:
        settle = action(draft, "pass", record.id, record.version)
        if not isinstance(record, Battle):
            settle = action(draft, "settle", record.KIND, record.id, record.version)
        return [_nudge(draft, wait), Button("Settle", settle), card]
    if isinstance(record, Task):
        seen = f"{record.version}.{prospect(draft, record).stamp(ELSEWHERE)}"
        roll = Button("Roll", action(draft, "roll", record.id, seen), main=True)
        return [roll, card] if record.state == "open" else [card._replace(label="Set terms", main=True)]
    if isinstance(record, Battle):
        if (mover := battle_mover(draft, record)) and not record.reeling:
            return battles.target_menus(draft, record, mover, battles.names_in(draft, record, draft.viewer))[0]
        won = winners(draft, record) is not None
        return [Button("End battle", action(draft, "peace", record.id), main=True), card] if won else [card]
    if record.audience != TABLE:
        return [card._replace(label="Peek"), Button("Reveal", action(draft, "reveal", record.id))]
    rows = rolls.rows_for(draft, record, wait.choice) if wait.choice else []
    if len(rows) == 1 and isinstance(rows[0], Menu):
        return rows[0]
    return [*(button for row in rows if isinstance(row, list) for button in row), card._replace(main=len(rows) > 1)]


def _nudge(draft: Draft, wait: Wait) -> Button:
    place = f"{wait.record.KIND}{wait.record.id}.{wait.fallen.object if wait.fallen else ''}"  # keeps the ids apart
    return Button("Nudge", action(draft, "nudge", wait.person, place))
