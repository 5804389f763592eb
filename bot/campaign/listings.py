"""Telling a server's campaigns apart, even two of one name."""

import zlib
from datetime import UTC, datetime

import discord

from bot.chat.layout import cut
from bot.chat.words import dotted, size
from bot.storage.directory import Listing
from core.basics.text import fold
from core.basics.words import Message, msg

LABEL = 100
CHANNEL = 20
NAME_SHOWN = 12  # characters of a name that fit in any label


def label(listing: Listing, guild: discord.Guild | None) -> str:
    details = dotted(
        str(_state(listing, guild)), str(msg("last played {day}", day=day(listing.played))), _code(listing)
    )
    return dotted(cut(listing.name, LABEL - size(f" · {details}")), details)


def is_label_of(listing: Listing, typed: str) -> bool:
    """Discord can send a label in place of its value, by which time all but its two ends may have changed."""
    text = fold(typed)
    return text.startswith(fold(listing.name[:NAME_SHOWN])) and text.endswith(fold(f" · {_code(listing)}"))


def day(time: int) -> str:
    return datetime.fromtimestamp(time, UTC).date().isoformat()


def _state(listing: Listing, guild: discord.Guild | None) -> Message:
    if listing.ended:
        return msg("ended")
    found = (guild.get_channel(channel) for channel in listing.channels) if guild else ()
    first = next(filter(None, found), None)
    return msg("running in #{channel}", channel=cut(first.name, CHANNEL)) if first else msg("its channel is gone")


def _code(listing: Listing) -> str:
    return f"{zlib.crc32(str(listing.id).encode()):08x}"[:4]
