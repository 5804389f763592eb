"""Battles set up through the bot, and where their trackers are."""

import re


async def duel(game, system="gbb", **orc):
    """Ada, then an orc."""
    await game.gm("battle start", system=system)
    game.dice(6, 6)
    await game.gm("battle add", object="Ada")
    game.dice(1, 2)
    return await game.gm("battle add", object="Orc", **orc)


async def line_up(game, **hit_points):
    """In this order."""
    await game.gm("battle start")
    for face, (name, hp) in zip(range(6, 0, -1), hit_points.items(), strict=False):
        game.dice(face, face)
        tracker = await game.gm("battle add", object=name, hp=hp)
    return tracker


def public(game):
    return [message for message in game.channel.history() if not message.flags.ephemeral]


def trackers(game):
    return [message for message in public(game) if re.search("Battle · round|battle is over", str(message.components))]


def tracker_is_last(game):
    return [each.id for each in trackers(game)] == [max(each.id for each in public(game))]
