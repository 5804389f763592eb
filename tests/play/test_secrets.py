import re

from discord import AppCommandOptionType

from bot.chat.commands import COMMANDS
from bot.chat.routing import CONTROLS
from tests.play.harness import BUTTON, MENU, id_of, parts
from tests.reference import leaves

LEAVES = [leaf for top in COMMANDS for leaf in leaves(top)]


def filled(game, command, text):
    """A value for each required option, and `text` for any that could name an object."""
    options = {}
    for option in command.parameters:
        if option.name in ("object", "against", "into", "group") and option.type is AppCommandOptionType.string:
            options[option.name] = text
        elif not option.required:
            continue
        elif option.choices:
            options[option.name] = option.choices[0].value
        else:
            samples = {"string": "2", "integer": 1, "user": game.jonas, "attachment": ("file.json", b"{}")}
            options[option.name] = samples[option.type.name]
    return options


async def test_a_private_roll_spends_at_once_and_earns_when_revealed(game):
    await game.gm("gm karma", object="Ada", amount=1)
    await game.gm("gm modifier", object="Ada", value=-1, reason="Dazed")
    game.dice(6, 6)
    roll = await game.mira("gbb", karma=1, what="Sneak", private=True)
    assert roll.private and "Critical success" in roll.text and "waits until it is revealed" in roll.text
    assert "Ada has 0 karma" in (await game.mira("karma")).text
    assert "Dazed" in (await game.mira("object show")).text
    assert "Sneak" not in (await game.jonas("history")).text
    assert "Critical success" in (await game.gm.click(await game.gm("todo"), "Peek")).text

    revealed = await game.mira.click(roll, "Reveal")
    assert not revealed.private and revealed.pinged == [game.gm.id] and "now has 1" not in revealed.text
    assert (await game.mira.click(revealed, "It counts")).refused("the GM's")
    assert "earns 1 karma and now has 1" in (await game.gm.click(await game.gm("todo"), "It counts")).text
    assert (await game.mira.click(roll, "Reveal")).refused("nothing left to reveal")
    assert "Ada has 1 karma" in (await game.mira("karma")).text
    assert "Sneak" in (await game.jonas("history")).text


async def test_the_gm_alone_sees_a_blind_roll_and_makes_its_choices(game):
    task = await game.gm("task tasc", what="Search", object="Ada", blind=True, success="A key")
    old = id_of(task, "Roll")
    game.dice(9, 9, 9, 5)
    stub = await game.mira.click(task, "Roll")
    assert "SP" not in stub.text and stub.pinged == [game.gm.id]
    for label in ("Peek", "Reveal"):
        assert (await game.mira.click(stub, label)).refused("Only the GM")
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
    assert (await game.gm("object kill", object="Spy")).refused("“Spy #3” for the hidden one or “spy #4”")
    hidden = (await game.gm.suggestions("object reveal", "object"))["Spy #3 (hidden)"]
    assert (await game.gm("object reveal", object=hidden)).refused("Rename one")
    await game.gm("object kill", object="spy #4")
    assert not (await game.gm("object reveal", object="Spy")).private
    assert "Spy" in (await game.jonas("object list")).text


async def test_a_hidden_objects_rolls_and_changes_stay_private(game):
    await game.gm("object create", name="Ghost", hidden=True, player=game.mira)
    task = await game.gm("task gbb", what="Haunt", object="Ghost")
    assert task.private and not task.pinged
    roll = await game.mira.click(await game.mira("todo"), "Roll")
    assert (await game.mira.click(roll, "Reveal")).refused("give Ghost away")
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
    assert len(before) > 200 and "No rolls" not in before["stats"]
    assert "Listen · " not in before["history"] and "1 roll proves" in before["stats"]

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
    assert "Nothing is waiting" in (await mira("todo")).text
    assert "Roll 2 " in (await mira("gbb")).text
    assert "Task 2 " in (await mira("attempt", what="Look")).text


async def test_every_gm_command_refuses_a_player_and_another_campaigns_gm(game):
    for name in ("2", "Crew"):
        await game.mira("object create", name=name, group=name == "Crew")
    await game.gm("battle start")
    await game.gm("challenge create", name="Storm")
    other = game.guild.create_text_channel("other")
    await game.jonas.at(other)("campaign start", name="2")
    gm_commands = [command for command in LEAVES if command.description.startswith("GM")]
    assert len(gm_commands) > 30
    before = await game.entries()
    for person in (game.mira, game.jonas):
        for command in gm_commands:
            options = filled(game, command, "Crew") | ({"soak": True} if command.name == "rules" else {})
            options.pop("against", None)
            answer = await person(command.qualified_name, **options)
            moves_in = command.name in ("link", "resume")
            assert answer.refused("already has a campaign" if moves_in else "Only the GM"), command.qualified_name
        assert (await person("object create", name="x", hidden=True)).refused("Only the GM")
    assert (await game.mira("object create", name="x", player=game.jonas)).refused("Only the GM")
    assert await game.entries() == before


