"""The lines that every card of a task has in common."""

from collections.abc import Sequence

from bot.chat.words import bold, markdown, say, size
from bot.rolls.wording import WORDINGS
from core.basics.words import Message, Words, listed
from core.games.shape import Outlook
from core.tasks.views import Outline

LONGEST_TITLE = 60  # beyond this, large type would fill a phone's screen


def heading(task: Outline, whose: Words) -> list[str]:
    title = f"### {markdown(task.what)}" if size(str(task.what)) <= LONGEST_TITLE else bold(task.what)
    rival = [say("Against {rival}", rival=task.rival)] if task.rival else []
    return [small(task.label, whose), title, *rival]


def ended_lines(label: Message, whose: Words, what: Words, ending: Words) -> list[str]:
    return [small(label, whose), bold(what), markdown(ending)]


def odds_lines(outlook: Outlook) -> list[str]:
    return WORDINGS[outlook.system].outlook(outlook)


def common_lines(outlooks: Sequence[Outlook]) -> list[str]:
    """Of the lines of their odds, those that several can share."""
    if len(outlooks) < 2:
        return []
    first, *others = (WORDINGS[outlook.system].asides(outlook) for outlook in outlooks)
    return [line for line in first if all(line in theirs for theirs in others)]


def stakes_lines(task: Outline) -> list[str]:
    lines = []
    if task.success:
        lines.append(f"✓ {markdown(task.success)}")
    if task.failure:
        lines.append(f"✗ {markdown(task.failure)}")
    if task.blind:
        lines.append(f"-# {say('Blind: only the GM will see the result')}")
    return lines


def small(*parts: Words) -> str:
    return f"-# {markdown(listed(parts, ' · '))}"
