import pytest

from tests.play.test_reshaping import answer, end


@pytest.mark.parametrize("move", ["Split", "Merge", "Disband", "Kill"])
async def test_a_fighter_that_leaves_play_leaves_the_battle_once_the_gm_agrees(game, move):
    await game.mira("object join", group="Crew")
    await game.gm("battle start")
    await game.gm("battle add", object="Crew")
    asked = await end(game, move, "Crew")
    assert asked.refused("battle") and "Crew" in (await game.gm("battle show")).text
    await answer(game, asked, move)
    assert "Crew" not in (await game.gm("battle show")).text


async def test_a_group_that_the_gm_made_fights_on_its_members_side(game):
    await game.gm("object create", name="Party", group=True)
    await game.mira("object join", group="Party")
    await game.gm("battle start")
    game.dice(6, 6, 1, 2)
    await game.gm("battle add", object="Orc")
    defence = await game.gm.pick(await game.gm("battle add", object="Party"), "Party")
    assert "Roll" in defence.buttons and game.mira.id in defence.pinged
