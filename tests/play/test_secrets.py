from bot.chat.controls import CONTROLS
from bot.chat.routing import CLICKED, SUBMITTED
from tests.play.harness import id_of
from tests.play.strangers import LEAVES, assert_only_the_gm_may, assert_strangers_change_nothing, filled


async def karma(game):
    return {row.name: row.karma for row in (await game.stored())["objects"]}


async def test_a_private_roll_spends_at_once_and_earns_when_revealed(game):
    await game.gm("gm karma", object="Ada", amount=1)
    await game.gm("gm modifier", object="Ada", value=-1, reason="Dazed")
    game.dice(6, 6)
    roll = await game.mira("gbb", karma=1, what="Sneak", private=True)
    assert roll.private and "[6] [6]" in roll.text and (await karma(game))["Ada"] == 0
    assert "Dazed" in (await game.mira("object show")).text
    assert "Sneak" not in (await game.jonas("history")).text
    assert "[6] [6]" in (await game.gm.click(await game.gm("todo"), "Peek")).text

    old = id_of(roll, "Reveal")
    revealed = await game.mira.click(roll, "Reveal")
    assert not revealed.private and revealed.pinged == [game.gm.id] and (await karma(game))["Ada"] == 0
    assert (await game.mira.click(revealed, "It counts")).refused("GM")
    await game.gm.click(await game.gm("todo"), "It counts")
    assert (await game.mira.press(old, roll)).refused()
    assert (await karma(game))["Ada"] == 1
    assert "Sneak" in (await game.jonas("history")).text


async def test_the_gm_alone_sees_a_blind_roll_and_makes_its_choices(game):
    task = await game.gm("task tasc", what="Search", object="Ada", blind=True, success="A key")
    old = id_of(task, "Roll")
    game.dice(9, 9, 9, 5)
    stub = await game.mira.click(task, "Roll")
    assert "SP" not in stub.text and stub.pinged == [game.gm.id]
    for label in ("Peek", "Reveal"):
        assert (await game.mira.click(stub, label)).refused("GM")
    assert "SP" not in (await game.mira.press(old, task)).text
    peek = await game.gm.click(stub, "Peek")
    spent = await game.gm.pick(peek, "Accomplish the task", "Gain momentum")
    assert spent.private and "Success" in spent.text
    assert "momentum" not in (await game.mira("object show")).text
    revealed = await game.gm.click(stub, "Reveal")
    assert "A key" in revealed.text and revealed.pinged == [game.mira.id]
    assert "+1 Gain momentum" in (await game.mira("object show")).text


async def test_a_hidden_name_reserves_nothing(game):
    assert (await game.gm("object create", name="Spy", hidden=True)).private
    assert not (await game.mira("object create", name="spy")).private
    assert (await game.gm("object kill", object="Spy")).refused("Spy #3", "spy #4")
    hidden = (await game.gm.suggestions("object reveal", "object"))["Spy #3 (hidden)"]
    assert (await game.gm("object reveal", object=hidden)).refused("Spy")
    await game.gm("object kill", object="spy #4")
    assert not (await game.gm("object reveal", object="Spy")).private
    assert "Spy" in (await game.jonas("object list")).text


async def test_a_hidden_objects_rolls_and_changes_stay_private(game):
    await game.gm("object create", name="Ghost", hidden=True, player=game.mira)
    task = await game.gm("task gbb", what="Haunt", object="Ghost")
    assert task.private and not task.pinged
    roll = await game.mira.click(await game.mira("todo"), "Roll")
    assert (await game.mira.click(roll, "Reveal")).refused("Ghost")
    await game.mira("damage add", note="Faded", object="Ghost")
    await game.gm("object merge", object="Ghost", into="Bram")
    await game.gm("undo")
    assert "Ghost" not in str([message.components for message in game.channel.history(viewer=game.jonas.actor)])


