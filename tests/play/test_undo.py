import pytest

from tests.play.reading import change_terms


async def test_an_undone_roll_is_void_and_its_task_is_open_again(game):
    task = await game.gm("task gbb", what="Leap", object="Ada")
    game.dice(6, 6)
    await game.mira.click(task, "Roll")
    undone = await game.gm("undo")
    assert "Undone by the GM" in undone.text and undone.pinged == [game.mira.id]
    assert "Ada has 0 karma" in (await game.mira("karma")).text
    assert "[6] [6] = 12 against 8, margin +4~~ (void)" in (await game.mira("history")).text
    assert "No rolls yet" in (await game.mira("stats")).text
    assert "Roll 2" in (await game.mira.click(undone, "Roll")).text


async def test_undo_goes_back_one_move_at_a_time_and_names_what_is_in_the_way(game):
    await game.gm("gm karma", object="Ada", amount=2)  # entry 4
    await game.mira("gbb", karma=2)
    assert (await game.gm("undo", entry=4)).refused("entry 5 is in the way")
    await game.gm("undo")
    assert (await game.gm("undo", entry=5)).refused("undone already")
    assert "Ada has 2 karma" in (await game.mira("karma")).text
    await game.gm("undo")
    assert "Ada has 0 karma" in (await game.mira("karma")).text
    assert (await game.gm("undo", entry=99)).refused("no such entry")


async def test_an_undo_that_would_contradict_later_play_is_refused(game):
    await game.gm("task gbb", what="Wait", object="Bram")  # entry 4
    assert (await game.gm("undo", entry=3)).refused("entry 4 is in the way")
    await game.mira("gbb")
    assert (await game.gm("undo", entry=2)).refused("entry 5 is in the way")
    await game.gm("object kill", object="Ada")
    await game.jonas("object create", name="ada")
    assert (await game.gm("undo", entry=6)).refused("entry 7 is in the way", "two objects")


async def test_undoing_a_death_brings_back_points_notes_and_tasks(game):
    await game.gm("gm karma", object="Ada", amount=2)
    await game.mira("damage add", note="Scar")
    task = await game.gm("task gbb", what="Live", object="Ada")
    sheet = (await game.mira("object show")).text
    await game.gm.click(await game.gm("object kill", object="Ada"), "Kill")
    await game.restart()
    await game.gm("undo")
    assert (await game.mira("object show")).text == sheet
    assert "against 8" in (await game.mira.click(task, "Roll")).text


async def test_an_undone_objects_buttons_never_reach_its_successor(game):
    made = await game.mira("object create", name="Mistake")
    await game.gm("undo")
    await game.restart()
    await game.mira("object create", name="Mistake")
    assert (await game.mira.click(made, "Edit")).refused("no longer exists")


async def test_an_undo_never_leaves_a_task_for_everyone_on_two_sets_of_terms(game):
    task = await game.gm("task gbb", what="Climb")
    game.dice(3, 3)
    await game.mira.click(task, "Roll")
    rolled = await game.entries()
    await change_terms(game, task, modifier="2")
    assert (await game.gm("undo", entry=rolled)).refused(f"entry {rolled + 1} is in the way", "different terms")


async def test_an_undo_never_leaves_a_battle_waiting_for_a_finished_roll(game):
    await game.gm("battle start", system="lucky7")
    game.dice(6, 6)
    await game.gm("battle add", object="Ada")
    game.dice(1, 2)
    asked = await game.mira.pick(await game.gm("battle add", object="Orc"), "Orc")
    await game.gm("battle next")
    skipped = await game.entries()
    game.dice(6, 5)
    await game.mira.pick(asked, "2")
    assert (await game.gm("undo", entry=skipped)).refused(f"entry {skipped + 1} is in the way")


async def test_an_object_is_not_unmade_while_its_first_roll_waits(game):
    await game.mira("object create", name="Imp")
    made = await game.entries()
    game.dice(9, 9)
    await game.mira("tasc", dice="2", object="Imp")
    assert (await game.gm("undo", entry=made)).refused("Imp has rolled")
    await game.gm("undo")
    assert "Undone" in (await game.gm("undo", entry=made)).text


async def sheet(game, name="Ada"):
    return (await game.gm("object show", object=name)).text


