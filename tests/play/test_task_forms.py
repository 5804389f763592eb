"""Trying, setting and changing tasks through forms and the GM's panel."""

from bot.campaign.controls import CreateCharacter
from bot.tasks.controls import SetOpposedTest, SetTask, ShowTasks, TrySomething
from core.rolls.records import Roll
from core.tasks.records import Task
from tests.play.harness import id_of
from tests.play.reading import gms_panel, living, stored


async def press(game, person, control):
    campaign = (await game.stored())["campaigns"][0].id
    return await person.press(control.custom_id(campaign), await person("todo"))


async def terms_by_name(game):
    names = {row.id: row.name for row in (await game.stored())["objects"]}
    return {names[task.object]: task.terms.modifier for task in await stored(game, Task)}


async def test_one_form_sets_a_task_for_any_mix_of_objects(game):
    await game.gm("object create", name="Orc")
    await game.gm("object create", name="Spy", hidden=True)
    assert (await press(game, game.mira, SetTask())).refused("GM")
    form = await press(game, game.gm, SetTask())
    ids = {option["label"]: option["value"] for option in form.form["picked"]["options"]}
    cards = await game.gm.submit(form, what="Run", picked=[ids["Ada"], ids["Orc"], ids["Spy"]], level=["2"])
    assert await terms_by_name(game) == {"Ada": 2, "Orc": 2, "Spy": 2}
    [public] = [message for message in cards.messages if not message.ephemeral]
    assert "Orc" in str(public.components) and "Spy" not in str(public.components)


async def test_with_nobody_picked_the_form_sets_it_for_everyone(game):
    card = await game.gm.submit(await press(game, game.gm, SetTask()), what="Run", level=["0"])
    assert await terms_by_name(game) == {"Ada": 0, "Bram": 0} and card.pinged == [game.mira.id, game.jonas.id]


async def test_objects_are_named_when_they_are_too_many_for_a_menu(game):
    for number in range(24):
        await game.gm("object create", name=f"Imp {number}")
    await game.gm.submit(await press(game, game.gm, SetTask()), what="Run", named="imp 23, Ada", level=["-1"])
    assert await terms_by_name(game) == {"Imp 23": -1, "Ada": -1}


async def test_the_command_takes_and_suggests_several_objects(game):
    assert await game.gm.suggestions("task gbb", "object", "Ada, br") == {"Ada, Bram": "Ada, Bram"}
    await game.gm("object create", name="Orc")
    await game.gm("task gbb", what="Run", object="Orc, Bram")
    assert await terms_by_name(game) == {"Orc": 0, "Bram": 0}


async def test_several_hidden_objects_tasks_come_as_one_private_list(game):
    for name in ("Spy", "Imp"):
        await game.gm("object create", name=name, hidden=True)
    listed = await game.gm("task gbb", what="Creep", object="Spy, Imp")
    assert listed.refused("Spy", "Imp") and len(listed.messages) == 1


async def test_the_gm_changes_one_share_and_only_its_player_is_pinged(game):
    card = await game.gm("task gbb", what="Run")
    assert (await game.mira.click(card, "GM…")).refused("GM")
    panel = await gms_panel(game, card)
    changed = await game.gm.submit(
        await game.gm.press(id_of(panel, "Change the terms for one"), panel, "-1"), modifier="3"
    )
    assert await terms_by_name(game) == {"Ada": 0, "Bram": 3}
    assert changed.pinged == [game.jonas.id] and "83.3%" in panel.text and card.gone


async def test_the_gm_changes_the_stakes_and_closes_the_task_from_its_panel(game):
    await game.gm("task gbb", what="Run", object="Ada", success="Safe")
    panel = await game.gm.pick(await press(game, game.gm, ShowTasks()), "Task 1: Run")
    await game.gm.submit(await game.gm.click(panel, "Change stakes"), failure="Caught", seen_by=["gm"])
    [task] = await stored(game, Task)
    assert (task.stakes.success, task.stakes.failure, task.blind) == ("Safe", "Caught", True)
    await game.gm.click(panel, "Close task")
    assert (await stored(game, Task))[0].state == "closed" and not panel.buttons


async def test_a_player_tries_something_by_a_form(game):
    trying = TrySomething((await living(game, "Ada")).id)
    assert (await press(game, game.jonas, trying)).refused("Ada")
    proposal = await game.mira.submit(await press(game, game.mira, trying), what="Fly", failure="She falls")
    [task] = await stored(game, Task)
    assert (task.state, task.stakes.failure, proposal.pinged) == ("proposed", "She falls", [game.gm.id])


async def test_a_player_points_to_a_competence_and_the_gm_can_refuse_it(game):
    kim = game.join("Kim")
    await kim.submit(await press(game, kim, CreateCharacter()), name="Cy", competences="Climbing", gear="Rope")
    form = await press(game, kim, TrySomething((await living(game, "Cy")).id))
    task = await game.gm.click(await kim.submit(form, what="Climb", aid=["Climbing"]), "0")
    assert "Climbing" in task.text and "58.3%" in task.text

    assert list(await kim.suggestions("attempt", "using", "ro")) == ["Rope"]
    proposal = await kim("attempt", what="Swim", using="rope")
    assert "Rope" in proposal.text and (await kim.click(proposal, "Refuse Rope")).refused("GM")
    await game.gm.click(proposal, "Refuse Rope")
    assert "Rope" not in proposal.text and "41.7%" in (await game.gm.click(proposal, "0")).text


