"""Names, stats and dice as people type them, and as an earlier release may have stored them."""

import json

AXE = "<:axe:123456789012345678>"


async def saved(gm):
    return json.loads((await (await gm("campaign export")).files())["saltmarsh.json"])


async def stats(gm, place=0):
    return [(stat["name"], stat["value"]) for stat in (await saved(gm))["objects"][place]["stats"]]


async def imported(game, export):
    """The GM and Mira, in the channel where it now plays."""
    channel = game.guild.create_text_channel("again")
    gm = game.gm.at(channel)
    answer = await gm("campaign import", file=("old.json", json.dumps(export).encode()))
    assert "damaged" not in answer.text
    return gm, game.mira.at(channel)


async def test_a_pasted_sheet_is_stored_as_its_names_and_numbers(game):
    pasted = "**Stats:**\r\n• Agility - 3\r\n2. **Lore:** ２, Luck (-1)\r\n力量3敏捷2\r\n+2 Careful"
    await game.mira.submit(await game.mira("object edit"), stats=pasted)
    wanted = [("Agility", 3), ("Lore", 2), ("Luck", -1), ("力量", 3), ("敏捷", 2), ("Careful", 2)]
    assert await stats(game.gm) == wanted
    refused = await game.mira.submit(await game.mira("object edit"), stats="Agility 4\nHP: 7 / 10")
    assert refused.refused("line 2", "HP: 7 / 10", "one number")
    assert await stats(game.gm) == wanted


async def test_one_stat_is_set_by_any_spelling_of_its_name(game):
    for value, name in enumerate(["- **İrade:**", "irade", "IRADE", "ırade"]):
        await game.mira("object stat", name=name, value=value)
        assert await stats(game.gm) == [("İrade", value)]
    assert (await game.mira("object stat", name="Level 2 spells", value=1)).refused("quotes")
    await game.mira("object stat", name='"Level 2 spells"', value=1)
    await game.mira("object stat", name="level 2 spells", value=2)
    assert await stats(game.gm) == [("İrade", 3), ("Level 2 spells", 2)]


async def test_a_near_miss_of_a_stat_asks_which_was_meant(game):
    await game.mira("object stat", name="Lore", value=1)
    asked = await game.mira("object stat", name="Lroe", value=2)
    assert asked.private and await stats(game.gm) == [("Lore", 1)]
    await game.mira.click(asked, "Lore")
    await game.mira.click(await game.mira("object stat", name="Love", value=3), "Add a new stat")
    assert await stats(game.gm) == [("Lore", 2), ("Love", 3)]


async def test_an_object_has_one_name_on_any_keyboard(game):
    await game.mira("object create", name=f"İpek {AXE}")
    assert (await game.jonas("object create", name="ipek :axe:")).refused("already")
    assert "İpek :axe:" in (await game.jonas("object show", object=f"ıpek {AXE}")).text


async def test_an_odd_old_sheet_passes_through_the_form_unchanged(game):
    names = ["Agility -", "STR 3 DEX", "Level 2 spells", "İrade", "irade", AXE]
    export = await saved(game.gm)
    export["objects"][0] |= {"name": AXE, "descriptions": [AXE], "stats": [{"name": n, "value": 3} for n in names]}
    gm, mira = await imported(game, export)
    before = (await saved(gm))["objects"][0]
    form = await mira("object edit")
    await mira.submit(form, stats=form.form["stats"]["value"] + "\r\nWit 1")
    after = (await saved(gm))["objects"][0]
    assert after["stats"].pop()["name"] == "Wit"
    assert after | {"version": 0} == before | {"version": 0}
    await mira("object stat", name="irade", value=5)
    assert (await mira("object stat", name="ırade", value=6)).refused("more than one")
    assert (await stats(gm))[3:5] == [("İrade", 3), ("irade", 5)]


async def test_an_old_roll_in_notation_that_is_now_refused_still_shows(game):
    game.dice(4, 5)
    await game.mira("roll", dice="２ｗ６", what="Old")
    export = await saved(game.gm)
    export["rolls"][0]["terms"]["dice"] = export["rolls"][0]["result"]["read"] = "2d6>=8"
    _, mira = await imported(game, export)
    history = await mira("history")
    card = await mira.pick(history, *next(iter(history.menus.values())))
    assert "2d6>=8" in card.text and "[4] [5]" in card.text
    assert (await mira("roll", dice="2d6>=8")).refused("/gbb")


async def test_old_objects_whose_names_now_fold_alike_play_on_apart(game):
    export = await saved(game.gm)
    export["objects"][0]["name"], export["objects"][1]["name"] = "İpek", "ipek"
    gm, _ = await imported(game, export)
    await gm("gm karma", object="ipek", amount=2)
    await gm("object kill", object="İpek")
    assert [(obj["state"], obj["karma"]) for obj in (await saved(gm))["objects"]] == [("dead", 0), ("alive", 2)]
    await gm("undo")
    assert (await gm.submit(await gm("object edit", object="İpek"), name="Ipek")).refused("already")
    assert [(obj["name"], obj["state"]) for obj in (await saved(gm))["objects"]] == [
        ("İpek", "alive"),
        ("ipek", "alive"),
    ]


async def test_an_old_task_that_names_an_emoji_imports(game):
    await game.mira("object stat", name="Axe", value=1)
    await game.gm("task tasc", what="Chop", object="Ada", skill="Axe")
    export = await saved(game.gm)
    export["tasks"][0]["terms"]["skill"] = AXE
    gm, _ = await imported(game, export)
    assert (await saved(gm))["tasks"][0]["terms"]["skill"] == AXE
