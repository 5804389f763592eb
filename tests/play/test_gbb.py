import pytest

from tests.play.harness import id_of


async def test_a_first_evening(server):
    gm, mira = server.gm, server.mira
    assert "/campaign start" in (await gm("help")).text
    start = await gm("campaign start", name="Saltmarsh")
    made = await mira.submit(await mira.click(start, "Create my character"), name="Ada", description="Climbs.")
    assert "Ada" in made.text and not made.private

    task = await gm("task gbb", what="Leap the chasm", modifier=1, object="ada", success="She reaches the rope")
    assert "+1, good for Ada · 58.3%" in task.text
    assert task.pinged == [mira.id]

    server.dice(6, 6)
    result = await mira.click(task, "Roll")
    assert [message.id for message in result.messages] == [task.messages[0].id]
    assert result.text.splitlines() == [
        "Ada · Leap the chasm",
        "### Critical success",
        "[6] [6] +1 task = 13 against 8, margin +5",
        "She reaches the rope",
        "Ada earns 1 karma and now has 1.",
        "-# Roll 1 · terms set by the GM",
    ]
    karma = await mira("karma")
    assert karma.private and "Ada has 1 karma" in karma.text and "+1, a natural 12" in karma.text


async def test_karma_is_declared_before_and_gone_whatever_the_dice_show(game):
    await game.gm("gm karma", object="Ada", amount=3)
    game.dice(1, 2)
    roll = await game.mira("gbb", modifier=3, karma=1)
    assert "### Failure" in roll.text and "+3 modifier +1 karma = 7" in roll.text
    assert "spends 1 karma and now has 2" in roll.text and "terms set by the player" in roll.text

    task = await game.gm("task gbb", what="Climb", object="Ada")
    assert task.menus["Spend karma"]["Spend 2 karma and roll"] == "72.2% success"
    game.dice(3, 3)
    assert "### Success" in (await game.mira.pick(task, "Spend 2 karma and roll")).text
    assert "Ada has 0 karma" in (await game.mira("karma")).text


async def test_karma_cannot_be_spent_on_the_roll_that_earns_it(game):
    game.dice(6, 6)
    assert (await game.mira("gbb", karma=1)).refused("Ada has 0 karma")
    assert "Ada has 0 karma" in (await game.mira("karma")).text


async def test_karma_after_the_roll_offers_exactly_what_is_needed(game):
    await game.gm("campaign rules", karma_timing="after")
    await game.gm("gm karma", object="Ada", amount=2)
    assert (await game.mira("gbb", karma=1)).refused("after the roll")
    game.dice(2, 3)
    assert "### Failure" in (await game.mira("gbb")).text  # 3 short, with only 2

    game.dice(3, 3)
    pending = await game.mira("gbb")
    assert pending.buttons == ["Spend 2 karma", "Accept"]
    assert (await game.jonas.click(pending, "Spend 2 karma")).refused("another player's")
    await game.restart()
    done = await game.mira.click(pending, "Spend 2 karma")
    assert "### Success" in done.text and "now has 0" in done.text


async def test_accepting_a_failure_keeps_the_karma(game):
    await game.gm("campaign rules", karma_timing="after")
    await game.gm("gm karma", object="Ada", amount=1)
    game.dice(3, 4)
    assert "### Failure" in (await game.mira.click(await game.mira("gbb"), "Accept")).text
    assert "Ada has 1 karma" in (await game.mira("karma")).text


async def test_criticals_and_karma_are_separate_rules(game):
    await game.gm("campaign rules", criticals=False)
    game.dice(1, 1)
    roll = await game.mira("gbb")
    assert "### Failure" in roll.text and "earns 1 karma" in roll.text
    await game.gm("campaign rules", criticals=True, karma=False)
    game.dice(1, 1)
    roll = await game.mira("gbb", modifier=3)
    assert "### Critical failure" in roll.text and "karma" not in roll.text
    assert (await game.mira("gbb", karma=1)).refused("without karma")