USE = "Use a competence or gear"


async def skilled(game, person, name):
    await person.submit(await press(game, person, CreateCharacter()), name=name, competences="Climbing", gear="Rope")
    return person


async def test_a_competence_helps_with_the_gms_task_until_it_is_refused(game):
    gm, kim = game.gm, await skilled(game, game.join("Kim"), "Cy")
    assert not (await gm("task gbb", what="Sing", object="Ada")).menus
    await gm("undo")
    task = await gm("task gbb", what="Climb", object="Cy")
    assert (await game.mira.pick(task, "Rope")).refused() and "41.7%" in task.text
    await kim.pick(task, "Rope")
    assert "58.3%" in task.text and "+1 Rope" in task.text
    await gm("undo")

    task = await kim.pick(await kim.click(await kim("todo"), "Open"), "Rope")
    menu = id_of(task, USE)
    refused = await gm.click(await gm.click(await gm("todo"), "Open"), "Refuse Rope")
    assert list(refused.menus[USE]) == ["Climbing"] and "41.7%" in refused.text
    assert "no help" in (await kim.press(menu, task, "+Rope")).text
    await gm("gm karma", object="Cy", amount=1)
    task = await kim.pick(await kim.click(await kim("todo"), "Open"), "Climbing")
    game.dice(3, 3)
    roll = await kim.pick(task, "Spend 1 karma and roll")
    assert "Success" in roll.text and "+1 Climbing" in roll.text


async def test_a_competence_in_a_task_for_everyone_helps_only_its_own_share(server):
    game, gm = server, server.gm
    await gm("campaign start", name="Saltmarsh")
    mira, jonas = await skilled(game, game.mira, "Ada"), await skilled(game, game.jonas, "Bram")
    task = await gm("task gbb", what="Climb")
    own = await mira.pick(await mira.click(task, USE), "Climbing")
    assert own.private and "58.3%" in own.text and "+1 Climbing" in task.text and "41.7%" in task.text
    await jonas.pick(await jonas.click(task, USE), "Rope")
    await gm.submit(await gm.click(await gm.click(task, "GM…"), "Change terms"), modifier="1")
    refused = await gm.pick(await gm.click(task, "GM…"), "Rope")
    assert refused.pinged == [jonas.id] and "Rope" not in refused.text and "72.2%" in refused.text

    kim = await skilled(game, game.join("Kim"), "Cy")
    dealt = await kim.click(await kim("play"), "Open")
    assert "58.3%" in dealt.text and list(dealt.menus[USE]) == ["Climbing", "Rope"]
    assert "58.3%" in (await kim.pick(await kim.pick(dealt, "Rope"), "None of these")).text
    export = await (await gm("campaign export")).files()
    elsewhere = game.guild.create_text_channel("elsewhere")
    await gm.at(elsewhere)("campaign import", file=next(each for each in export.items() if each[0].endswith(".json")))
    assert "72.2%" in (await mira.at(elsewhere)("todo")).text
    game.dice(3, 3)
    assert "Success" in (await mira.click(refused, "Roll")).text
    game.dice(3, 3)
    assert "Failure" in (await jonas.click(refused, "Roll")).text


async def opposed_form(game):
    await game.gm("campaign rules", system="tasc")
    return await game.gm.click(await game.gm("play"), "Opposed test")


async def test_the_tasc_gm_sets_an_opposed_test_from_play(game):
    assert "Opposed test" not in (await game.gm("play")).buttons
    await game.mira("object stat", name="Body", value=4)
    await game.jonas("object stat", name="Body", value=2)
    form = await opposed_form(game)
    assert "Opposed test" not in (await game.mira("play")).buttons
    assert (await press(game, game.mira, SetOpposedTest("tasc"))).refused("GM")
    assert (await game.gm.submit(form, what="Wrestle", picked=["1"], rival_picked=["1"])).refused("itself")

    form = await game.gm.click(await game.gm("play"), "Opposed test")
    card = await game.gm.submit(form, what="Wrestle", picked=["1"], rival_picked=["2"], dice=["Body"], skill=["0"])
    assert "Bram" in card.text and card.pinged == [game.mira.id]
    await game.mira.click(card, "Roll")
    [roll] = await stored(game, Roll)
    assert (roll.object, roll.rival, roll.blind, len(roll.dice)) == (1, 2, False, 4 + 2)


async def test_an_opposed_test_against_a_hidden_object_is_blind_and_many_objects_are_named(game):
    for number in range(24):
        await game.gm("object create", name=f"Imp {number}", hidden=True)
    card = await game.gm.submit(await opposed_form(game), what="Listen", rival_named="imp 23")
    assert [(task.against, task.blind) for task in await stored(game, Task)] == [(26, True)] * 2
    assert not card.private and "Imp" not in card.text


async def test_the_stakes_form_says_whose_task_it_changes_and_who_sees_it(game):
    await game.gm("object create", name="Troll", hidden=True)
    await game.gm("task gbb", what="Run", object="Ada, Bram")
    card = await game.gm("task gbb", what="Run", object="Troll")
    form = await game.gm.click(card, "Change stakes")
    assert "The table" not in [option["label"] for option in form.form["seen_by"]["options"]]
    assert "secret task of Troll" in str(form.result.modal)
    assert (await game.gm.submit(form, what="Lumber", seen_by=["table"])).private
    assert sorted(task.stakes.what for task in await stored(game, Task)) == ["Lumber", "Run", "Run"]
