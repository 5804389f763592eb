"""The cards of one object's task: proposed, open or ended."""

from bot.chat.card import Block, Button, Card, Menu, Row, Tone, rows_of
from bot.chat.words import bold, dotted, markdown, say
from bot.rolls.choices import choice_rows
from bot.rolls.wording import WORDINGS
from bot.tasks.controls import ChangeTerms, Decline, RollTask, SetLevel
from core.basics.text import clip
from core.basics.words import Message, Words, listed, msg, plural
from core.tasks.views import EndedTask, Odds, Outline, OwnTask, Roller

NOTES_SHOWN = 3
ENDINGS = {"rolled": msg("Rolled"), "closed": msg("Closed without a roll"), "declined": msg("Declined by the GM")}


def own_card(task: OwnTask) -> Card:
    blocks = _proposal(task) if task.proposed else _open(task)
    return Card([*_heading(task.outline, task.roller), *blocks], Tone.WAITING, task.secret, ping=[task.waits_on])


def ended_card(task: EndedTask) -> Card:
    players = [task.player] if task.player else []
    ending = markdown(listed([ENDINGS[task.state], *players], " · "))
    return Card([title(task.label, task.name), markdown(task.what), f"-# {ending}"], ping=players)


def title(label: Message, whose: Words) -> str:
    return bold(listed([label, whose], " · "))


def odds_lines(odds: Odds) -> list[str]:
    return WORDINGS[odds.outlook.system].outlook(odds.outlook)


def what_line(task: Outline) -> str:
    return say("{task}, against {rival}", task=task.what, rival=task.rival) if task.rival else markdown(task.what)


def stakes_lines(task: Outline) -> list[str]:
    lines: list[str] = []
    if task.success:
        lines.append(say("Success: {stake}", stake=task.success))
    if task.failure:
        lines.append(say("Failure: {stake}", stake=task.failure))
    return lines


def footer(task: Outline) -> str:
    blind = say("blind: only the GM will see the result") if task.blind else None
    return f"-# {dotted(say('Terms set by the GM'), blind)}"


def change_terms(task: Outline) -> Button:
    return Button(msg("Change terms"), ChangeTerms(task.id, task.version))


def roll_control(task: OwnTask, boost: str = "") -> RollTask:
    return RollTask(task.outline.id, shown(task.outline, task.odds.stamp), boost)


def shown(task: Outline, stamps: str) -> str:
    return f"{task.version}.{stamps}"


def _heading(task: Outline, roller: Roller) -> list[str]:
    return [f"{title(task.label, roller.name)} ({markdown(roller.player)})", what_line(task)]


def _open(task: OwnTask) -> list[Block]:
    prospect = task.odds.prospect
    lines = [*odds_lines(task.odds), *stakes_lines(task.outline), *_damage(task.damage), footer(task.outline)]
    # A menu has no key, and its id must still differ from the Roll button's.
    boosts = choice_rows(prospect.boosts, lambda key: roll_control(task, key or "menu")) if prospect.boosts else []
    ways = [button for row in boosts if isinstance(row, list) for button in row]
    buttons = [Button(msg("Roll"), roll_control(task), main=True), *ways, change_terms(task.outline)]
    return [*lines, buttons, *(row for row in boosts if isinstance(row, Menu))]


def _proposal(task: OwnTask) -> list[Block]:
    prospect = task.odds.prospect
    lines = odds_lines(task.odds) if task.suggested else []
    lines += [*stakes_lines(task.outline), *_damage(task.damage)]
    if standing := [each.label for each in prospect.scene.roller.modifiers]:
        lines.append(f"-# {say('Standing: {modifiers}', modifiers=listed(standing))}")
    lines.append(say("{gm}: set the terms", gm=task.waits_on))
    return [*lines, *_level_rows(task.outline), _answers(task)]


def _level_rows(task: Outline) -> list[Row]:
    levels = task.terms.LEVELS.items()
    buttons = [Button(label, SetLevel(task.id, task.version, level), main=True) for level, label in levels]
    return rows_of(buttons, 4 if len(buttons) > 5 else 5)


def _answers(task: OwnTask) -> list[Button]:
    id, version = task.outline.id, task.outline.version
    buttons = []
    if task.suggested:
        buttons.append(Button(msg("Approve"), SetLevel(id, version, None), main=True))
    if len(task.outline.terms.FORM) > 1:
        buttons.append(Button(msg("Other terms"), ChangeTerms(id, version)))
    return [*buttons, Button(msg("Decline"), Decline(id, version))]


def _damage(notes: tuple[str, ...]) -> list[str]:
    if not notes:
        return []
    latest, older = listed([clip(note, 100) for note in notes[-NOTES_SHOWN:]], "; "), len(notes) - NOTES_SHOWN
    if older > 0:
        line = plural("Damage: {notes} (and {count} more)", "Damage: {notes} (and {count} more)", older, notes=latest)
    else:
        line = msg("Damage: {notes}", notes=latest)
    return [f"-# {markdown(line)}"]
