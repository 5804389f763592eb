"""/play: each of its panels, and that their buttons make the moves."""

import pytest

from core.basics import limits
from tests.play.harness import id_of


async def behind_more(person, label):
    panel = await person("play")
    await person.click(panel, "More…")
    return panel, await person.click(panel, label)


async def test_from_an_empty_channel_to_a_first_roll(server):
    gm, mira = server.gm, server.mira
    panel = await gm("play")
    started = await gm.submit(await gm.click(panel, "Start a campaign"), name="Saltmarsh", system=["gbb"])
    assert "Set a task" in panel.buttons and not started.messages[-1].ephemeral

    hers = await mira.click(started, "Play")
    assert hers.private and "Try something" not in hers.buttons
    await mira.submit(await mira.click(hers, "Create my character"), name="Ada")
    assert "### Ada" in hers.text and "karma" not in hers.text

    await gm("task gbb", what="Climb", object="Ada")
    assert f"<@{mira.id}>" in (await gm("play")).text
    hers = await mira("play")
    server.dice(6, 6)
    assert "Climb" in hers.text
    await mira.click(hers, "Roll")
    assert "Roll" not in hers.buttons and "1 karma" in hers.text
    assert "1 karma" in (await gm("play")).text


async def test_a_player_switches_character_on_the_panel(game):
    await game.mira("object create", name="Mule")
    await game.gm("object create", name="Spy", hidden=True)
    panel, _ = await behind_more(game.mira, "Switch")
    assert list(panel.menus["Act as…"]) == ["Ada", "Mule"]
    await game.mira.pick(panel, "Mule")
    assert "### Mule" in panel.text and "Mule" in (await game.mira("gbb")).text

    panel, _ = await behind_more(game.mira, "Switch")
    menu = id_of(panel, "Act as…")
    assert (await game.mira.press(menu, panel, "2")).refused("isn't yours")
    assert "Spy" not in (await game.mira.press(menu, panel, "4")).text


async def test_the_gm_acts_as_any_object_however_many_there_are(game):
    for number in range(26):
        await game.gm("object create", name=f"Guard {number}", hidden=True)
    panel, _ = await behind_more(game.gm, "Act as…")
    await game.gm.click(panel, "Next")
    await game.gm.pick(panel, "Guard 25")
    assert "### Guard 25" in panel.text and "Guard 25" in (await game.gm.click(panel, "Sheet")).text
    reveal, kill, theirs = id_of(panel, "Reveal"), id_of(panel, "Kill"), await game.mira("help")
    assert "Guard" not in (await game.mira.press(reveal, theirs)).text
    await game.gm.click(panel, "Reveal")
    assert (await game.mira.press(kill, theirs)).refused("Only the GM")
    assert "Reveal" not in panel.buttons and "Guard 25" in (await game.mira("object list")).text
    await game.gm.click(panel, "Kill")
    assert "Guard 25" not in (await game.mira("object list")).text
    assert "Set a task" in panel.buttons


async def test_the_template_reaches_a_new_character_and_an_import(game):
    await game.gm("campaign rules", system="lucky7")
    _, form = await behind_more(game.gm, "Starting stats")
    await game.gm.submit(form, quality="Grit: 3")
    export = await (await game.gm("campaign export")).files()
    await game.gm("campaign end")
    await game.gm("campaign import", file=("saltmarsh.json", export["saltmarsh.json"]))
    cleo = game.join("Cleo")
    assert "Grit" in str((await cleo.click(await cleo("play"), "Create my character")).form)


@pytest.mark.parametrize("system", ["gbb", "lucky7", "tasc"])
async def test_a_crowded_panel_fits_and_every_button_on_it_answers(game, system):
    await game.gm("campaign rules", system=system)
    await game.gm("gm karma", object="Ada", amount=3)
    for number in range(6):
        await game.mira("roll", dice=f"d{number + 2}", what="x" * limits.SENTENCE)
        await game.gm("damage add", object="Ada", note=f"{number}".ljust(limits.SENTENCE, "!"))
        await game.gm("task gbb", object="Ada", what=f"{number}".ljust(limits.SENTENCE, "?"))
        await game.jonas("attempt", what=f"Try {number}")
    for person in (game.mira, game.gm):
        panel = await person("play")
        assert "All that waits" in panel.buttons and ("Try " in panel.text or "???" in panel.text)
        for label in dict.fromkeys(panel.buttons):
            panel = await person("play")
            if label in panel.buttons:
                answer = await person.click(panel, label)
                assert "recognise" not in answer.text and "went wrong" not in answer.text
        await person.click(panel := await person("play"), "More…")
        for label in panel.buttons:
            assert "recognise" not in (await behind_more(person, label))[1].text
