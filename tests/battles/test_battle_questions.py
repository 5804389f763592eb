"""What is typed for a battle is read rightly, asked about or refused."""

from random import Random

import pytest

from core.tasks.records import Task
from tests.battles.fights import duel
from tests.play.reading import stored
from tests.play.suggesting import awkward_campaign, labels_read_as_values


async def test_a_fighters_label_is_read_as_its_value(game):
    await awkward_campaign(game, Random(2))
    before = await labels_read_as_values(game)
    await game.gm.click(await game.gm("battle start"), "Add the party")
    assert await labels_read_as_values(game) > before


async def test_labels_sent_as_values_add_the_fighters_that_the_values_would(game):
    await game.gm("object create", name="Spy", hidden=True)
    await game.gm("battle start")
    assert "Unknown" in (await game.gm("battle add", object="Spy (hidden)")).text
    await game.gm("battle add", object="New enemy: Goblin")
    assert {row.name for row in (await game.stored())["objects"]} == {"Ada", "Bram", "Spy", "Goblin"}


async def test_an_enemys_terms_out_of_range_are_refused_by_name(game):
    await game.gm("battle start")
    assert (await game.gm("battle add", object="Orc", attack=7)).refused("attack", "-3", "7")


async def test_an_attack_leaves_no_gap_in_the_numbers_of_tasks(game):
    await game.gm("task gbb", what="Run")
    await game.mira.pick(await duel(game), "Orc")
    await game.gm("task gbb", what="Hide", object="Ada")
    assert [task.id for task in await stored(game, Task) if task.stakes.what == "Hide"] == [2]


@pytest.mark.parametrize(("answer", "made"), [("Orc", set()), ("Make a new enemy", {"orcc"}), ("Cancel", set())])
async def test_a_near_miss_asks_before_it_makes_an_enemy(game, answer, made):
    await game.gm("object create", name="Orc")
    await game.gm("battle start")
    before = await game.entries()
    asked = await game.gm("battle add", object="orcc")
    assert asked.private and await game.entries() == before
    await game.gm.click(asked, answer)
    assert {row.name for row in (await game.stored())["objects"]} == {"Ada", "Bram", "Orc"} | made
    assert await game.entries() == before + (answer != "Cancel")


async def test_a_question_is_answered_once_and_only_by_whoever_was_asked(game):
    await duel(game)
    asked = await game.gm("battle add", object="Orcs")
    button = asked.messages[0].components[0]["components"][1]["components"][1]["custom_id"]
    home = await game.gm("battle show")
    before = await game.entries()
    assert (await game.mira.press(button, home)).private and await game.entries() == before
    await game.gm.press(button, asked)
    assert (await game.gm.press(button, asked)).refused("answered already") and await game.entries() == before + 1


async def test_adding_a_fighter_again_never_heals_it_unasked(game):
    await duel(game)
    await game.gm("battle hp", object="Orc", value=1)
    tracker = await game.gm("battle add", object="Orc", hp=5, count=1)
    assert "Orc ♥♡♡" in tracker.text and "Orc 2 ♥♥♥♥♥" in tracker.text
    asked = await game.gm("battle add", object="Orc", hp=2)
    assert asked.private and "Orc ♥♥♡" in (await game.gm.click(asked, "Set its hit points to 2")).text


async def test_hit_points_may_be_typed_with_their_unit_but_not_as_a_name(game):
    tracker = await game.gm("battle start")
    assert (await game.gm("battle add", object="Wolf, 2 hp")).refused("hit points")
    form = await game.gm.click(tracker, "Add enemies")
    assert "Wolf ♥♥" in (added := await game.gm.submit(form, name="Wolf", hp="2 hp")).text and "♥♥♥" not in added.text
