import pytest


async def sheet(game, name):
    return (await game.gm("object show", object=name)).text


async def answer(game, seen, *labels):
    for label in labels:
        seen = await game.gm.click(seen, label)
    return seen


async def split(game, name, parts, **points):
    return await game.gm.submit(await game.gm("object split", object=name), parts=parts, **points)


async def crew(game, name="Crew", karma=0):
    for player in (game.mira, game.jonas):
        await player("object join", group=name)
    if karma:
        await game.gm("gm karma", object=name, amount=karma)


async def test_each_note_of_a_split_goes_where_it_was_sent(game):
    for note in ("Cut hand", "Broken rib", "Cut hand"):
        await game.mira("damage add", note=note)
    asked = await answer(game, await split(game, "Ada", "Arm\nChest"), "Decide one by one", "Arm")
    assert asked.refused("Broken rib")
    done = await answer(game, asked, "Chest", "Nobody: drop")
    assert "Nobody takes on Ada's damage: Cut hand" in done.text
    assert (await sheet(game, "Arm")).splitlines()[2:] == ["Damage: Cut hand"]
    assert (await sheet(game, "Chest")).splitlines()[2:] == ["Damage: Broken rib"]


async def test_an_answer_never_passes_to_another_part_when_something_is_made_meanwhile(game):
    await game.mira("damage add", note="Cut")
    asked = await split(game, "Ada", "Arm\nChest")
    await game.jonas("object create", name="Parrot")
    await answer(game, asked, "Chest", "Chest")
    assert "Cut" in await sheet(game, "Chest")


async def test_a_part_with_the_old_name_goes_on_as_the_object(game):
    await game.gm("gm karma", object="Ada", amount=3)
    task = await game.gm("task gbb", what="Hide", object="Ada")
    await split(game, "Ada", "ada\nShadow", karma="2,1")
    karma = (await game.mira("karma")).text
    assert "Ada has 2 karma" in karma and "Shadow has 1 karma" in karma
    assert "against 8" in (await game.mira.click(task, "Roll")).text


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("2, 2", "never created"),
        ("1 1 1", "more numbers"),
        ("1,000", "isn't a number"),
        ("4, -1", "isn't a number"),
        ("Arm: 1\narm: 2", "twice"),
        ("Head: 3", "can't tell whose"),
        ("Arm 1\nLeg 2", "like “Arm: 2”"),
    ],
)
async def test_shares_that_are_unclear_are_refused(game, typed, reason):
    await game.gm("gm karma", object="Ada", amount=3)
    assert (await split(game, "Ada", "Arm\nLeg", karma=typed)).refused(reason)


@pytest.mark.parametrize("parts", ["- Arm\n- Leg", "1. Arm\r\n\r\n2) Leg", "• Arm\n• Leg"])
async def test_a_lists_marks_are_no_part_of_the_names(game, parts):
    await game.gm("gm karma", object="Ada", amount=3)
    await split(game, "Ada", parts, karma="Leg: ２\nArm: 1")
    assert (await sheet(game, "Leg")).startswith("### Leg\n") and "2 karma" in await sheet(game, "Leg")


async def test_points_that_nobody_takes_are_asked_about_first(game):
    await game.gm("gm karma", object="Ada", amount=3)
    await game.gm("object create", name="Guild", group=True)
    await game.gm("gm fortune", object="Guild", amount=1)
    before = await game.entries()
    assert (await split(game, "Ada", "Arm\nLeg", karma="0 2")).refused("lose 1 karma")
    assert (await game.gm("object merge", object="Ada", into="Bram", karma=4)).refused("never created")
    merging = await game.gm("object merge", object="Ada", into="Bram", karma=1)
    disbanding = await game.gm("object disband", group="Guild")
    assert merging.refused("lose 2 karma") and disbanding.refused("lose 1 Fortune Token")
    assert await game.entries() == before
    await answer(game, merging, "Merge")
    await answer(game, disbanding, "Disband")
    assert "1 karma" in await sheet(game, "Bram") and "disbanded" in await sheet(game, "Guild")


async def bar(game, name, what):
    """A complication of a failed TASC roll."""
    game.dice(1, 1, 1, 1)
    roll = await game.gm("tasc", object=name, what=what)
    await game.gm.pick(roll, "No second try")


async def test_parts_keep_stats_modifiers_bars_and_group(game):
    await crew(game)
    await bar(game, "Ada", "Climb")
    await game.mira("object stat", name="Grit", value=2)
    await game.gm("gm modifier", object="Ada", value=-1, reason="Cursed", lasts="until cleared")
    whole = (await sheet(game, "Ada")).splitlines()[1:]
    assert len(whole) == 5
    await split(game, "Ada", "Arm\nLeg")
    for part in ("Arm", "Leg"):
        assert (await sheet(game, part)).splitlines()[1:] == whole


