"""Situations, in a TASC campaign of their own."""

from tests.benchmark.scenes import scene
from tests.benchmark.tour import value_of


async def book(t, where):
    return await t.press(t.gm, await t.slash(t.gm, "play", where=where, case="a TASC campaign"), "situations")


@scene
async def situations(t):
    gm, spare = t.gm, t.seats.spare
    await t.slash(gm, "campaign start", name="A dark night", system="tasc", where=spare, case="a TASC campaign")
    await t.slash(gm, "object create", name="Owl", where=spare, case="a TASC campaign")
    await t.slash(gm, "task tasc", what="Hunt", object="Owl", situation="Fire", where=spare, case="in a situation")
    opened = await book(t, spare)
    await t.pick(gm, opened, "sit_drop", value_of(opened, "sit_drop", "Darkness"))
    await t.pick(gm, await book(t, spare), "sit_lift")
    await t.press(gm, await t.pick(gm, await book(t, spare), "sit_read"), "sit_book")
    await t.press(gm, await t.pick(gm, await book(t, spare), "sit_read"), "sit_edit")

    draft = await t.submit(gm, await t.press(gm, await book(t, spare), "sit_new"), name="Fog")
    draft = await t.submit(gm, await t.press(gm, draft, "sit_change"), dice=["-1"])
    draft = await t.submit(gm, await t.press(gm, draft, "sit_effect"), name="Lose the path")
    draft = await t.submit(gm, await t.pick(gm, draft, "sit_part"), dice=["-2"])
    draft = await t.submit(gm, await t.press(gm, draft, "sit_describe"), name="Thick fog")
    await t.pick(gm, draft, "sit_cut")
    await t.press(gm, await t.slash(gm, "campaign delete", where=spare), "delete", case="a new campaign")