UNRELATED = [
    ("object stat", {"name": "Lore", "value": 2}, "Lore 2"),
    ("damage add", {"note": "Bruise"}, "Damage: Bruise"),
    ("gm fortune", {"amount": 1}, "1 Fortune Token"),
    ("gm modifier", {"value": 1, "reason": "Rope"}, "+1 Rope"),
]


@pytest.mark.parametrize(("command", "options", "kept"), UNRELATED)
async def test_a_roll_is_undone_past_an_unrelated_change(game, command, options, kept):
    await game.gm("gm modifier", object="Ada", value=-1, reason="Mud")
    await game.mira("damage add", note="Cut")
    start = await sheet(game)
    game.dice(6, 6)
    await game.mira("gbb")
    rolled = await game.entries()
    await game.gm(command, object="Ada", **options)
    await game.gm("undo", entry=rolled)
    await game.restart()
    now = await sheet(game)
    assert "0 karma" in now and "-1 Mud" in now and "Cut" in now and kept in now
    assert (await game.gm("undo", entry=rolled + 2)).refused("can't be undone")
    await game.gm("undo")
    assert await sheet(game) == start


async def test_changes_to_one_sheet_are_undone_in_any_order_back_to_its_making(game):
    for name in ("Grit", "Lore", "Speed"):
        await game.mira("object stat", name=name, value=1)  # entries 4 to 6
    await game.gm("undo", entry=5)
    assert (await sheet(game)).splitlines()[2:] == ["Grit 1", "Speed 1"]
    await game.gm("undo", entry=4)
    assert (await game.gm("undo", entry=2)).refused("entry 6 is in the way")
    await game.gm("undo", entry=6)
    await game.gm("undo", entry=2)
    assert "Ada" not in (await game.gm("object list")).text


async def test_a_real_conflict_says_what_the_other_entry_was(game):
    await game.gm("gm karma", object="Ada", amount=2)  # entry 4
    game.dice(3, 4)
    await game.mira("gbb", karma=1, what="Leap")
    await game.mira("object stat", name="Lore", value=1)
    assert (await game.gm("undo", entry=4)).refused("entry 5 is in the way", "Leap", "spends 1 karma")
    await game.gm("object kill", object="Ada")
    assert (await game.gm("undo", entry=6)).refused("entry 7 is in the way", "Ada is dead")


async def test_an_undo_never_overfills_a_sheet(game):
    await game.gm("gm modifier", object="Ada", value=1, reason="First")
    await game.gm("gm clear", object="Ada")  # entry 5
    for number in range(10):
        await game.gm("gm modifier", object="Ada", value=1, reason=f"Help {number}")
    assert (await game.gm("undo", entry=5)).refused("no room")


async def test_a_bare_undo_passes_over_what_players_did_in_private(game):
    await game.mira("object create", name="Parrot")
    await game.gm("gm karma", object="Bram", amount=1)
    await game.mira("object use", object="Parrot")
    await game.mira("gbb", private=True, what="Squawk")
    undone = await game.gm("undo")
    assert "Bram gains 1 karma" in undone.text and undone.pinged == [game.jonas.id]
    assert "### Parrot" in (await game.mira("object show")).text
    assert "void" not in (await game.mira("history", object="Parrot")).text


async def test_a_bare_undo_takes_the_gms_own_secret_and_tells_nobody(game):
    await game.gm("object create", name="Spy", hidden=True)
    assert (await game.gm("undo")).refused("Spy")


async def test_a_player_is_told_when_their_private_move_is_undone_but_the_table_learns_no_more(game):
    await game.mira("gbb", private=True, what="Steal")
    undone = await game.gm("undo", entry=4)
    assert undone.pinged == [game.mira.id]
    public = str([message.components for message in undone.messages if not message.ephemeral])
    assert not any(word in public for word in ("Steal", "Ada", "roll"))


async def test_both_players_are_told_when_a_gift_is_undone(game):
    await game.gm("object give", object="Ada", player=game.jonas)
    assert sorted((await game.gm("undo")).pinged) == sorted([game.mira.id, game.jonas.id])


async def test_an_undo_does_not_say_whose_a_hidden_object_is(game):
    await game.gm("object create", name="Ghost", hidden=True, player=game.mira)
    await game.gm("gm karma", object="Ghost", amount=1)
    await game.gm("object merge", object="Ghost", into="Bram")
    undone = await game.gm("undo")
    assert undone.pinged == [game.jonas.id] and "Tell them yourself" in undone.text
