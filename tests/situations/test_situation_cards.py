"""Situations through the real bot."""

import re
from pathlib import Path

import pytest

from core.games.situations.shipped import SHIPPED
from core.rolls.records import Roll
from tests.play.harness import id_of, parts
from tests.play.reading import stored

READ = "Read one"


@pytest.fixture
async def game(server):
    server.seed_dice(1)
    await server.gm("campaign start", name="Saltmarsh", system="tasc")
    await server.mira("object create", name="Ada")
    await server.mira("object stat", name="Observation", value=0)
    return server


async def book(person):
    return await person.click(await person("play"), "Situations")


async def pick_from(person, seen, placeholder, label):
    menu = next(each for message in seen.messages for each in parts(message, 3) if each["placeholder"] == placeholder)
    return await person.press(menu["custom_id"], seen, next(o["value"] for o in menu["options"] if o["label"] == label))


def public(seen):
    return "\n".join(
        each["content"] for message in seen.messages if not message.ephemeral for each in parts(message, 10)
    )


async def test_cards_follow_a_situation_as_it_is_dropped_lifted_and_undone(game):
    gm, mira = game.gm, game.mira
    task = await gm("task tasc", what="Search the cellar", object="Ada", dice="4", skill="Observation", way="Plainly")
    old_button = id_of(task, "Roll")
    assert "87.0%" in task.text and "Situations" not in (await mira("play")).buttons

    dropped = await pick_from(gm, await book(gm), "Drop on the whole scene", "Darkness")
    assert all(each in public(dropped) for each in ("Darkness", "your own hand", "ST +1", "Slip away unseen"))
    assert "Darkness" in task.text and "76.0%" in task.text
    assert (await mira.press(old_button, task)).refused("terms have changed")
    assert "Darkness" in (await mira("play")).text and "Slip away unseen" in (await mira("effect list")).text
    theirs = await book(mira)
    assert theirs.menus == {"Read one": {"Darkness": SHIPPED[0].description}}
    assert (await mira.pick(theirs, "Darkness")).buttons == ["Back"]
    assert (await mira.press(id_of(dropped, "Drop on the whole scene"), theirs, "x")).refused("Only the GM")

    await pick_from(gm, dropped, "Lift one", "Darkness")
    assert "Darkness" not in task.text and "87.0%" in task.text
    await gm("undo")
    await game.restart()
    assert "Darkness" in task.text and "76.0%" in task.text

    game.dice(8, 8, 7, 4)
    roll = await mira.click(task, "Roll")
    assert "[8→SP] [8→SP] [7] [4→CP]" in roll.text and "Darkness" in roll.text
    await pick_from(gm, await book(gm), "Lift one", "Darkness")
    roll = await mira.pick(roll, "Accomplish the task", "Slip away unseen")
    roll = await gm.pick(roll, "Blunder into something")
    assert all(each in roll.text for each in ("Darkness", "1 SP: Slip away unseen", "1 CP: Blunder into something"))


async def test_the_gm_writes_one_in_private_drops_it_on_a_task_and_it_survives_an_export(game):
    gm, mira = game.gm, game.mira
    draft = await gm.submit(await gm.click(await book(gm), "Write your own"), name="*Fog*", description="So\nthick")
    assert draft.private and "*Fog*" in draft.text
    assert (await gm.submit(await gm.click(draft, "Add a change"))).refused("changes nothing")
    draft = await gm.submit(await gm.click(draft, "Add a change"), skills="Observation, Oars", dice=["-1"])
    effect = {"price": ["cp 2"], "does": ["fewer_dice 2"], "use": ["again"]}
    draft = await gm.submit(await gm.click(draft, "Add an effect"), name="Lose the path", **effect)
    assert (await gm.submit(await gm.click(draft, "Add an effect"), name="lose the PATH", **effect)).refused("already")
    stale = id_of(draft, "Add a change")
    draft = await gm.submit(await gm.click(draft, "Add an effect"), name="Drift", **effect)
    assert (await gm.press(stale, draft)).private
    draft = await pick_from(gm, draft, "Remove a part", "Drift")
    form = await pick_from(gm, draft, "Edit a part", "Lose the path")
    assert [o["value"] for o in form.form["does"]["options"] if o["default"]] == ["fewer_dice 2"]
    draft = await gm.submit(form, **effect | {"price": ["cp 1"]})
    form = await pick_from(gm, draft, "Edit a part", "-1 die")
    draft = await gm.submit(form, dice=["-2"])
    draft = await gm.submit(await gm.click(draft, "Name and description"), name="Sea fog")
    assert "-2 dice with Observation, Oars" in draft.text and "1 CP Lose the path" in draft.text
    assert "Drift" not in draft.text and "Sea fog" in (await gm("prep")).text

    assert "Sea fog" in await gm.suggestions("task tasc", "situation")
    assert {*await mira.suggestions("tasc", "situation")} == {each.name for each in SHIPPED}
    assert "fog" not in (await mira("history")).text.lower()
    assert "4d10" in (await mira("tasc", skill="Observation", situation="Sea fog", way="Plainly")).text
    assert "2d10" in (await gm("tasc", object="Ada", skill="Observation", situation="sea fog", way="Plainly")).text

    task = await gm("task tasc", what="Find the buoy", object="Ada", dice="4", skill="Observation")
    aimed = await gm.click(await gm.click(task, "GM…"), "Situations")
    await pick_from(gm, aimed, "Drop on “Find the buoy”", "Sea fog")
    page = await pick_from(gm, await book(gm), READ, "Fire")
    await gm.click(page, "Drop on the whole scene")
    assert "Sea fog" in task.text and "Fire" in task.text and "3d10" in task.text

    files = await (await gm("campaign export")).files()
    elsewhere = game.gm.at(game.guild.create_text_channel("new"))
    await elsewhere("campaign import", file=("export", files["saltmarsh.json"]))
    imported = await book(elsewhere)
    assert imported.menus["Lift one"] == {"Fire": "The whole scene", "Sea fog": "Task: Find the buoy"}
    assert imported.menus[READ]["Sea fog"] == "Yours · So thick"


