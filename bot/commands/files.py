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
from bot.transfer import exporting, importing, uploads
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
        plan = await uploads.read_small(call, file, challenge_files.LARGEST_FILE, challenge_files.read)
    else:
        plan = names.pick("challenge called", challenge or "", shipped.items(), advice)
    return await call.play(lambda draft: challenge_card(draft, challenges.start(draft, plan)))
