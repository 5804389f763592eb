"""Telling a server's campaigns apart, even two of one name."""

import zlib
from datetime import UTC, datetime

import discord

from bot.campaign.controls import DeleteCampaign
from bot.chat.card import Button, Card, Tone, anywhere
from bot.chat.layout import cut
from bot.chat.words import dotted, plain, size
from bot.storage.directory import Listing
from core.basics.text import fold

LABEL = 100
CHANNEL = 20
NAME_SHOWN = 12  # characters of a name that fit in any label


def label(listing: Listing, guild: discord.Guild | None) -> str:
    details = dotted(_state(listing, guild), f"last played {day(listing.played)}", _code(listing))
    return dotted(cut(listing.name, LABEL - size(f" · {details}")), details)


def is_label_of(listing: Listing, typed: str) -> bool:
    """Discord can send a label in place of its value, by which time all but its two ends may have changed."""
    text = fold(typed)
    return text.startswith(fold(listing.name[:NAME_SHOWN])) and text.endswith(fold(f" · {_code(listing)}"))


def day(time: int) -> str:
    return datetime.fromtimestamp(time, UTC).date().isoformat()


def deletion_warning(listing: Listing) -> Card:
    channels = " ".join(f"<#{channel}>" for channel in listing.channels)
    return Card(
        [
            f"### Delete {plain(listing.name)}?",
            "**It has ended.**" if listing.ended else f"**It is still running**, in {channels}.",
            f"It was last played <t:{listing.played}:f>, <t:{listing.played}:R>.",
            f"Its GM is <@{listing.gm}>." if listing.gm else "It has no GM.",
            "Its objects, rolls and history go for good. `/campaign export` saves a copy, and `/campaign end` frees "
            "the channel without losing anything.",
            [Button("Delete", DeleteCampaign(listing.id)), Button("Cancel", anywhere("cancel"), main=True)],
        ],
        Tone.BAD,
        private=True,
    )


def _state(listing: Listing, guild: discord.Guild | None) -> str:
    if listing.ended:
        return "ended"
    found = (guild.get_channel(channel) for channel in listing.channels) if guild else ()
    first = next(filter(None, found), None)
    return f"running in #{cut(first.name, CHANNEL)}" if first else "its channel is gone"


def _code(listing: Listing) -> str:
    return f"{zlib.crc32(str(listing.id).encode()):08x}"[:4]
