"""What is typed is read rightly, asked about or refused."""

from random import Random

import pytest

from bot.chat.commands import COMMANDS
from core.rolls.records import Roll
from core.tasks.records import Task
from tests.play.reading import change_terms, living, stored
from tests.play.suggesting import awkward_campaign, labels_read_as_values
from tests.reference import leaves


@pytest.mark.parametrize("seed", range(2))
async def test_every_suggestions_label_is_read_as_its_value(game, seed):
    await awkward_campaign(game, Random(seed))
    assert await labels_read_as_values(game) > 150


def test_a_label_fits_every_option_that_suggests():
    options = [each for top in COMMANDS for leaf in leaves(top) for each in leaf.parameters if each.autocomplete]
    assert len(options) > 40 and all(each.max_value >= 100 for each in options)


async def test_labels_sent_as_values_do_what_the_values_would(game):
    await game.mira("object stat", name="Agility", value=3)
    await game.gm("task gbb", what="Leap", object="Ada")
    await game.mira("lucky7", quality="Agility 3", difficulty=5)
    assert (await stored(game, Roll))[0].result.quality.name == "Agility"
    await game.mira("object stat", name="Agility 3", value=4)
    assert [(stat.name, stat.value) for stat in (await living(game, "Ada")).stats] == [("Agility", 4)]
    await game.gm("task close", task="Task 1: Leap")
    assert (await stored(game, Task))[0].state == "closed"


async def test_bad_terms_are_refused_by_name_and_the_form_opens_again_as_typed(game):
    card = await game.gm("task lucky7", what="Swing", difficulty=13, object="Ada")
    refused = await change_terms(game, card, difficulty=" ", skill="2")
    assert refused.refused("Difficulty", "empty", "13")
    form = await game.gm.click(refused, "Fix it")
    assert form.form["skill"]["value"] == "2"
    await game.gm.submit(form, difficulty="16")
    [task] = await stored(game, Task)
    assert (task.terms.difficulty, task.terms.skill) == (16, "2")

    card = await game.gm("task gbb", what="Run", object="Ada")
    refused = await change_terms(game, card, modifier="5")
    assert refused.refused("-3 to 3", "5") and "Input" not in refused.text
    card = await game.gm("task tasc", what="Dig", object="Ada", needs=3)
    assert (await change_terms(game, card, needs="0")).refused("SP needed")


async def test_a_control_that_gives_up_a_task_says_so(game):
    game.dice(9, 9, 9, 5)
    roll = await game.mira("tasc", needs=2)
    assert "Done" not in roll.buttons and "Give up the task" in roll.buttons
    assert "gives up" not in roll.menus["Spend 3 SP"]["Do it quickly"]
    asked = await game.mira.pick(roll, "Do it quickly", "Leave no trace")
    assert asked.refused("leaves 1 SP", "needs 2")
    await game.mira.pick(roll, "Do it quickly")
    assert "gives up the task" in roll.menus["Spend 2 SP"]["Leave no trace"]
    await game.mira.pick(roll, "Leave no trace")
    assert (await stored(game, Roll))[0].result.success is False


@pytest.mark.parametrize(("command", "options"), [("attempt", {"what": "Climb"}), ("gbb", {})])
async def test_a_gm_alone_is_offered_their_object(server, command, options):
    await server.gm("campaign start", name="Solo")
    await server.gm("object create", name="Ada")
    played = await server.gm.click(await server.gm(command, **options), "Play as Ada")
    assert "Ada" in played.text and not played.messages[-1].ephemeral
    assert not (await server.gm(command, **options)).private
