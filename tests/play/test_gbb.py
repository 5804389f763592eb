"""Good, Better, Best through the bot. Its tasks' rules are in tests/core/test_tasks.py."""

import pytest

from core.rolls.records import Roll
from core.tasks.records import Task
from tests.play.harness import id_of
from tests.play.reading import change_terms, living, stored


async def test_a_first_evening(server):
    gm, mira = server.gm, server.mira
    assert "/campaign start" in (await gm("help")).text
    start = await gm("campaign start", name="Saltmarsh")
    made = await mira.submit(await mira.click(start, "Create my character"), name="Ada", description="Climbs.")
    assert "Ada" in made.text and not made.private

    task = await gm("task gbb", what="Leap the chasm", modifier=1, object="ada", success="She reaches the rope")
    assert "58.3%" in task.text and task.pinged == [mira.id]

    server.dice(6, 6)
    result = await mira.click(task, "Roll")
    assert [message.id for message in result.messages] == [task.messages[0].id]
    assert all(each in result.text for each in ("Ada", "Leap the chasm", "[6] [6]", "13", "She reaches the rope"))
    assert (await living(server, "Ada")).karma == 1


async def test_a_tasks_menu_spends_karma(game):
    await game.gm("gm karma", object="Ada", amount=2)
    task = await game.gm("task gbb", what="Climb", object="Ada")
    assert "72.2%" in task.menus["Spend karma"]["Spend 2 karma and roll"]
    game.dice(3, 3)
    await game.mira.pick(task, "Spend 2 karma and roll")
    assert (await stored(game, Roll))[0].result.success and (await living(game, "Ada")).karma == 0


async def test_karma_after_the_roll_is_its_players_choice_and_outlasts_a_restart(game):
    await game.gm("campaign rules", karma_timing="after")
    await game.gm("gm karma", object="Ada", amount=2)
    game.dice(3, 3)
    pending = await game.mira("gbb")
    assert (await game.jonas.click(pending, "Spend 2 karma")).private
    await game.restart()
    await game.mira.click(pending, "Spend 2 karma")
    assert (await stored(game, Roll))[0].result.success and (await living(game, "Ada")).karma == 0


async def test_standing_modifiers_are_named_and_can_be_cleared(game):
    await game.gm("gm modifier", object="Ada", value=2, reason="High ground")
    await game.gm("gm modifier", object="Ada", value=1, reason="Blessed", lasts="until cleared")
    task = await game.gm("task gbb", what="Shoot", modifier=2, object="Ada")
    assert all(each in task.text for each in ("83.3%", "High ground", "Blessed"))
    assert "High ground" in (await game.mira.click(task, "Roll")).text
    assert await game.gm.suggestions("gm clear", "modifier", object="Ada") == {"Blessed": "Blessed"}
    await game.gm("gm clear", object="Ada", modifier="blessed")
    assert (await living(game, "Ada")).modifiers == ()


async def test_an_attempt_takes_the_gm_one_tap(game):
    await game.mira("damage add", note="Sprained ankle")
    proposal = await game.mira("attempt", what="Jump the fence", failure="She tears her coat")
    assert proposal.pinged == [game.gm.id] and "Sprained ankle" in proposal.text
    assert proposal.buttons[:7] == ["-3", "-2", "-1", "0", "+1", "+2", "+3"]
    task = await game.gm.click(proposal, "-1")
    assert task.pinged == [game.mira.id] and "27.8%" in task.text and proposal.gone

    game.dice(2, 3)
    failed = await game.mira.click(task, "Roll")
    assert (await game.jonas.click(failed, "Add damage")).refused("Ada")
    form = await game.mira.click(failed, "Add damage")
    await game.restart()
    assert "Add damage" not in (await game.mira.submit(form)).buttons
    assert [note.text for note in (await living(game, "Ada")).damage] == ["Sprained ankle", "She tears her coat"]


async def test_without_self_rolls_a_players_roll_is_a_proposal(game):
    await game.gm("campaign rules", self_rolls=False)
    proposal = await game.mira("gbb", modifier=2, what="Pick the lock")
    assert "72.2%" in proposal.text and not await stored(game, Roll)
    await game.mira.click(await game.gm.click(proposal, "Approve"), "Roll")
    assert (await stored(game, Roll))[0].result.modifier == 2