async def test_a_merge_carries_what_it_can_and_names_the_rest(game):
    await bar(game, "Ada", "Climb")
    await game.gm("gm fortune", object="Ada", amount=1)
    await game.gm("gm modifier", object="Ada", value=-1, reason="Cursed", lasts="until cleared")
    await game.mira("damage add", note="Scar")
    await game.mira("object join", group="Crew")
    for player, name, value in ((game.mira, "Grit", 2), (game.mira, "Lore", 3), (game.jonas, "Grit", 1)):
        await player("object stat", name=name, value=value)
    asked = await game.gm("object merge", object="Ada", into="Bram")
    assert asked.refused("Grit 2", "leave Crew") and "Lore" not in asked.text
    done = await answer(game, asked, "Merge")
    assert "Grit 2" in done.text and "leaves Crew" in done.text
    merged = await sheet(game, "Bram")
    assert all(kept in merged for kept in ("1 Fortune Token", "Grit 1", "Lore 3", "-1 Cursed", "again: Climb", "Scar"))
    assert (await game.mira("gbb", object="Ada")).refused("was merged")


@pytest.mark.parametrize("move", ["Split", "Merge", "Disband", "Kill"])
async def test_tasks_battles_and_held_back_earnings_are_named_before_and_after(game, move):
    await crew(game)
    game.dice(6, 6)
    await game.mira("gbb", object="Crew", private=True)
    await game.gm("task gbb", what="Row ashore", object="Crew")
    await game.gm("battle start")
    await game.gm("battle add", object="Crew")
    await game.gm("object create", name="Fleet", group=True)
    before = await game.entries()
    match move:
        case "Split":
            asked = await answer(game, await split(game, "Crew", "Port\nStarboard"), "Port")
        case "Merge":
            asked = await game.gm("object merge", object="Crew", into="Fleet")
        case "Disband":
            asked = await game.gm("object disband", group="Crew")
        case _:
            asked = await game.gm("object kill", object="Crew")
    assert asked.refused("Row ashore", "leave the battle", "unrevealed roll") and await game.entries() == before
    done = await answer(game, asked, move)
    assert all(words in done.text for words in ("closed: Row ashore", "leaves the battle", "unrevealed roll"))
    assert "unrevealed" not in (await game.jonas("history")).text


async def test_a_split_group_makes_groups_with_its_members(game):
    await crew(game)
    await answer(game, await split(game, "Crew", "Port\nStarboard"), "Decide one by one", "Starboard", "Port")
    assert "Member: Bram" in await sheet(game, "Port") and "Member: Ada" in await sheet(game, "Starboard")
    assert (await game.gm("task gbb", what="Row", object="Port")).pinged == [game.jonas.id]
    assert (await game.mira("gbb", object="Port")).refused("isn't yours")


async def test_a_merged_group_brings_its_members(game):
    await game.mira("object join", group="Crew")
    await game.jonas("object join", group="Fleet")
    await game.gm("object merge", object="Crew", into="Fleet")
    assert (await sheet(game, "Fleet")).splitlines()[2:] == ["Member: Ada", "Member: Bram"]
    await game.gm("object create", name="Raft")
    await answer(game, await game.gm("object merge", object="Fleet", into="Raft"), "Merge")
    assert (await sheet(game, "Raft")).splitlines()[2:] == ["Member: Ada", "Member: Bram"]
    asked = await game.gm("object merge", object="Raft", into="Ada")
    assert asked.refused("in no group: Bram")
    await answer(game, asked, "Merge")
    assert "group" not in await sheet(game, "Ada") + await sheet(game, "Bram")


async def test_a_disbanded_groups_points_go_by_name(game):
    await crew(game, karma=3)
    form = await game.gm("object disband", group="Crew")
    assert form.form["karma"]["value"] == "Ada: 2\nBram: 1"
    await game.gm.submit(form, karma="bram： 2\r\n\r\nAda:1")
    assert "2 karma" in await sheet(game, "Bram") and "1 karma" in await sheet(game, "Ada")


async def test_a_large_crew_can_be_picked_from(game):
    for number in range(10, 37):
        await game.gm("object create", name=f"Sailor {number}")
        await game.gm("object join", group="Crew", object=f"Sailor {number}")
    await game.gm("damage add", note="Scurvy", object="Crew")
    await answer(game, await game.gm("object disband", group="Crew"), "Sailor 30 … Sailor 36", "Sailor 35")
    assert "Scurvy" in await sheet(game, "Sailor 35")
