"""Where adventures come from: the bot's own, a file, and whatever other features keep."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

import discord

from bot.adventures import work
from bot.chat.call import Call
from bot.chat.commands import Suggestions
from bot.chat.suggestions import best
from bot.jobs import uploads
from core.adventures import files
from core.adventures.format import Adventure
from core.basics.refusal import Refusal
from core.basics.text import fold, matching
from core.basics.words import listed, msg
from core.engine import names
from core.games import GAMES


class Source(NamedTuple):
    names: Callable[[Call], Awaitable[list[str]]]
    called: Callable[[Call, str], Awaitable[Adventure | None]]


SOURCES: list[Source] = []  # these go before the bot's own


async def suggest(call: Call, typed: str) -> Suggestions:
    own = await _own_names(call)
    taken = set(map(fold, own))
    ours = [(_label(each), each.name) for each in files.shipped().values() if fold(each.name) not in taken]
    return best(typed, [*ours, *((name, name) for name in own)])


async def called(call: Call, typed: str) -> Adventure:
    """Discord's clients sometimes send a suggestion's label in place of its value."""
    for source in SOURCES:
        if adventure := await source.called(call, typed):
            return adventure
    ours = files.shipped().values()
    for adventure in matching(typed, ((name, each) for each in ours for name in (each.name, _label(each)))):
        return adventure
    titles = [each.name for each in ours]
    missing = msg("There is no adventure called “{name}”.", name=names.quoted(typed))
    advice = msg("Pick one of these: {names}. Or attach a file.", names=listed(titles))
    raise names.unknown(missing, typed, [*titles, *await _own_names(call)], advice)


def shipped(key: str) -> Adventure:
    if key not in files.shipped():
        raise Refusal(msg("That adventure no longer comes with the bot. /play shows those that do."))
    return files.shipped()[key]


async def uploaded(call: Call, file: discord.Attachment | None) -> Adventure:
    if file is None:
        raise Refusal(msg("No file came with that. Attach an adventure file."))
    return await uploads.read_small(call, file, files.LARGEST_FILE, work.read, uploads.MANY_SHEETS)


async def for_a_new_campaign(call: Call, file: discord.Attachment | None) -> Adventure:
    """Nothing is read for someone who could not start one here."""
    async with call.keeper.claiming(call.visit):
        pass
    return await uploaded(call, file)


async def _own_names(call: Call) -> list[str]:
    return [name for source in SOURCES for name in await source.names(call)]


def _label(adventure: Adventure) -> str:
    return f"{adventure.name} ({GAMES[adventure.game].TITLE})"
