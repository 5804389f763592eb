"""The jobs that read or write the whole of a campaign's history."""

import asyncio

from tests.wire.loopback import Upload

FILES_ARRIVE = 1.0  # seconds of quiet, after which the last of a job's files is taken to have come
CLEARED = 8  # seconds in which a deleted campaign's rows are taken to have gone


async def export(t):
    return await t.slash(t.gm, "campaign export")


async def import_(t, exported):
    """Into the spare channel."""
    parts = [Upload(name, data) for name, data in sorted(exported.files.items()) if ".json" in name]
    return await t.slash(t.gm, "campaign import", where=t.seats.spare, **as_options(parts))


def as_options(parts):
    return {f"part{number}" if number > 1 else "file": part for number, part in enumerate(parts, 1)}


async def delete_and_clear(t):
    """What was imported."""
    warning = await t.gm.slash(t.seats.spare, "campaign delete")
    await t.press(t.gm, warning, "delete")
    await asyncio.sleep(CLEARED)


async def reveal(t):
    return await t.slash(t.gm, "fair reveal")


async def audit(t):
    return await t.press(t.player, await t.player.slash(t.seats.channel, "fair show"), "audit")


async def story(t):
    return await t.press(t.player, await t.player.slash(t.seats.channel, "recap"), "story_file")


async def all_of_them(t):
    await story(t)
    exported = await export(t)
    await t.discord.settle(FILES_ARRIVE)
    await import_(t, exported)
    await delete_and_clear(t)
    await reveal(t)
    await t.discord.settle(FILES_ARRIVE)
    await audit(t)
    await t.discord.settle(FILES_ARRIVE)