async def test_standing_modifiers_are_named_held_to_range_and_used_up(game):
    await game.gm("gm modifier", object="Ada", value=2, reason="High ground")
    await game.gm("gm modifier", object="Ada", value=1, reason="Blessed", lasts="until cleared")
    task = await game.gm("task gbb", what="Shoot", modifier=2, object="Ada")
    assert "+3, best for Ada · 83.3%" in task.text and "held to +3" in task.text
    game.dice(2, 3)
    assert "+2 task +2 High ground +1 Blessed (held to +3) = 8" in (await game.mira.click(task, "Roll")).text
    game.dice(2, 3)
    assert "[2] [3] +1 Blessed = 6" in (await game.mira("gbb")).text
    assert await game.gm.suggestions("gm clear", "modifier", object="Ada") == {"Blessed": "Blessed"}
    await game.gm("gm clear", object="Ada", modifier="blessed")
    game.dice(2, 3)
    assert "[2] [3] = 5" in (await game.mira("gbb")).text


async def test_an_attempt_takes_the_gm_one_tap(game):
    await game.mira("damage add", note="Sprained ankle")
    proposal = await game.mira("attempt", what="Jump the fence", failure="She tears her coat")
    assert proposal.pinged == [game.gm.id] and "Sprained ankle" in proposal.text
    assert proposal.buttons == ["-3", "-2", "-1", "0", "+1", "+2", "+3", "Decline"]
    assert (await game.mira.click(proposal, "+3")).refused("Only the GM")
    task = await game.gm.click(proposal, "-1")
    assert task.pinged == [game.mira.id] and "-1, good for the opposition · 27.8%" in task.text

    game.dice(2, 3)
    failed = await game.mira.click(task, "Roll")
    assert (await game.jonas.click(failed, "Add damage")).refused("isn't yours")
    form = await game.mira.click(failed, "Add damage")
    await game.restart()
    hurt = await game.mira.submit(form)
    assert "Ada takes damage: She tears her coat" in hurt.text and "Add damage" not in hurt.buttons
    assert "2 damage notes" in (await game.jonas("damage list", object="Ada")).text


async def test_the_gm_can_decline(game):
    declined = await game.gm.click(await game.mira("attempt", what="Fly"), "Decline")
    assert "Declined" in declined.text and not declined.buttons
    assert "No tasks are open" in (await game.mira("task list")).text


async def test_without_self_rolls_a_players_roll_is_a_proposal(game):
    await game.gm("campaign rules", self_rolls=False)
    proposal = await game.mira("gbb", modifier=2, what="Pick the lock")
    assert "72.2%" in proposal.text and "against 8" not in proposal.text
    game.dice(4, 2)
    assert "+2 task = 8" in (await game.mira.click(await game.gm.click(proposal, "Approve"), "Roll")).text


async def test_a_task_for_everyone_is_one_roll_each(game):
    task = await game.gm("task gbb", what="Dodge the boulder")
    assert sorted(task.pinged) == sorted([game.mira.id, game.jonas.id])
    game.dice(4, 4)
    assert "Ada · Dodge the boulder" in (await game.mira.click(task, "Roll")).text
    assert "Yet to roll: Bram" in task.text and "Ada" not in task.text
    assert (await game.mira.click(task, "Roll")).refused("rolled this task already")
    game.dice(1, 4)
    proxy = await game.gm.pick(task, "Bram")
    assert "the GM acted for the player" in proxy.text and "Everyone has rolled" in task.text


async def test_closing_a_task_for_everyone_closes_what_is_left(game):
    task = await game.gm("task gbb", what="Duck")
    await game.mira.click(task, "Roll")
    assert await game.gm.suggestions("task close", "task") == {"Task 1: Duck": "1"}
    assert "Duck\n-# Closed" in (await game.gm("task close", task="1")).text
    assert (await game.jonas.click(task, "Roll")).refused("Nobody is left")


