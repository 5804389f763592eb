"""The card of a task for several objects, which all their players share."""

from collections.abc import Sequence

from bot.chat.card import MENU_SIZE, Block, Button, Card, Divider, Menu, Pick, Tone
from bot.chat.words import bold, markdown, say, size
from bot.tasks.cards import USE_AID, changes, close, manage, shown
from bot.tasks.controls import OpenShare, PickRefusal, PickShare, RollForPlayer, RollShare, SpendOnShare
from bot.tasks.lines import common_lines, ended_lines, heading, odds_lines, stakes_lines
from core.basics.text import clip
from core.basics.words import Mention, listed, msg, plural
from core.tasks.views import Alike, EndedSharedTask, SharedTask

ODDS_ROOM = 1500  # characters
MOST_NAMED = 10
MOST_MENTIONED = 100


def shared_card(task: SharedTask) -> Card:
    blocks, seen = _body(task)
    players = list(dict.fromkeys(each.player for each in task.waiting))
    batch = task.outline.number
    buttons = [Button(msg("Roll"), RollShare(batch, seen), main=True)]
    buttons += [Button(way.label, RollShare(batch, seen, way.key)) for way in task.ways]
    if task.spending:  # everyone has a menu of their own
        buttons.append(Button(task.spending, SpendOnShare(batch)))
    if task.takes_aid:
        buttons.append(Button(USE_AID, OpenShare(batch)))
    buttons.append(manage(task.outline))
    blocks += [_yet_to_roll(players)] if players else []
    blocks += [say("Everyone who joins may roll it. Get a character with `/play`.")] if task.left_open else []
    return Card([*blocks, buttons], Tone.WAITING, ping=players[:MOST_MENTIONED])


def gms_shared_card(task: SharedTask) -> Card:
    blocks, seen = _body(task)
    picks = [Pick(str(each.task), each.name) for each in task.waiting[:MENU_SIZE]]
    if task.left_open:
        blocks.append(say("It stays open for everyone who joins, until you close it."))
    if picks:
        blocks.append(Menu(msg("Roll for one of them"), RollForPlayer(seen), picks))
        blocks.append(Menu(msg("Change the terms for one"), PickShare(), picks))
    if aided := [Pick(f"{each.task}.{each.version}", each.aid, each.name) for each in task.waiting if each.aid]:
        blocks.append(Menu(msg("Refuse a competence or gear"), PickRefusal(), aided[:MENU_SIZE]))
    return Card([*blocks, [*changes(task.outline), close(task.outline)]], Tone.WAITING, private=True)


def ended_shared_card(task: EndedSharedTask) -> Card:
    if task.undone:
        return Card(ended_lines(task.label, "", task.what, msg("Undone.")))
    if task.closed:
        players = list(dict.fromkeys(task.closed_on))[:MOST_MENTIONED]
        ending = msg("Closed, with {players} yet to roll.", players=listed(players)) if players else msg("Closed.")
        return Card(ended_lines(task.label, "", task.what, ending), ping=players)
    if task.choosing:
        choosing = msg("Still choosing how to roll: {names}", names=listed(task.choosing))
        return Card(ended_lines(task.label, "", task.what, choosing), Tone.WAITING)
    return Card(ended_lines(task.label, "", task.what, msg("Everyone has rolled.")))


def _body(task: SharedTask) -> tuple[list[Block], str]:
    """With what its controls must carry to say which odds it shows."""
    outline = task.outline
    odds, stamps = _odds_that_fit(task.odds)
    top = [*heading(outline, msg("for everyone") if task.for_everyone else ""), *stakes_lines(outline)]
    return [*top, Divider(), *odds], shown(outline, stamps)


def _odds_that_fit(groups: Sequence[Alike]) -> tuple[list[str], str]:
    """The lines, and their stamps. Anyone who is left out sees their own odds when they press Roll."""
    common = common_lines([group.outlook for group in groups])
    lines, stamps = [*common], ""
    for group in groups:
        theirs = [_names(group.names)] if group.names else []
        theirs += [line for line in odds_lines(group.outlook) if line not in common]
        if lines != common and sum(map(size, lines + theirs)) > ODDS_ROOM:
            break
        lines += theirs
        stamps += group.stamps
    return lines, stamps


def _names(names: Sequence[str]) -> str:
    if len(names) > MOST_NAMED:
        return bold(plural("{count} object", "All {count} objects", len(names)))
    return markdown(listed(bold(clip(name, 40)) for name in names))


def _yet_to_roll(players: Sequence[Mention]) -> str:
    if len(players) > MOST_MENTIONED:
        return say("Yet to roll: {players}, and more", players=listed(players[:MOST_MENTIONED]))
    return say("Yet to roll: {players}", players=listed(players))
