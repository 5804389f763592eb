"""What is typed is read rightly, asked about or refused."""

import re
import sys
from random import Random

import pytest

from bot.chat.commands import COMMANDS, Source
from core.basics.dice import ScriptedDice
from core.engine.draft import Draft
from tests.battles.fights import duel
from tests.reference import leaves

WORDS = ["Spy", "Spy (hidden)", "spy #3", "New enemy: Imp", "Imp", "Task 1: Leap", "Leap", "7", "Åse", "x" * 80]

SUGGESTING = [module for name, module in sys.modules.items() if re.fullmatch(r"bot\.\w+\.suggestions", name)]


async def awkward_campaign(game, random):
    """With names that look like each other's labels."""
    for name in random.sample(WORDS, 7):
        await game.gm("object create", name=name, hidden=random.random() < 0.5, group=random.random() < 0.3)
    for name in random.sample(WORDS, 3):
        await game.mira("object create", name=name)
    for name, value in (("Agility", 3), ('"Agility 3"', 1), ("Lore", -2)):
        await game.mira("object stat", name=name, value=value)
    for words in random.choices([*WORDS, "y" * 200], k=6):
        await game.gm("task gbb", what=words, object="Ada")
        await game.mira("damage add", note=words)
        await game.gm("gm modifier", object="Ada", value=1, reason=words[:80])
    await game.gm("challenge start", challenge="The Dark Lighthouse")
    await game.gm.click(await game.gm("battle start"), "Add the party")


@pytest.mark.parametrize("seed", range(3))
async def test_every_suggestions_label_is_read_as_its_value(game, seed):
    await awkward_campaign(game, Random(seed))
    table, _ = await game.store.load((await game.stored())["campaigns"][0].id)
    sources, offered = {each for module in SUGGESTING for each in vars(module).values() if isinstance(each, Source)}, 0
    for person in (game.gm, game.mira):
        draft, filled = Draft(table, person.id, ScriptedDice(()), {}), {"object": "Ada", "against": "Ada"}
        for source in sources:
            for typed in ("", "Imp", "spy", "New enemy: Imp", "2"):
                suggestions = source.offer(draft, filled, typed)
                assert len({label for label, _ in suggestions}) == len(suggestions)
                for label, value in suggestions:
                    assert source.read(draft, filled, label) == source.read(draft, filled, value) == value
                    offered += 1
    assert offered > 200


def test_a_label_fits_every_option_that_suggests():
    options = [each for top in COMMANDS for leaf in leaves(top) for each in leaf.parameters if each.autocomplete]
    assert len(options) > 40 and all(each.max_value >= 100 for each in options)


async def test_labels_sent_as_values_do_what_the_values_would(game):
    await game.gm("object create", name="Spy", hidden=True)
    await game.mira("object stat", name="Agility", value=3)
    await game.gm("task gbb", what="Leap", object="Ada")
    await game.gm("battle start")
    assert "Unknown" in (await game.gm("battle add", object="Spy (hidden)")).text
    await game.gm("battle add", object="New enemy: Goblin")
    assert "Agility 3: " in (await game.mira("lucky7", quality="Agility 3", difficulty=5)).text
    await game.mira("object stat", name="Agility 3", value=4)
    assert "Closed" in (await game.gm("task close", task="Task 1: Leap")).text
    assert {row.name for row in (await game.stored())["objects"]} == {"Ada", "Bram", "Spy", "Goblin"}
    sheet = (await game.mira("object show")).text
    assert "Agility 4" in sheet and "Agility 3" not in sheet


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
    assert "Orc · ●○○ 1/3" in tracker.text and "Orc 2 · ●●●●● 5/5" in tracker.text
    asked = await game.gm("battle add", object="Orc", hp=2)
    assert asked.private and "Orc · ●●○ 2/3" in (await game.gm.click(asked, "Set its hit points to 2")).text


async def test_bad_terms_are_refused_by_name_and_the_form_opens_again_as_typed(game):
    card = await game.gm("task lucky7", what="Swing", difficulty=13, object="Ada")
    refused = await game.gm.submit(await game.gm.click(card, "Change terms"), difficulty=" ", skill="2")
    assert refused.refused("Difficulty", "empty", "13")
    form = await game.gm.click(refused, "Fix it")
    assert form.form["skill"]["value"] == "2"
    assert "Difficulty 16 · skill 2" in (await game.gm.submit(form, difficulty="16")).text

    card = await game.gm("task gbb", what="Run", object="Ada")
    refused = await game.gm.submit(await game.gm.click(card, "Change terms"), modifier="5")
    assert refused.refused("-3 to 3", "5") and "Input" not in refused.text
    card = await game.gm("task tasc", what="Dig", object="Ada", needs=3)
    assert (await game.gm.submit(await game.gm.click(card, "Change terms"), needs="0")).refused("SP needed")
    await game.gm("battle start")
    assert (await game.gm("battle add", object="Orc", attack=7)).refused("attack", "-3 to 3", "You typed 7")


async def test_a_control_that_gives_up_a_task_says_so(game):
    game.dice(9, 9, 9, 5)
    roll = await game.mira("tasc", needs=2)
    assert "Done" not in roll.buttons and "Give up the task" in roll.buttons
    assert "gives up" not in roll.menus["Spend 3 SP"]["Do it quickly"]
    asked = await game.mira.pick(roll, "Do it quickly", "Leave no trace")
    assert asked.refused("leaves 1 SP", "needs 2")
    await game.mira.pick(roll, "Do it quickly")
    assert "gives up the task" in roll.menus["Spend 2 SP"]["Leave no trace"]
    assert "Failure" in (await game.mira.pick(roll, "Leave no trace")).text


@pytest.mark.parametrize(("command", "options"), [("attempt", {"what": "Climb"}), ("gbb", {})])
async def test_a_gm_alone_is_offered_their_object(server, command, options):
    await server.gm("campaign start", name="Solo")
    await server.gm("object create", name="Ada")
    played = await server.gm.click(await server.gm(command, **options), "Play as Ada")
    assert "Ada" in played.messages[-1].components[0]["components"][0]["content"] and not played.messages[-1].ephemeral
    assert not (await server.gm(command, **options)).private
