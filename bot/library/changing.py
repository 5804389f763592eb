"""Storing a change to a library, which another process may be changing too."""

from collections.abc import Callable

import discord

from bot.chat.call import Call
from bot.chat.card import Card
from bot.jobs import uploads
from bot.library import cards, files
from bot.storage.keeper import Duplicate
from core.basics.refusal import Refusal
from core.basics.words import msg
from core.engine.draft import Draft
from core.library import keeping
from core.library.keeping import Change

TRIES = 8
BUSY = msg("Your library is being changed from somewhere else, so nothing was done. Try again.")
NO_SERVER = msg("A file can be added only in a server that has this bot. Here you can list, remove and download.")


async def change(call: Call, move: Callable[[Draft], Change]) -> Change:
    """If the library changes between the move and its commit, the move is run again on what is there now."""
    keeper, visit = call.keeper, call.visit
    async with keeper.turn(("library", visit.account)):  # so that a double click is no race
        for _ in range(TRIES):
            made = await keeper.look(visit, move)
            if await keeper.store.libraries.commit(made, visit.id):
                return made
            if await keeper.store.libraries.has_seen(visit.id):
                raise Duplicate
    raise Refusal(BUSY)


async def keep_file(call: Call, file: discord.Attachment) -> Card:
    await _require_welcome(call)
    read, largest = files.reader_for(file.filename)
    items = await uploads.read_small(call, file, largest, read, uploads.MANY_SHEETS)
    return cards.kept((await change(call, lambda draft: keeping.keep(draft, items))).names)


async def _require_welcome(call: Call) -> None:
    """Anyone can reach the bot in a DM, and the host stores things only for the servers that they let in."""
    keeper, visit = call.keeper, call.visit
    if not keeper.door.presence.is_in(visit.guild):
        raise Refusal(NO_SERVER)
    if not await keeper.look(visit, lambda draft: draft.in_campaign):
        await keeper.door.admit(visit.guild, visit.account, has_campaigns=bool(await keeper.listings(visit)))
