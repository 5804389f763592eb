"""The card of a task for everyone, which all its players share."""

from bot.chat import words
from bot.chat.card import MENU_SIZE, Button, Card, Menu, Pick, Row, Tone
from bot.chat.words import bold, dotted, markdown, say
from bot.tasks.cards import ENDINGS, change_terms, footer, odds_lines, shown, stakes_lines, title, what_line
from bot.tasks.controls import OpenShare, RollForPlayer, RollShare
from core.basics.text import clip
from core.basics.words import listed, msg
from core.tasks.views import EndedSharedTask, Odds, Roller, SharedTask

EVERYONE = msg("everyone")
ODDS_ROOM = 2000  # characters
MOST_NAMED = 8
MOST_MENTIONED = 100


def shared_card(task: SharedTask) -> Card:
    outline = task.outline
    heading = [title(outline.label, EVERYONE), what_line(outline)]
    odds, stamps = _odds_that_fit(task.odds)
    lines = [*heading, *odds, *stakes_lines(outline), _yet_to_roll(task.waiting), footer(outline)]
    rows = _controls(task, shown(outline, stamps))
    return Card([*lines, *rows], Tone.WAITING, ping=[each.player for each in task.waiting[:MOST_MENTIONED]])


def ended_shared_card(task: EndedSharedTask) -> Card:
    heading = [title(task.label, EVERYONE), markdown(task.what)]
    if task.closed:
        players = task.closed_on[:MOST_MENTIONED]
        ending = dotted(markdown(ENDINGS["closed"]), markdown(listed(players, " ")))
        return Card([*heading, f"-# {ending}"], ping=players)
    if task.choosing:
        return Card([*heading, say("Still choosing how to roll: {names}", names=listed(task.choosing))], Tone.WAITING)
    return Card([*heading, f"-# {say('Everyone has rolled')}"])


def _odds_that_fit(everyones: tuple[Odds, ...]) -> tuple[list[str], str]:
    """The lines, and their stamps. Anyone who is left out sees their own odds when they press Roll."""
    lines: list[str] = []
    stamps = ""
    for odds in everyones:
        prospect, theirs = odds.prospect, odds_lines(odds)
        if prospect.roller is not None:
            theirs.insert(0, bold(clip(prospect.scene.roller.name, 40)))
        if lines and sum(map(words.size, lines + theirs)) > ODDS_ROOM:
            break
        lines += theirs
        stamps += odds.stamp
    return lines, stamps


def _yet_to_roll(waiting: tuple[Roller, ...]) -> str:
    if len(waiting) <= MOST_NAMED:
        names = listed(listed([each.name, each.player], " ") for each in waiting)
        return say("Yet to roll: {players}", players=names)
    players = listed(each.player for each in waiting[:MOST_MENTIONED])
    if len(waiting) > MOST_MENTIONED:
        return say("Yet to roll: {players}, and more", players=players)
    return say("Yet to roll: {players}", players=players)


def _controls(task: SharedTask, seen: str) -> list[Row]:
    batch = task.outline.number
    buttons = [Button(msg("Roll"), RollShare(batch, seen), main=True)]
    buttons += [Button(way.label, RollShare(batch, seen, way.key)) for way in task.ways]
    if task.spending:  # everyone has a menu of their own
        buttons.append(Button(task.spending, OpenShare(batch)))
    picks = [Pick(str(each.task), each.name) for each in task.waiting[:MENU_SIZE]]
    return [[*buttons, change_terms(task.outline)], Menu(msg("GM: roll for a player"), RollForPlayer(seen), picks)]
