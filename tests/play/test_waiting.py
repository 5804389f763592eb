"""Whatever waits is in the right person's /todo, and they are told."""

from tests.battles.fights import duel, line_up


async def pages(person):
    """All of their /todo."""
    seen = await person("todo")
    text = seen.text
    while "Next" in seen.buttons:
        seen = await person.click(seen, "Next")
        text += seen.text
    return text


async def test_the_last_enemy_falling_names_the_winner_and_calls_the_gm(game):
    await line_up(game, Orc=1, Ada=3)
    game.dice(5, 5)
    won = await game.mira.pick(await game.gm("battle next"), "Orc")
    assert "Won by Ada" in won.text and "round 1" in won.text and won.pinged == [game.gm.id]
    assert "The battle is over" in (await game.gm.click(await game.gm("todo"), "End battle")).text


async def test_an_unwritten_fate_outlasts_the_battle(game):
    tracker = await duel(game, hp=1)
    game.dice(5, 5)
    await game.mira.pick(tracker, "Orc")
    await game.gm("battle end")
    await game.gm("battle start")
    assert "fate of Orc" not in await pages(game.jonas) and "fate of Orc" in await pages(game.gm)
    await game.mira.click(await game.mira("todo"), "Leave it untold")
    assert "fate of Orc" not in await pages(game.mira)


async def test_a_player_is_told_when_their_task_is_declined_or_closed(game):
    assert (await game.gm.click(await game.mira("attempt", what="Fly"), "Decline")).pinged == [game.mira.id]
    await game.gm("task gbb", what="Run")
    assert (await game.gm("task close", task="Run")).pinged == [game.mira.id, game.jonas.id]


async def test_hidden_fighters_are_told_apart_and_named_only_to_those_who_know_them(game):
    for name, player in (("Mask", game.jonas), ("Spy", game.gm), ("Wraith", game.gm)):
        await game.gm("object create", name=name, hidden=True, player=player)
    await line_up(game, Mask=3, Ada=3, Spy=3, Wraith=3)
    tracker = await game.gm("battle show")
    assert list(tracker.menus["Pick a target"]) == ["Ada", "Unknown 2", "Unknown 3"]
    assert f"<@{game.gm.id}>: Unknown" not in tracker.text and str(game.jonas.id) not in tracker.text
    assert "Mask (Unknown)'s move" in await pages(game.jonas) and "move" not in await pages(game.mira)
    known = (await game.gm.click(tracker, "Who is who?")).text
    assert "Spy (Unknown 2)" in known and "Wraith (Unknown 3)" in known
    known = (await game.jonas.click(tracker, "Who is who?")).text
    assert "Mask" in known and "Spy" not in known


async def test_a_newcomer_is_dealt_into_a_task_for_everyone_once(game):
    card, cat = await game.gm("task gbb", what="Run"), game.join("Cat")
    assert (await cat.click(card, "Roll")).refused("no object yet")
    await cat("object create", name="Cleo")
    assert "Cleo · Run" in (await cat.click(card, "Roll")).text
    await cat("object create", name="Dov")
    await cat("object use", object="Dov")
    assert (await cat.click(card, "Roll")).refused("already")
    assert "Undone" in (await game.gm("undo")).text


async def test_a_task_for_everyone_still_waits_while_someone_picks_their_quality(game):
    card = await game.gm("task lucky7", what="Run", difficulty=9)
    await game.mira.click(card, "Roll")
    await game.jonas.click(card, "Roll")
    assert "Everyone has rolled" not in card.text and "Ada, Bram" in card.text


async def test_no_waiting_roll_is_too_old_for_todo(game):
    await game.mira.click(await game.gm("task gbb", what="Listen", object="Ada", blind=True), "Roll")
    for number in range(27):
        game.dice(9)
        await game.mira("tasc", dice="1", what=f"Dig {number}.")
        await game.gm("roll", dice="d6", private=True)
    mine, all_of_it = await pages(game.mira), await pages(game.gm)
    assert all(mine.count(f"Dig {number}.") == all_of_it.count(f"Dig {number}.") == 1 for number in range(27))
    assert all_of_it.count("not yet revealed") == 28 and "Listen" in all_of_it and "Listen" not in mine


async def test_a_roll_with_no_object_waits_in_its_rollers_todo(game):
    cat = game.join("Cat")
    game.dice(9)
    await cat("tasc", dice="1", what="Dig")
    assert "Dig" in await pages(cat) and "Dig" not in await pages(game.mira)


async def test_every_fighter_who_can_shrug_off_a_hit_has_a_control_of_its_own(game):
    names = [f"The Most Honourable Lady {number} of the Very Long Name" for number in range(5)]
    for name in names:
        await game.gm("object create", name=name)
        await game.gm("gm fortune", object=name, amount=1)
    tracker = await line_up(game, Orc=9, **dict.fromkeys(names[:4], 3), **{names[4]: 1})
    for place in range(5):
        while "Orc's turn" not in tracker.text:
            tracker = await game.gm("battle next")
        targets = list(tracker.menus["Pick a target"])
        game.dice(5, 5)
        tracker = await game.gm.pick(tracker, targets[place])
    assert len(tracker.menus["Shrug off"]) == 5
    assert "has 1 HP" in (await game.gm.pick(tracker, list(tracker.menus["Shrug off"])[4])).text


async def test_skipping_a_half_answered_defence_closes_it(game):
    await duel(game, "lucky7")
    asking = await game.mira.click(await game.gm.pick(await game.gm("battle next"), "Ada"), "Roll")
    await game.gm("battle next")
    assert "Which Quality" not in await pages(game.mira)
    assert (await game.mira.pick(asking, "2")).refused("Called off")


async def test_no_second_try_closes_what_is_open_and_the_gm_can_still_set_it(game):
    terms = {"what": "Pick the lock", "skill": "0", "dice": "2"}
    first, second = [await game.gm("task tasc", object="Ada", **terms) for _ in range(2)]
    opposed = await game.gm("task tasc", object="Bram", against="Ada", **terms)
    game.dice(1, 1)
    await game.gm.pick(await game.mira.click(first, "Roll"), "No second try")
    assert (await game.mira.click(second, "Roll")).refused("closed")
    assert (await game.jonas.click(opposed, "Roll")).refused("closed")
    assert (await game.mira("attempt", what="pick the lock")).refused("barred")
    assert not (await game.mira.click(await game.gm("task tasc", object="Ada", **terms), "Roll")).private


async def test_a_crew_member_can_add_damage_for_their_ship(game):
    await game.gm("object create", name="Ship", group=True)
    await game.mira("object join", group="Ship")
    game.dice(1, 2)
    failed = await game.mira.click(await game.gm("task gbb", what="Tack", object="Ship"), "Roll")
    assert (await game.jonas.click(failed, "Add damage")).private
    assert "Torn sail" in (await game.mira.submit(await game.mira.click(failed, "Add damage"), note="Torn sail")).text


async def test_fortune_for_a_dead_object_is_refused_with_the_reason(game):
    game.dice(1, 2)
    roll = await game.mira("lucky7", quality="2", difficulty=10)
    told = await game.mira.submit(await game.mira.click(roll, "Narrate"), narration="Splash")
    await game.gm("object kill", object="Ada")
    assert (await game.gm.click(told, "Award Fortune")).refused("Ada is dead")


async def test_an_undone_share_of_a_task_for_everyone_is_open_to_the_table_again(game):
    await game.jonas.click(await game.gm("task gbb", what="Run"), "Roll")
    card = await game.gm("undo")
    assert "Bram · Run" in (rolled := await game.jonas.click(card, "Roll")).text and not rolled.private