async def test_a_click_on_changed_terms_shows_them_and_does_not_roll(game):
    task = await game.gm("task gbb", what="Swim", modifier=2, object="Ada")
    old = id_of(task, "Roll")
    await change_terms(game, task, modifier="−2")
    assert (await game.mira.press(old, task)).refused("16.7%") and not await stored(game, Roll)


async def test_a_double_click_rolls_once_and_shows_the_stored_result(game):
    await game.gm("gm karma", object="Ada", amount=2)
    task = await game.gm("task gbb", what="Swim", object="Ada")
    menu = id_of(task, "Spend karma")
    game.dice(3, 4)
    await game.mira.press(menu, task, "1")
    assert (await game.mira.press(menu, task, "1")).refused("[3] [4]")
    assert (await living(game, "Ada")).karma == 1


async def test_the_list_of_tasks_pages_and_opens_each(game):
    for number in range(7):
        await game.gm("task gbb", what=f"Chore {number}", object="Ada")
    last = await game.mira.click(await game.mira("task list"), "Next")
    assert "Chore 6" in last.text and "Chore 5" not in last.text
    await game.mira.click(await game.mira.pick(last, "Task 7: Chore 6"), "Roll")
    assert [task.id for task in await stored(game, Task) if task.state == "rolled"] == [7]


@pytest.mark.parametrize("in_campaign", [False, True])
async def test_anyone_can_roll_again_what_no_object_rolled(server, in_campaign):
    if in_campaign:
        await server.gm("campaign start", name="Saltmarsh")
    roll = await server.mira("gbb", modifier=-1, what="Find *it*, 3d6")
    server.dice(2, 2)
    again = await server.jonas.click(roll, "Roll again")
    assert all(each in again.text for each in ("Find *it*, 3d6", "[2] [2]", "-1"))
    assert await server.entries() == (3 if in_campaign else 0)


async def test_one_person_can_try_everything_alone(server):
    start = await server.gm("campaign start", name="Solo")
    await server.gm.submit(await server.gm.click(start, "Create my character"), name="Ada")
    await server.gm.click(await server.gm("task gbb", what="Try it"), "Roll")
    assert [roll.name for roll in await stored(server, Roll)] == ["Ada"]


BAD_INPUT = [
    ("mira", "gbb", {"object": "Nobody"}, "no object called “Nobody”"),
    ("mira", "gbb", {"object": "Bram"}, "Bram isn't yours"),
    ("mira", "gbb", {"karma": 2}, "has 0 karma"),
    ("mira", "gbb", {"object": "Ghost"}, "Ghost is dead"),
    ("mira", "task gbb", {"what": "x"}, "Only the GM"),
    ("mira", "damage add", {"note": "x", "object": "Bram"}, "isn't yours"),
    ("mira", "damage add", {"note": "\u200b"}, "is empty"),
    ("mira", "object create", {"name": " ADA"}, "already an object called Ada"),
    ("mira", "campaign start", {"name": "Again"}, "already has a campaign"),
    ("gm", "gm karma", {"object": "Ada", "amount": -1}, "nothing to take"),
    ("gm", "gm karma", {"object": "Ghost", "amount": 1}, "Ghost is dead"),
    ("gm", "gm modifier", {"object": "Ada", "value": 0, "reason": "x"}, "would change nothing"),
    ("gm", "gm clear", {"object": "Ada"}, "no standing modifiers"),
    ("gm", "damage heal", {"object": "Ada", "note": "x"}, "no damage note"),
    ("gm", "task close", {"task": "99"}, "isn't open"),
    ("gm", "attempt", {"what": "x"}, "Say which object"),
]


async def test_a_bare_roll_never_lands_on_the_gms_passing_enemy(game):
    orc = await game.gm("object create", name="Orc")
    assert "Orc" not in (await game.gm("gbb")).text
    await game.gm.click(orc, "Play as")
    assert "Orc" in (await game.gm("gbb")).text


async def test_bad_input_gets_a_private_reason_and_changes_nothing(game):
    await game.mira("object create", name="Ghost")
    await game.gm("object kill", object="Ghost")
    before = await game.entries()
    for who, command, options, reason in BAD_INPUT:
        assert (await getattr(game, who)(command, **options)).refused(reason)
    elsewhere = game.mira.at(game.guild.create_text_channel("other"))
    assert (await elsewhere("karma")).refused("/campaign start")
    assert await game.entries() == before
