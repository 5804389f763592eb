"""/library."""

from typing import Annotated

import discord

from bot.chat.call import Call
from bot.chat.card import Reply
from bot.chat.commands import Opt, command
from bot.library import changing, showing
from bot.library.suggestions import ITEM, entry_meant
from core.basics.refusal import Refusal
from core.basics.words import msg
from core.engine.draft import Draft


@command(anywhere=True)
async def library(
    call: Call,
    item: Annotated[str | None, Opt("One to open", suggest=ITEM)] = None,
    file: Annotated[
        discord.Attachment | None, Opt("An adventure, a challenge or a downloaded library, to keep")
    ] = None,
) -> Reply:
    """Your own characters, creatures and adventures, in every campaign and server"""
    if file and item is not None:
        raise Refusal(msg("Give either an item to open or a file to keep."))
    if file:
        return await changing.keep_file(call, file)

    def show(draft: Draft) -> Reply:
        return showing.library(draft) if item is None else showing.item(draft, entry_meant(draft, item).id)

    return await call.keeper.look(call.visit, show)