async def test_a_click_on_changed_terms_shows_them_and_does_not_roll(game):
    task = await game.gm("task gbb", what="Swim", modifier=2, object="Ada")
    old = id_of(task, "Roll")
    await game.gm.submit(await game.gm.click(task, "Change terms"), modifier="−2")
    before = await game.entries()
    assert (await game.mira.press(old, task)).refused("terms have changed", "-2, better for the opposition")
    assert await game.entries() == before


async def test_a_double_click_rolls_once_and_shows_the_stored_result(game):
    await game.gm("gm karma", object="Ada", amount=1)
    task = await game.gm("task gbb", what="Swim", object="Ada")
    menu = id_of(task, "Spend karma")
    game.dice(3, 4)
    await game.mira.press(menu, task, "1")
    assert (await game.mira.press(menu, task, "1")).refused("already rolled", "[3] [4] +1 karma = 8")
    assert "Ada has 0 karma" in (await game.mira("karma")).text


async def test_an_old_card_still_works_and_its_result_is_a_new_message(game):
    task = await game.gm("task gbb", what="Wait", object="Ada")
    await game.restart()
    await game.env.advance_time(2 * 24 * 3600)
    game.dice(5, 5)
    result = await game.mira.click(task, "Roll")
    assert len(result.messages) == 2 and "= 10 against 8" in result.text and "Continued below" in task.text


@pytest.mark.parametrize("in_campaign", [False, True])
async def test_a_roll_with_no_object_says_that_nobody_took_the_karma(server, in_campaign):
    if in_campaign:
        await server.gm("campaign start", name="Saltmarsh")
    server.dice(6, 6)
    roll = await server.mira("gbb", modifier=-1, what="Find *it*, 3d6")
    assert "Critical success" in roll.text and "no object took it" in roll.text
    server.dice(2, 2)
    again = await server.jonas.click(roll, "Roll again")
    assert "Find *it*, 3d6\n### Failure\n[2] [2] -1 modifier = 3" in again.text
    assert await server.entries() == (3 if in_campaign else 0)


async def test_a_bare_roll_never_lands_on_the_gms_passing_enemy(game):
    orc = await game.gm("object create", name="Orc")
    assert "Orc" not in (await game.gm("gbb")).text
    await game.gm.click(orc, "Play as")
    assert "Orc" in (await game.gm("gbb")).text


async def test_one_person_can_try_everything_alone(server):
    start = await server.gm("campaign start", name="Solo")
    await server.gm.submit(await server.gm.click(start, "Create my character"), name="Ada")
    server.dice(4, 4)
    assert "### Success" in (await server.gm.click(await server.gm("task gbb", what="Try it"), "Roll")).text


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


async def test_bad_input_gets_a_private_reason_and_changes_nothing(game):
    await game.mira("object create", name="Ghost")
    await game.gm("object kill", object="Ghost")
    before = await game.entries()
    for who, command, options, reason in BAD_INPUT:
        assert (await getattr(game, who)(command, **options)).refused(reason)
    elsewhere = game.mira.at(game.guild.create_text_channel("other"))
    assert (await elsewhere("karma")).refused("/campaign start")
    assert await game.entries() == before


async def test_a_late_form_leaves_the_card_that_everyone_shares_alone(game):
    task = await game.gm("task gbb", what="Climb")
    form = await game.gm.click(task, "Change terms")
    for player in (game.mira, game.jonas):
        await player.click(task, "Roll")
    assert (await game.gm.submit(form, modifier="1")).refused("already rolled")
    assert "Everyone has rolled" in task.text


async def test_nothing_is_earned_past_the_limit(game):
    await game.gm("gm karma", object="Ada", amount=9999)
    game.dice(6, 6)
    assert "earns 0 karma and now has 9999" in (await game.mira("gbb")).text
