"""Adventures and their ready-made characters, in campaigns of their own."""

from tests.benchmark.running import ROOT
from tests.benchmark.scenes import scene
from tests.wire.loopback import Upload

WHALE = Upload("whale.toml", (ROOT / "core/adventures/shipped/whale.toml").read_bytes())


async def outside(t, name):
    return await t.press(t.gm, await t.slash(t.gm, "play", where=t.seats.spare, case="no campaign"), name)


async def shelf(t):
    return await t.press(t.gm, await t.slash(t.gm, "prep", where=t.seats.spare, case="a new campaign"), "adventures")


async def delete(t):
    await t.press(t.gm, await t.slash(t.gm, "campaign delete", where=t.seats.spare), "delete", case="a new campaign")


@scene
async def starting_an_adventure(t):
    await outside(t, "adventure_start")
    await t.press(t.player, await t.press(t.gm, await shelf(t), "ready_show"), "ready_take")
    newcomer = t.seats.players[1]
    await t.pick(newcomer, await t.slash(newcomer, "play", where=t.seats.spare, case="a newcomer"), "ready_take")
    await t.press(t.gm, await shelf(t), "ready_withdraw")
    await delete(t)
    await t.submit(t.gm, await outside(t, "adventure_start_file"), file=[WHALE])
    await delete(t)


@scene
async def adding_an_adventure(t):
    await t.slash(t.gm, "campaign start", name="A one-shot", where=t.seats.spare)
    await t.press(t.gm, await shelf(t), "adventure_add")
    await t.slash(t.gm, "undo", where=t.seats.spare, case="an adventure")
    await t.submit(t.gm, await t.press(t.gm, await shelf(t), "adventure_add_file"), file=[WHALE])
    await delete(t)
    await t.press(t.gm, await t.press(t.gm, await t.slash(t.gm, "prep"), "adventures"), "adventure_download")
