"""Servers and the people in them."""

from typing import NamedTuple

from tests.benchmark.running import accepted
from tests.wire.loopback import Channel, Member

HEROES = ("Ada", "Bram", "Cleo", "Dov", "Edda")


class Seats(NamedTuple):
    channel: Channel
    spare: Channel  # it has no campaign
    gm: Member
    players: list[Member]


def seat(discord, name):
    guild = discord.guild(name)
    return Seats(guild.channel("play"), guild.channel("spare"), guild.owner, [guild.member(each) for each in HEROES])


async def begin(seats):
    """A new campaign in which the first player has a character. In a reused database both are there already."""
    await seats.gm.slash(seats.channel, "campaign start", name="The Salt Road")
    await seats.players[0].slash(seats.channel, "object create", name=HEROES[0])


async def gbb(seats):
    reply = accepted(await seats.players[0].slash(seats.channel, "gbb", modifier=1))
    if HEROES[0] not in reply.text:
        raise RuntimeError(f"that roll was not by a stored object: {reply.text}")
    return reply
