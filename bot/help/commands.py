"""/help and /privacy."""

from typing import TYPE_CHECKING, Annotated, Literal

import bot.help.guides  # noqa: F401
from bot.chat.card import Reply
from bot.chat.commands import Opt, command
from bot.help import privacy_cards
from bot.help.cards import help_card, topics
from core.campaign.views import reader
from core.engine.draft import Draft

if TYPE_CHECKING:
    Topic = str
else:
    Topic = Literal[*topics()]


@command(anywhere=True)
def help(draft: Draft, topic: Annotated[Topic | None, Opt("What to learn about")] = None) -> Reply:
    """Learn the game, and what to do first"""
    return help_card(reader(draft), topic)


@command(anywhere=True)
def privacy(draft: Draft) -> Reply:
    """See what is stored about you, or have it erased"""
    return privacy_cards.privacy()