OPEN_TO_ALL = {
    "reply",
    "reopen",
    "again",
    "audit",
    "cancel",
    "character",
    "damage",
    "effects",
    "erase",
    "help",
    "history",
    "objects",
}
OPEN_TO_ALL |= {"offers", "overview", "purse", "share_sheet", "sheet", "tasks", "todo", "open", "challenge"}
UNPOSTED = [("unseal:",), ("untold:1:5",), ("fates:1", "5"), ("shrugs", "1:1"), ("my_share:2",)]


async def test_every_control_refuses_a_stranger_and_finds_nothing_in_another_campaign(game):
    gm, mira = game.gm, game.mira
    stranger, other = game.join("Stranger"), game.guild.create_text_channel("other")
    await gm("gm fortune", object="Ada", amount=1)
    await gm("challenge create", name="Storm")
    cards = [await gm("challenge approach", name="Row", skill="Grit"), await gm("object create", name="Orc")]
    cards += [await mira("attempt", what="Try"), await gm("task gbb", what="All")]
    failing, blind = (
        await gm("task gbb", what="Fail", object="Ada"),
        await gm("task gbb", what="x", object="Ada", blind=True),
    )
    game.dice(1, 2)
    cards += [
        await mira.click(failing, "Roll"),
        await mira.click(blind, "Roll"),
        await gm("task gbb", what="y", object="Ada"),
    ]
    game.dice(9, 9, 1, 1)
    cards += [await mira("tasc"), await gm("todo"), await gm("campaign delete")]
    await mira("damage add", note="Fresh")
    await gm("battle start")
    for name in ("Orc", "Imp", "Rat"):
        await gm("battle add", object=name)
    cards += [await mira("fortune"), await gm("battle hp", object="Rat", value=0)]
    await mira("object join", group="Crew")
    await gm("gm karma", object="Crew", amount=1)
    forms = [
        await gm("object split", object="Ada"),
        await gm("object disband", group="Crew"),
        await mira("object edit"),
    ]

    controls = [
        item for card in cards for message in card.messages for kind in (BUTTON, MENU) for item in parts(message, kind)
    ]
    clicks = [(item["custom_id"], *(option["value"] for option in item.get("options", [])[:1])) for item in controls]
    clicks.append((id_of(cards[-1], "Add the party").replace("party", "peace"),))
    clicks.append((re.sub(":decline:", ":terms:", id_of(cards[2], "Decline")),))
    campaign = clicks[0][0].partition(":")[0]
    clicks += [(f"{campaign}:{name}", *values) for name, *values in UNPOSTED]
    home = await gm("gbb")
    away = await stranger.at(other)("campaign start", name="Elsewhere")
    before, tried = await game.entries(), {"alone"}  # that one is for rolls outside a campaign
    for custom_id, *values in clicks:
        name = custom_id.split(":")[1]
        if name not in OPEN_TO_ALL:
            tried.add(name)
            for card in (home, away):
                answer = await stranger.press(custom_id, card, *values)
                assert answer.refused() and not answer.result.modal, custom_id
    for form in forms:
        tried.add(form.result.modal["custom_id"].split(":")[1])
        for card in (home, away):
            fields = {"name": "Mine", "parts": "a\nb", "karma": "1"}
            assert (await stranger.send_form(form.result.modal["custom_id"], card, fields)).refused()
    assert await game.entries() == before
    assert tried | OPEN_TO_ALL == set(CONTROLS)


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
    assert "-2 from the GM" in (await game.mira.click(await game.mira("todo"), "Roll")).text
    assert "-2" not in (await game.mira("object show", object="Spy")).text


async def test_a_dead_hidden_objects_roll_stays_in_todo_and_can_still_be_revealed(game):
    await game.gm("object create", name="Spy", hidden=True)
    roll = await game.gm("gbb", object="Spy")
    await game.gm("object kill", object="Spy")
    assert "not yet revealed" in (await game.gm("todo")).text
    assert not (await game.gm("object reveal", object="Spy")).private
    assert not (await game.gm.click(roll, "Reveal")).private


async def test_a_private_task_waits_on_the_gm_once_its_object_is_given_away(game):
    await game.gm("campaign rules", self_rolls=False)
    await game.mira("gbb", what="Sneak", private=True)
    await game.gm.click(await game.gm.click(await game.gm("todo"), "Set terms"), "Approve")
    await game.mira("object give", object="Ada", player=game.jonas)
    assert "Sneak" not in (await game.jonas("todo")).text
    assert "Roll" in (await game.gm("todo")).buttons
