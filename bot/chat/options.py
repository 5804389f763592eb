"""Options that several features' commands share."""

from typing import Annotated

import discord

from bot.chat.commands import Opt
from core.basics import limits
from core.basics.refusal import Refusal
from core.basics.words import msg
from core.games import Game

Name = Annotated[str, Opt("Its name", high=limits.NAME)]


System = Annotated[Game | None, Opt("Which game; the campaign's if left out")]


def account(user: discord.User) -> int:
    if user.bot:
        raise Refusal(msg("A bot can't play. Pick a person."))
    return user.id
