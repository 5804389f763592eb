"""The cards of one object's task: proposed, open or ended."""

from collections.abc import Sequence

from bot.chat.card import Block, Button, Card, Colour, Divider, Menu, Pick, Row, Tone, rows_of
from bot.chat.words import bold, say
from bot.rolls.choices import choice_rows
from bot.rolls.controls import Settle
from bot.tasks.controls import (
    ChangeShare,
    ChangeStakes,
    ChangeTerms,
    Decline,
    Manage,
    PointTo,
    RefuseAid,
    RollTask,
    SetLevel,
)
from bot.tasks.lines import ended_lines, heading, odds_lines, small, stakes_lines
from core.basics.text import clip
from core.basics.words import Message, listed, msg, plural
from core.tasks.records import Task
from core.tasks.views import EndedTask, Outline, OwnTask

NOTES_SHOWN = 3
USE_AID = msg("Use a competence or gear")


def table_card(task: OwnTask) -> Card:
    if task.proposed:
        return _card(task, [*_proposal(task), *_answers(task)])
    lines: list[Block] = [*_open(task), say("{player}, your roll.", player=task.waits_on)]
    return _card(task, [*lines, *_roll_rows(task, [manage(task.outline)]), *_aids(task)])


def players_card(task: OwnTask) -> Card:
    if task.proposed:
        return _card(task, _proposal(task))
    return _card(task, [*_open(task), *_roll_rows(task), *_aids(task)])


def gms_card(task: OwnTask) -> Card:
    if task.proposed:
        return table_card(task)
    outline = task.outline
    settle = Button(msg("Settle"), Settle(Task.KIND, outline.id, outline.version))
    if outline.is_share:
        rows = [[Button(msg("Change its terms"), ChangeShare(outline.id, outline.version)), *_refusal(outline), settle]]
    else:
        rows = [[*changes(outline), *_refusal(outline)], [settle, close(outline)]]
    return _card(task, [*_open(task), *_roll_rows(task), *_aids(task), Divider(), *rows])


def spending_card(task: OwnTask) -> Card:
    """For a player who asked to spend points on their share."""
    rows = _roll_rows(task)
    menus = [row._replace(placeholder=msg("Pick how much, and roll")) for row in rows if isinstance(row, Menu)]
    nothing = [say("{name} has nothing to spend on it.", name=task.roller.name)]
    return _card(task, [*odds_lines(task.outlook), *(menus or nothing), rows[0]])


def ended_card(task: EndedTask) -> Card:
    players = [task.player] if task.player else []
    ending = listed([_ending(task), *players], " ")
    return Card(ended_lines(task.label, task.name, task.what, ending), ping=players)


def manage(task: Outline) -> Button:
    return Button(msg("GM…"), Manage(task.number))


def changes(task: Outline) -> list[Button]:
    return [Button(msg("Change terms"), ChangeTerms(task.id, task.version)), *_restaking(task)]


def close(task: Outline) -> Button:
    return Button(msg("Close task"), Decline(task.id, task.version), colour=Colour.RED)


def roll_control(task: OwnTask, boost: str = "") -> RollTask:
    return RollTask(task.outline.id, shown(task.outline, task.stamp), boost)


def shown(task: Outline, stamps: str) -> str:
    return f"{task.version}.{stamps}"


def _card(task: OwnTask, blocks: Sequence[Block]) -> Card:
    return Card([*heading(task.outline, task.roller.name), *blocks], Tone.WAITING, task.secret, ping=[task.waits_on])


def _ending(task: EndedTask) -> Message:
    if task.undone:
        return msg("Undone.")
    if task.state == "rolled":
        return msg("Rolled.")
    return msg("Declined by the GM.") if task.state == "declined" else msg("Closed without a roll.")


def _open(task: OwnTask) -> list[Block]:
    stakes = stakes_lines(task.outline)
    numbers = [*odds_lines(task.outlook), *_damage(task.damage)]
    return [*stakes, Divider(), *numbers] if stakes else [*numbers]


def _roll_rows(task: OwnTask, after: Sequence[Button] = ()) -> list[Row]:
    boosts = task.prospect.boosts
    # A menu has no key, and its id must still differ from the Roll button's.
    rows = choice_rows(boosts, lambda key: roll_control(task, key or "menu")) if boosts else []
    ways = [button for row in rows if isinstance(row, list) for button in row]
    buttons = [Button(msg("Roll"), roll_control(task), main=True), *ways, *after]
    return [buttons, *(row for row in rows if isinstance(row, Menu))]


def _aids(task: OwnTask) -> list[Menu]:
    picks = [Pick(f"+{aid}", aid) for aid in task.aids]
    none = [Pick("+", msg("None of these"))] if task.roller.aid else []
    return [Menu(USE_AID, PointTo(task.outline.id), [*picks, *none])] if picks else []


def _proposal(task: OwnTask) -> list[str]:
    lines = stakes_lines(task.outline)
    if task.suggested:
        lines += odds_lines(task.outlook)
    elif aid := task.outline.terms.pointed_to:
        lines.append(say("With the help of {aid}, for +1", aid=bold(aid)))
    lines += _damage(task.damage)
    standing = [each.label for each in task.prospect.scene.roller.modifiers]
    if standing and not task.suggested:
        lines.append(small(msg("Standing: {modifiers}", modifiers=listed(standing))))
    return [*lines, say("{gm}, set the terms.", gm=task.waits_on)]


def _answers(task: OwnTask) -> list[Row]:
    outline = task.outline
    id, version, terms = outline.id, outline.version, outline.terms
    levels = [Button(label, SetLevel(id, version, level), not task.suggested) for level, label in terms.LEVELS.items()]
    rows = rows_of(levels, 4 if len(levels) > 5 else 5)
    if task.suggested:
        rows.insert(0, [Button(msg("Approve"), SetLevel(id, version, None), colour=Colour.GREEN)])
    others = [Button(msg("Other terms"), ChangeTerms(id, version))] if len(terms.FORM) > 1 else []
    decline = Button(msg("Decline"), Decline(id, version), colour=Colour.RED)
    return [*rows, [*others, *_restaking(outline), *_refusal(outline), decline]]


def _restaking(task: Outline) -> list[Button]:
    return [] if task.in_context else [Button(msg("Change stakes"), ChangeStakes(task.id, task.version))]


def _refusal(task: Outline) -> list[Button]:
    aid = task.terms.pointed_to
    return [Button(msg("Refuse {aid}", aid=clip(aid, 20)), RefuseAid(task.id, task.version))] if aid else []


def _damage(notes: tuple[str, ...]) -> list[str]:
    if not notes:
        return []
    latest, older = listed([clip(note, 100) for note in notes[-NOTES_SHOWN:]], "; "), len(notes) - NOTES_SHOWN
    if older > 0:
        line = plural("Damage: {notes} (and {count} more)", "Damage: {notes} (and {count} more)", older, notes=latest)
    else:
        line = msg("Damage: {notes}", notes=latest)
    return [small(line)]
