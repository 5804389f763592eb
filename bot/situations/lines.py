"""A situation in words."""

from bot.chat.words import bold, markdown, say
from bot.effects.lines import effect_entry
from core.basics.text import clip
from core.basics.words import Words, listed
from core.games.situations import Change, Situation
from core.games.situations.words import worded

SKILL_SHOWN = 30


def entry_lines(situation: Situation) -> list[str]:
    """All but its name."""
    lines: list[str] = [f"*{markdown(situation.story)}*"] if situation.description else []
    if situation.changes:
        lines += [f"-# {say('Changes to the terms')}", *map(_change, situation.changes)]
    if situation.effects:
        lines += [f"-# {say('Points can also buy')}", *map(effect_entry, situation.stock().values())]
    return lines


def gist(situation: Situation) -> Words:
    """For a menu, where there is room for one line."""
    return listed((each.label for each in situation.changes), " · ") if situation.changes else situation.story


def _change(change: Change) -> str:
    if not change.skills:
        return say("{change} on every roll", change=bold(change.shift.label))
    skills = listed(clip(str(worded(skill)), SKILL_SHOWN) for skill in change.skills)
    return say("{change} with {skills}", change=bold(change.shift.label), skills=skills)
