"""TASC's ways and opposed tests. As in `scenes`, each leaves the table as it found it."""

from tests.benchmark.mix import WRECK
from tests.benchmark.panels import and_undo, panel
from tests.benchmark.scenes import scene


@scene
async def ways(t):
    gm = t.gm
    await t.slash(gm, "campaign rules", system="tasc", case="the game")
    way = await t.submit(gm, await t.press(gm, await panel(t, gm, "play_more", "ways"), "way_new"), name="By force")
    way = await t.submit(gm, await t.press(gm, way, "way_change"), skills="Mechanics")
    way = await t.submit(gm, await t.press(gm, way, "way_effect"), name="It opens at once")
    await t.press(gm, await t.pick(gm, way, "way_uneffect"), "way_drop")
    listed = await t.press(gm, await t.pick(gm, await t.slash(gm, "effect ways"), "way"), "ways_page")
    await t.press(gm, listed, "ways_general")
    await t.slash(gm, "undo")
    form = await panel(t, gm, "set_opposed")
    has_menus = "rival_picked" in str(form.payload)  # the small campaign's cast only just fits in one
    sides = {"picked": ["Ada"], "rival_picked": [WRECK]} if has_menus else {"named": "Ada", "rival_named": WRECK}
    await and_undo(t, form, what="Tug of war", **sides)
    await t.slash(gm, "campaign rules", system="gbb", case="the game")
