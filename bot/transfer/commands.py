"""/campaign export and /campaign import."""

from typing import Annotated

import discord

from bot.campaign.commands import campaign_
from bot.chat.call import Call
from bot.chat.card import Reply
from bot.chat.commands import Opt, command
from bot.transfer import exporting, importing

Part = Annotated[discord.Attachment | None, Opt("The next part, if the export came in parts")]


@command(campaign_)
async def export(call: Call) -> Reply:
    """GM: download the whole campaign, with a readable journal"""
    return await exporting.export(call)


@command(campaign_, "import")
async def import_(
    call: Call,
    file: Annotated[discord.Attachment, Opt("A file from /campaign export")],
    part2: Part = None,
    part3: Part = None,
    part4: Part = None,
    part5: Part = None,
    part6: Part = None,
    part7: Part = None,
    part8: Part = None,
    part9: Part = None,
    part10: Part = None,
) -> Reply:
    """Start a campaign here from an export, with you as its GM"""
    parts = (file, part2, part3, part4, part5, part6, part7, part8, part9, part10)
    return await importing.import_(call, [part for part in parts if part])
