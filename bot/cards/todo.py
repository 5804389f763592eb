"""What is waiting, and on whom."""

from bot.cards import battles, rolls, tasks
from bot.cards.card import Button, Card, Menu, Row, Tone, action, pings
from bot.cards.pages import page_of
from bot.cards.words import mention, plain
from core.draft import Draft
from core.records import Battle, Object, Roll, Task
from core.secrecy import TABLE
from core.views.battles import battle_mover
from core.views.waiting import Wait, waits


def todo(draft: Draft, page: int = 0) -> Card:
    waiting = waits(draft)
    if not waiting:
        return Card(["Nothing is waiting on you."], private=True)
    listed = page_of(waiting, page, 5, action(draft, "todo"), lambda wait: [_line(draft, wait), _row(draft, wait)])
    return Card(["### Waiting", *listed], Tone.WAITING, private=True)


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
        line += ", needs terms" if record.state == "proposed" else ""
    elif isinstance(record, Roll):
        line = f"{rolls.heading(record)}: {plain(wait.choice.prompt) if wait.choice else 'not yet revealed'}"
    elif wait.fallen:
        line = f"**Battle**: the fate of {plain(draft.get(Object, wait.fallen.object).name_for(draft.viewer))}"
    else:
        line = f"**Battle**: {plain(draft.get(Object, record.reeling or record.up or 0).name_for(draft.viewer))}'s move"
    return line if wait.person == draft.me else f"{line}\n-# Waiting on {mention(draft, wait.person)}"


def _row(draft: Draft, wait: Wait) -> Row:
    """One row each, so that a page stays within Discord's count of components."""
    record = wait.record
    card = Button("Open", action(draft, "open", record.KIND, record.id))
    if isinstance(record, Battle) and wait.fallen:
        fate = battles.fate_button(draft, record, draft.get(Object, wait.fallen.object), [wait.fallen])
        return [fate] if wait.person == draft.me else [fate, _nudge(draft, wait)]
    if wait.person != draft.me:
        settle = action(draft, "pass", record.id, record.version)
        if not isinstance(record, Battle):
            settle = action(draft, "settle", record.KIND, record.id, record.version)
        return [_nudge(draft, wait), Button("Settle", settle), card]
    if isinstance(record, Task):
        roll = Button("Roll", action(draft, "roll", record.id, record.version), main=True)
        return [roll, card] if record.state == "open" else [card._replace(label="Set terms", main=True)]
    if isinstance(record, Battle):
        mover = battle_mover(draft, record)
        return battles.turn_rows(draft, record, mover)[0] if mover and not record.reeling else [card]
    if record.audience != TABLE:
        return [card._replace(label="Peek"), Button("Reveal", action(draft, "reveal", record.id))]
    rows = rolls.rows_for(draft, record, wait.choice) if wait.choice else []
    if len(rows) == 1 and isinstance(rows[0], Menu):
        return rows[0]
    return [*(button for row in rows if isinstance(row, list) for button in row), card._replace(main=len(rows) > 1)]


def _nudge(draft: Draft, wait: Wait) -> Button:
    place = f"{wait.record.KIND}{wait.record.id}.{wait.fallen.object if wait.fallen else ''}"  # keeps the ids apart
    return Button("Nudge", action(draft, "nudge", wait.person, place))
