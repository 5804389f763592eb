"""/effect ways."""

from bot.chat.card import Reply
from bot.chat.commands import command
from bot.effects.commands import effect
from bot.ways.showing import ways_panel
from core.engine.draft import Draft


@command(effect)
def ways(draft: Draft) -> Reply:
    """See the ways of using a skill, which the GM can change"""
    return ways_panel(draft, 0)
