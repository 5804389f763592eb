from tests.play.strangers import assert_only_the_gm_may, assert_strangers_change_nothing


async def test_only_the_gm_runs_a_challenge(game):
    await game.gm("challenge create", name="Storm")
    await assert_only_the_gm_may(game, "challenge")


async def test_a_stranger_changes_nothing_in_a_challenge(game):
    await game.gm("challenge create", name="Storm")
    await assert_strangers_change_nothing(game, [await game.gm("challenge approach", name="Row", skill="Grit")])
