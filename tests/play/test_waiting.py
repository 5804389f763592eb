"""Whatever waits is in the right person's /todo, and they are told."""

from core.rolls.records import Roll
from tests.play.harness import id_of
from tests.play.reading import living, pages, stored


async def test_no_waiting_roll_is_too_old_for_todo(game):
    await game.mira.click(await game.gm("task gbb", what="Listen", object="Ada", blind=True), "Roll")
    for number in range(27):
        game.dice(9)
        await game.mira("tasc", dice="1", what=f"Dig {number}.")
        await game.gm("roll", dice="d6", private=True)
    mine, all_of_it = await pages(game.mira), await pages(game.gm)
    assert all(mine.count(f"Dig {number}.") == all_of_it.count(f"Dig {number}.") == 1 for number in range(27))
    assert "Listen" in all_of_it and "Listen" not in mine


async def test_a_roll_with_no_object_waits_in_its_rollers_todo(game):
    cat = game.join("Cat")
    game.dice(9)
    await cat("tasc", dice="1", what="Dig")
    assert "Dig" in await pages(cat) and "Dig" not in await pages(game.mira)


async def test_a_crew_member_can_add_damage_for_their_ship(game):
    await game.gm("object create", name="Ship", group=True)
    await game.mira("object join", group="Ship")
    game.dice(1, 2)
    failed = await game.mira.click(await game.gm("task gbb", what="Tack", object="Ship"), "Roll")
    assert (await game.jonas.click(failed, "Add damage")).private
    await game.mira.submit(await game.mira.click(failed, "Add damage"), note="Torn sail")
    assert [note.text for note in (await living(game, "Ship")).damage] == ["Torn sail"]


async def test_fortune_for_a_dead_object_is_refused_with_the_reason(game):
    game.dice(1, 2)
    roll = await game.mira("lucky7", quality="2", difficulty=10)
    told = await game.mira.submit(await game.mira.click(roll, "Narrate"), narration="Splash")
    await game.gm("object kill", object="Ada")
    assert (await game.gm.click(told, "Award Fortune")).refused("Ada is dead")


async def test_a_player_is_told_when_their_task_is_declined_or_closed(game):
    assert (await game.gm.click(await game.mira("attempt", what="Fly"), "Decline")).pinged == [game.mira.id]
    await game.gm("task gbb", what="Run")
    assert (await game.gm("task close", task="Run")).pinged == [game.mira.id, game.jonas.id]


async def test_a_newcomer_rolls_a_task_for_everyone_from_their_todo(game):
    card, kim = await game.gm("task gbb", what="Run"), game.join("Kim")
    await kim("object create", name="Cy")
    todo = await kim("todo")
    assert "Run" in todo.text and "41.7%" in todo.text
    await kim.click(todo, "Roll")
    assert [roll.name for roll in await stored(game, Roll)] == ["Cy"]
    assert "Run" not in todo.text and not card.gone


async def test_todo_is_redrawn_after_its_own_buttons(game):
    for what in ("Climb", "Swim"):
        await game.gm("task gbb", what=what, object="Ada")
    todo = await game.mira("todo")
    await game.mira.click(todo, "Roll")
    assert "Climb" not in todo.text and "Swim" in todo.text


async def test_what_holds_the_table_up_comes_before_what_can_wait(game):
    for _ in range(6):
        game.dice(1, 2)
        await game.mira("lucky7", quality="2", difficulty=10, what="Stumble")
    await game.gm("task gbb", what="Climb", object="Ada")
    for person in (game.mira, game.gm):
        text = (await person("todo")).text
        assert text.index("Climb") < text.rindex("###") < text.index("Stumble")


async def test_only_the_gm_nudges(game):
    await game.gm("task gbb", what="Climb", object="Ada")
    todo = await game.gm("todo")
    assert (await game.gm.click(todo, "Nudge")).pinged == [game.mira.id]
    assert (await game.jonas.press(id_of(todo, "Nudge"), await game.jonas("todo"))).refused("GM")


async def test_a_kind_that_has_no_card_is_not_opened(game):
    await game.gm("task gbb", what="Climb", object="Ada")
    todo = await game.mira("todo")
    for kind in ("tally", "campaign", "nothing"):
        assert (await game.mira.press(id_of(todo, "Open").replace(":task:", f":{kind}:"), todo)).refused("no card")