async def test_no_command_or_suggestion_shows_a_player_any_trace_of_a_secret(game):
    """Everything reads the same to a player after the secrets exist as it did before."""
    gm, mira = game.gm, game.mira
    await gm("task gbb", what="Listen", object="Ada", blind=True)
    await gm("object create", name="Crew", group=True)
    await mira("gbb")

    async def survey():
        seen = {}
        for command in LEAVES:
            name = command.qualified_name
            for option in (option.name for option in command.parameters if option.autocomplete):
                for typed in ("", "zorg"):
                    seen[name, option, typed] = await mira.suggestions(name, option, typed)
            for text in ("Zorgo", "Zorgon", "Zorgon #4", "Zorgling", "Crew"):
                options = filled(game, command, text)
                if text == "Crew" and command.name not in ("show", "list", "history", "stats", "karma", "fortune"):
                    continue
                if options.get("object") or command.name in ("show", "list", "help"):
                    seen[name, text] = (await mira(name, **options)).text
        for name in ("history", "stats", "karma", "fortune", "object show", "object list", "damage list"):
            seen[name] = (await mira(name)).text
        seen["departed"] = (await mira("object list", departed=True)).text
        return seen

    await mira.click(await mira("todo"), "Roll")
    before = await survey()
    assert len(before) > 100 and before["history"].count("] [") == 1

    await gm("object create", name="Zorgon", hidden=True)
    await gm("object create", name="Zorgling", hidden=True)
    await gm("object kill", object="Zorgling")
    await gm("object stat", name="Zorgcraft", value=3, object="Zorgon")
    await gm("object join", group="Crew", object="Zorgon")
    await gm("gm karma", object="Zorgon", amount=4)
    await gm("gm modifier", object="Zorgon", value=1, reason="Zorgish")
    await gm("damage add", note="Zorged", object="Zorgon")
    await gm("task gbb", what="Zorg about", object="Zorgon")
    await gm("tasc", object="Zorgon")
    await gm("roll", dice="d6", what="Zorg", private=True)
    await game.jonas("gbb", what="Zorg too", private=True)
    await gm("undo")
    assert await survey() == before
    assert not (await mira("todo")).buttons
    assert "Roll 2" in (await mira("gbb")).text
    assert "Task 2" in (await mira("attempt", what="Look")).text


async def test_every_gm_command_refuses_a_player_and_another_campaigns_gm(game):
    await assert_only_the_gm_may(game)
    before = await game.entries()
    assert (await game.mira("object create", name="x", hidden=True)).refused("GM")
    assert (await game.mira("object create", name="x", player=game.jonas)).refused("GM")
    assert await game.entries() == before


def test_every_control_has_a_handler():
    assert {*CLICKED, *SUBMITTED} == set(CONTROLS.values())


async def test_no_control_lets_a_stranger_change_anything_or_reaches_into_another_campaign(game):
    gm, mira = game.gm, game.mira
    await gm("gm fortune", object="Ada", amount=1)
    cards = [await gm("object create", name="Orc"), await mira("attempt", what="Try"), await gm("task gbb", what="All")]
    failing = await gm("task gbb", what="Fail", object="Ada")
    blind = await gm("task gbb", what="Listen", object="Ada", blind=True)
    game.dice(1, 2)
    cards += [await mira.click(failing, "Roll"), await mira.click(blind, "Roll")]
    cards += [await gm("task gbb", what="Wait", object="Ada")]
    game.dice(9, 9, 1, 1)
    cards += [await mira("tasc"), await gm("todo"), await gm("campaign delete")]
    await mira("damage add", note="Fresh")
    cards += [await mira("fortune")]
    await mira("object join", group="Crew")
    await gm("gm karma", object="Crew", amount=1)
    forms = [await gm("object split", object="Ada"), await gm("object disband", group="Crew")]
    await assert_strangers_change_nothing(game, cards, [*forms, await mira("object edit")])


async def test_revealing_an_object_keeps_its_open_tasks_secret(game):
    await game.gm("object create", name="Spy", hidden=True)
    await game.gm("task gbb", what="Poison the duke", object="Spy")
    await game.gm("object reveal", object="Spy")
    assert "Poison" not in (await game.mira("task list")).text
    assert "Poison" in (await game.gm("todo")).text


async def test_a_secret_task_from_the_gm_uses_up_a_penalty(game):
    await game.gm("object create", name="Spy", hidden=True, player=game.mira)
    await game.gm("task gbb", what="Sneak", object="Spy")
    await game.gm("gm modifier", object="Spy", value=-2, reason="Mud")
    await game.gm("object reveal", object="Spy")
    assert "-2" in (await game.mira.click(await game.mira("todo"), "Roll")).text
    assert "-2" not in (await game.mira("object show", object="Spy")).text


async def test_a_dead_hidden_objects_roll_stays_in_todo_and_can_still_be_revealed(game):
    await game.gm("object create", name="Spy", hidden=True)
    roll = await game.gm("gbb", object="Spy")
    await game.gm("object kill", object="Spy")
    assert "Reveal" in (await game.gm("todo")).buttons
    assert not (await game.gm("object reveal", object="Spy")).private
    assert not (await game.gm.click(roll, "Reveal")).private


async def test_a_private_task_waits_on_the_gm_once_its_object_is_given_away(game):
    await game.gm("campaign rules", self_rolls=False)
    await game.mira("gbb", what="Sneak", private=True)
    await game.gm.click(await game.gm.click(await game.gm("todo"), "Set terms"), "Approve")
    await game.mira("object give", object="Ada", player=game.jonas)
    assert "Sneak" not in (await game.jonas("todo")).text
    assert "Roll" in (await game.gm("todo")).buttons
