"""Keeping things for later, and playing them."""

from tests.benchmark.panels import panel
from tests.benchmark.scenes import scene
from tests.benchmark.tour import value_of


async def add(t, kind, **fields):
    """Gives its page."""
    kept = await t.submit(t.gm, await t.pick(t.gm, await t.slash(t.gm, "prep"), "prep_add", kind), **fields)
    return await t.press(t.gm, kept, "prep_item")


async def page(t, name):
    return await t.slash(t.gm, "prep", item=name, case="one item")


@scene
async def a_task_for_later(t):
    await t.press(t.gm, await t.press(t.gm, await t.slash(t.gm, "play", case="as the GM"), "prep"), "prep_back")
    await add(t, "chapter", name="The tower")
    await t.slash(t.gm, "task lucky7", what="Pick the lock", difficulty=13, later=True, case="for later")
    edits = {"prep_edit": {"who": "Ada"}, "prep_notes": {"notes": "Go on"}, "prep_terms": {"quality": "3"}}
    for control, fields in (edits | {"prep_options": {}}).items():
        await t.submit(t.gm, await t.press(t.gm, await page(t, "Pick the lock"), control), **fields)
    await t.pick(t.gm, await page(t, "Pick the lock"), "prep_move", "0")
    listed = await t.slash(t.gm, "prep")
    item = await t.pick(t.gm, listed, "prep_items", value_of(listed, "prep_items", "1. Pick the lock"))
    await t.press(t.gm, item, "prep_play", case="a task")
    await t.slash(t.gm, "task close", task="Pick the lock")
    await panel(t, t.gm, "play_more", "prep_played")
    await t.press(t.gm, await page(t, "The tower"), "prep_remove")


@scene
async def a_fight_and_a_handout(t):
    await t.press(t.gm, await add(t, "handout", name="A letter", text="Come alone."), "prep_play", case="a handout")
    await t.press(t.gm, await add(t, "fight", name="Ambush", enemies="3 Smuggler, 2 hp"), "prep_play", case="a fight")
    await t.slash(t.gm, "battle end")
