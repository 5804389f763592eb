async def test_history_says_where_the_karma_went(game):
    await game.gm("gm karma", object="Ada", amount=2, reason="bravery")
    game.dice(3, 4)
    await game.mira("gbb", karma=1, what="Leap")
    await game.jonas("gbb")
    history = await game.mira("history", object="Ada")
    told = [line for line in history.text.splitlines()[1:] if not line.startswith("-#")]
    assert told == [
        "Roll 1 · Ada · Leap · Success: [3] [4] +1 karma = 8 against 8, margin +0",
        "Ada spends 1 karma and now has 1.",
        "Ada gains 2 karma (bravery) and now has 2.",
        f"Ada enters play, controlled by <@{game.mira.id}>.",
    ]
    assert "### Success" in (await game.mira.pick(history, "Roll 1 · Ada · Leap")).text


async def test_history_pages_both_ways(game):
    for number in range(22):
        await game.mira("damage add", note=f"Cut {number}.")
    first = await game.mira("history")
    newest = first.text
    second = (await game.mira.click(first, "Next")).text
    last = await game.mira.click(first, "Next")
    assert last.buttons == ["Previous"] and "Saltmarsh begins" in last.text
    assert all((newest + second + last.text).count(f"Cut {number}.") == 1 for number in range(22))
    assert (await game.mira.click(first, "Previous")).text == second
    assert (await game.mira.click(first, "Previous")).text == newest and first.buttons == ["Next"]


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
    await game.gm("object kill", object="Ada")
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
    await game.gm.submit(await game.gm.click(task, "Change terms"), modifier="2")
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
