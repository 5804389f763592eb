"""Battles set up through the bot."""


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
