import pytest


async def answer(game, seen, *labels):
    for label in labels:
        seen = await game.gm.click(seen, label)
    return seen


async def split(game, name, parts, **points):
    return await game.gm.submit(await game.gm("object split", object=name), parts=parts, **points)


async def sheet(game, name):
    return (await game.gm("object show", object=name)).text


async def bar(game, name, what):
    """A complication of a failed TASC roll."""
    game.dice(1, 1, 1, 1)
    roll = await game.gm("tasc", object=name, what=what)
    await game.gm.pick(roll, "No second try")


async def end(game, move, name):
    """Begins to take a group with members out of play, up to the last question."""
    match move:
        case "Split":
            return await answer(game, await split(game, name, "Port\nStarboard"), "Port")
        case "Merge":
            await game.gm("object create", name="Fleet", group=True)
            return await game.gm("object merge", object=name, into="Fleet")
        case "Disband":
            return await game.gm("object disband", group=name)
    return await game.gm("object kill", object=name)


async def test_an_answer_never_passes_to_another_part_when_something_is_made_meanwhile(game):
    await game.mira("damage add", note="Cut")
    asked = await split(game, "Ada", "Arm\nChest")
    await game.jonas("object create", name="Parrot")
    await answer(game, asked, "Chest", "Chest")
    assert "Cut" in (await game.gm("object show", object="Chest")).text


async def test_a_part_with_the_old_name_keeps_its_tasks(game):
    await game.gm("gm karma", object="Ada", amount=3)
    task = await game.gm("task gbb", what="Hide", object="Ada")
    await split(game, "Ada", "ada\nShadow", karma="0,3")
    assert not (await game.mira.click(task, "Roll")).private


@pytest.mark.parametrize("move", ["Split", "Merge", "Disband", "Kill"])
async def test_what_would_be_lost_is_named_first_and_the_player_is_pinged(game, move):
    await game.mira("object join", group="Crew")
    game.dice(6, 6)
    await game.mira("gbb", object="Crew", private=True)
    await game.gm("task gbb", what="Row ashore", object="Crew")
    asked = await end(game, move, "Crew")
    assert asked.refused("Row ashore", "unrevealed") and "Row ashore" in (await game.mira("todo")).text
    done = await answer(game, asked, move)
    assert "Row ashore" in done.text and "unrevealed" in done.text and done.pinged == [game.mira.id]
    assert "unrevealed" not in (await game.jonas("history")).text


async def test_the_end_of_a_hidden_object_pings_nobody(game):
    await game.gm("object create", name="Mask", hidden=True, player=game.jonas)
    await game.gm("gm karma", object="Mask", amount=1)
    merged = await game.gm("object merge", object="Mask", into="Ada")
    assert not merged.private and merged.pinged == []
