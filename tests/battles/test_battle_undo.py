from tests.battles.fights import duel


async def test_undoing_a_skipped_turn_brings_back_the_roll_that_it_called_off(game):
    asked = await game.mira.pick(await duel(game, "lucky7"), "Orc")
    await game.gm("battle next")
    assert not asked.menus
    undone = await game.gm("undo")
    game.dice(6, 5)
    assert "[6] [5]" in (await game.mira.pick(undone, "2")).text


async def test_an_undo_never_leaves_a_battle_waiting_for_a_turn_that_was_played(game):
    await game.mira.pick(await duel(game, "lucky7"), "Orc")
    await game.gm("battle next")
    skipped = await game.entries()
    await game.gm("battle next")
    assert (await game.gm("undo", entry=skipped)).refused(str(skipped + 1))
    assert await game.entries() == skipped + 1


async def test_undoing_a_prepared_fight_names_each_enemy_once(game):
    await game.gm.submit(await game.gm.pick(await game.gm("prep"), "Fight"), name="Cellar", enemies="2 Rat")
    await game.gm.click(await game.gm("play"), "Play now")
    undone = await game.gm("undo")
    assert [undone.text.count(name) for name in ("Rat 1", "Rat 2")] == [1, 1]
