"""The commands that take or give a file."""

from typing import Annotated

import discord

from bot.cards.card import Reply
from bot.cards.challenges import challenge_card
from bot.commands import suggest
from bot.commands.campaign import campaign_
from bot.commands.challenges import challenge_
from bot.commands.declare import Opt, command
from bot.replies.call import Call
from bot.transfer import exporting, importing
from core import challenges as challenge_files
from core.moves import challenges
from core.refusal import Refusal
from core.views import names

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
) -> Reply:
    """Start a campaign here from an export, with you as its GM"""
    async with call.keeper.claiming(call.visit):
        parts = [await read_upload(each, importing.LARGEST_PART) for each in (file, part2, part3, part4) if each]
        return await importing.import_(call, b"".join(parts))


@command(challenge_)
async def start(
    call: Call,
    challenge: Annotated[str | None, Opt("One that comes with the bot", suggest=suggest.SHIPPED)] = None,
    file: Annotated[discord.Attachment | None, Opt("Your own, as a TOML file")] = None,
) -> Reply:
    """GM: start a ready-made challenge, or one from a file"""
    await call.play(lambda draft: draft.require_gm("start a challenge"))
    shipped = {plan.name: plan for plan in challenge_files.shipped()}
    advice = f"Pick {' or '.join(shipped)}; attach a file; or write one with /challenge create."
    if (challenge is None) == (file is None):
        raise Refusal(f"Give either a challenge or a file. {advice}")
    if file:
        plan = challenge_files.read(await read_upload(file, challenge_files.LARGEST_FILE))
    else:
        plan = names.pick("challenge called", challenge or "", shipped.items(), advice)
    return await call.play(lambda draft: challenge_card(draft, challenges.start(draft, plan)))


async def read_upload(file: discord.Attachment, largest: int) -> bytes:
    if file.size > largest:
        raise Refusal(f"That file has {file.size:,} bytes, and the limit is {largest:,}.")
    try:
        return await file.read()
    except discord.HTTPException:
        raise Refusal("Discord wouldn't hand over that file. Try attaching it again.") from None