async def test_trackers_say_what_is_in_force_and_their_rolls_obey_it(game):
    gm, mira = game.gm, game.mira
    await gm("battle start")
    await gm("battle add", object="Ada")
    await gm("battle add", object="Ogre")
    dropped = await pick_from(gm, await book(gm), READ, "Fire")
    assert "Situation: Fire" in (await gm.click(dropped, "Drop on the battle")).text
    tracker = await gm("battle show")
    await pick_from(gm, await book(gm), "Drop on the whole scene", "A crowd")
    assert "Situations: Fire, A crowd" in tracker.text
    roll = await gm.pick(tracker, next(iter(next(iter(tracker.menus.values())))))
    assert "Fire" in roll.text and "5d10" in roll.text
    await gm("undo")
    await gm("undo")
    await gm("undo")
    assert "Situation" not in (await gm("battle show")).text

    await gm("challenge create", name="Storm", goal=3, limit=3)
    await gm("challenge approach", name="Look out", skill="Observation")
    tracker = await gm("challenge show")
    assert "87.0%" in str(tracker.menus)
    await gm.click(await pick_from(gm, await book(gm), READ, "Darkness"), "Drop on the challenge")
    assert "Darkness" in tracker.text and "76.0%" in str(tracker.menus)
    game.dice(7, 7, 7, 7)
    assert "0 SP" in (await mira.pick(tracker, "Look out")).text
    await gm("challenge end")
    assert "Lift one" not in (await book(gm)).menus


async def test_prep_plays_a_situation_and_a_task_that_was_prepared_in_one(game):
    gm, mira = game.gm, game.mira
    await gm.submit(await gm.click(await book(gm), "Write your own"), name="Sea fog", description="So thick")
    await gm("task tasc", what="Find the buoy", situation="Sea fog", later=True)
    item = await gm.pick(await gm("prep"), "2. Find the buoy")
    dropped = await pick_from(gm, await gm.click(item, "Situations"), "Drop on “Find the buoy”", "Fire")
    assert dropped.private and [*dropped.menus["Lift one"]] == ["Fire", "Sea fog"]
    assert "Situations" not in (await mira("play")).buttons and "Fire" not in (await mira("history")).text

    played = await gm.click(await gm.pick(await gm("prep"), "1. Sea fog"), "Play now")
    assert "So thick" in public(played) and "Sea fog" in (await mira("recap")).text
    await gm("undo")
    assert "Sea fog" not in await mira.suggestions("tasc", "situation")
    task = public(await gm.click(await gm.pick(await gm("prep"), "2. Find the buoy"), "Play now"))
    assert "Fire, Sea fog" in task and "5d10" in task


async def test_play_now_asks_where_in_place_of_the_panel_that_offered_it(game):
    gm = game.gm
    await gm.submit(await gm.click(await book(gm), "Write your own"), name="Sea fog")
    await gm("task tasc", what="Row")
    panel = await gm("play")
    await gm.click(panel, "Play now")
    assert "Play now" not in panel.buttons and "Sea fog" in panel.text


async def test_roll_again_with_no_object_keeps_the_situation_that_was_named(game):
    game.dice(*[5] * 12)
    await game.gm.click(await game.gm("tasc", situation="All eyes on you"), "Roll again")
    assert [(len(roll.dice), roll.result.needs) for roll in await stored(game, Roll)] == [(6, 2)] * 2


def test_the_manual_lists_ours_as_they_are():
    manual = (Path(__file__).parents[2] / "docs" / "situations.md").read_text(encoding="utf-8")
    for situation in SHIPPED:
        row = re.search(rf"^\| {situation.name} \|.*", manual, re.MULTILINE)[0]
        assert all(str(each.label) in row for each in (*situation.changes, *situation.effects))


async def test_nobody_is_offered_a_roll_again_that_would_lose_the_gms_own_situation(game):
    await game.gm.submit(await game.gm.click(await book(game.gm), "Write your own"), name="Sea fog")
    game.dice(*[5] * 4)
    roll = await game.gm("tasc", situation="Sea fog")
    assert "0 SP" in roll.text and "Roll again" not in roll.buttons
