"""/campaign start."""

from typing import Annotated

import discord

from bot.adventures import cards, sources, starting
from bot.campaign import founding
from bot.campaign.commands import campaign_
from bot.chat.call import Call
from bot.chat.card import Reply
from bot.chat.commands import Opt, command
from core.adventures import files
from core.basics import limits
from core.basics.refusal import Refusal
from core.basics.words import msg
from core.games import Game


@command(campaign_)
async def start(
    call: Call,
    name: Annotated[str | None, Opt("The campaign's name; the adventure's if left out", high=limits.NAME)] = None,
    system: Annotated[Game | None, Opt("Its usual game; all three can always be rolled")] = None,
    adventure: Annotated[str | None, Opt("A ready-made adventure to begin with", suggest=sources.suggest)] = None,
    file: Annotated[discord.Attachment | None, Opt("An adventure of your own, as a TOML file")] = None,
) -> Reply:
    """Start a campaign in this channel, with you as its GM"""
    if file and adventure is not None:
        raise Refusal(msg("Give either an adventure or a file, not both."))
    if file:
        return await starting.start(call, await sources.for_a_new_campaign(call, file), name, system)
    if adventure is not None:
        return await starting.start(call, await sources.called(call, adventure), name, system)
    if name is None:
        return cards.unnamed(files.shipped())
    return await founding.start(call, name, system or "gbb")
