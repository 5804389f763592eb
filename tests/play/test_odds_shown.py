"""Nothing is rolled on odds other than those shown."""

import re
from fractions import Fraction
from itertools import product

import pytest

from core.basics.chance import percent
from tests.play.harness import id_of

TASKS = {
    "gbb": ({"modifier": 1}, "58.3%", "16.7%"),
    "lucky7": ({"difficulty": 10, "quality": "1", "skill": "3"}, "40.0% success", "10.0% success"),
    "tasc": ({"skill": "0"}, "87.0% enough SP", "40.0% enough SP"),
}
each_game = pytest.mark.parametrize("system", TASKS)


@each_game
async def test_a_task_for_everyone_shows_each_objects_own_odds(game, system):
    terms, plain, hindered = TASKS[system]
    await game.gm("gm modifier", object="Bram", value=-3, reason="Mud")
    card = await game.gm(f"task {system}", what="Run", **terms)
    ada, bram = re.search(r"\nAda\n(.*)\nBram\n(.*)Yet to roll", card.text, re.DOTALL).groups()
    assert plain in ada and hindered in bram and plain not in bram
    assert "-3 Mud" in (await game.jonas.click(card, "Roll")).text


async def test_each_player_gets_a_karma_menu_of_their_own(game):
    await game.gm("gm modifier", object="Bram", value=-3, reason="Mud")
    await game.gm("gm karma", object="Bram", amount=1)
    await game.gm("gm karma", object="Ada", amount=2)
    card = await game.gm("task gbb", what="Run", modifier=1)
    own = await game.jonas.click(card, "Spend karma")
    assert own.private and own.menus["Spend karma"] == {"Spend 1 karma and roll": "27.8% success"}
    assert len((await game.mira.click(card, "Spend karma")).menus["Spend karma"]) == 2
    game.dice(4, 5)
    assert "+1 task -3 Mud +1 karma = 8" in (await game.jonas.pick(own, "Spend 1 karma and roll")).text


@each_game
@pytest.mark.parametrize("whom", [{"object": "Bram"}, {}], ids=["one", "everyone"])
async def test_changed_odds_are_shown_before_any_die_falls(game, system, whom):
    terms, plain, hindered = TASKS[system]
    card = await game.gm(f"task {system}", what="Run", **terms, **whom)
    buttons = [id_of(card, "Roll"), id_of(todo := await game.jonas("todo"), "Roll")]
    assert plain in card.text and plain in todo.text
    await game.gm("gm modifier", object="Bram", value=-3, reason="Mud")
    before = await game.entries()
    for button in buttons:
        fresh = await game.jonas.press(button, card)
        assert hindered in fresh.text and await game.entries() == before
    assert "-3 Mud" in (await game.jonas.click(fresh, "Roll")).text and await game.entries() == before + 1


async def test_a_changed_rule_or_stat_stops_the_roll_and_an_unrelated_change_does_not(game):
    await game.mira("object stat", name="Agility", value=3)
    card = await game.gm("task lucky7", what="Swing", difficulty=10, quality="Agility", skill="0", object="Ada")
    await game.mira("object stat", name="Agility", value=1)
    fresh = await game.mira.click(card, "Roll")
    assert fresh.refused("10.0% success")
    await game.gm("campaign rules", lucky7_dice="quality+1")
    fresh = await game.mira.click(fresh, "Roll")
    assert fresh.refused("64.0% success")
    await game.mira("damage add", note="A scratch")
    assert not (await game.mira.click(fresh, "Roll")).private


@pytest.mark.parametrize("whom", [{"object": "Ada"}, {}], ids=["one", "everyone"])
async def test_karma_given_after_a_task_is_posted_is_offered(game, whom):
    card = await game.gm("task gbb", what="Run", **whom)
    await game.gm("gm karma", object="Ada", amount=1)
    assert (await game.mira.click(card, "Roll")).menus["Spend karma"] == {"Spend 1 karma and roll": "58.3% success"}


async def test_a_card_without_stamps_rolls_only_while_its_figures_hold(game):
    for hindered in (False, True):
        card = await game.gm("task gbb", what="Run", object="Ada")
        if hindered:
            await game.gm("gm modifier", object="Ada", value=-1, reason="Mud")
        assert (await game.mira.press(id_of(card, "Roll").partition(".")[0], card)).private is hindered


def chance_to_win(dice, st, rivals_dice, rivals_st):
    def ways(count, target):
        for hits in product((True, False), repeat=count):
            chance = Fraction(11 - target, 10)
            yield sum(hits), chance ** sum(hits) * (1 - chance) ** (count - sum(hits))

    return percent(sum(p * q for (a, p), (b, q) in product(ways(dice, st), ways(rivals_dice, rivals_st)) if a > b))


async def test_an_opposed_test_shows_both_pools_and_the_exact_chance_of_winning(game):
    card = await game.gm("task tasc", what="Wrestle", skill="0", object="Ada", against="Bram", against_dice="8")
    assert "Ada · 4d10" in card.text and "Bram · 8d10" in card.text and "enough SP" not in card.text
    assert f"{chance_to_win(4, 7, 8, 7)} to win" in card.text


async def test_an_opposed_chance_is_a_range_until_both_splits_are_known(game):
    card = await game.gm("task tasc", what="Wrestle", dice="3", skill="1", object="Ada", against="Bram")
    span = f"{chance_to_win(3, 6, 3, 6)} to {chance_to_win(3, 6, 3, 7)} to win"
    assert f"At ST 6, CT 3: {span}" in card.text
    splitting = await game.mira.click(card, "Roll")
    assert splitting.menus["How do you use your skill?"]["SP on 6+, CP on 3 or less"].startswith(span)
    answering = await game.mira.pick(splitting, "SP on 6+, CP on 3 or less")
    held = answering.menus["How do you use your skill?"]["SP on 7+, CP on 2 or less"]
    assert float(held.partition("%")[0]) + float(chance_to_win(3, 6, 3, 7)[:-1]) == pytest.approx(100)
    game.dice(9, 9, 1, 2, 2, 5)
    result = await game.jonas.pick(answering, "SP on 7+, CP on 2 or less")
    assert "= 2 SP, 1 CP" in result.text and "= 0 SP, 2 CP" in result.text
    assert "Ada's next roll" in result.menus["Spend Ada's 2 SP"]["Gain momentum"]


async def test_a_hidden_opponents_odds_give_nothing_away(game):
    await game.gm("object create", name="Spy", hidden=True)
    await game.gm("gm modifier", object="Spy", value=2, reason="Poison")
    card = await game.gm("task tasc", what="Chat", skill="0", object="Ada", against="Spy", blind=True, against_dice="9")
    assert card.messages[0].ephemeral and not card.messages[1].ephemeral
    assert not re.search("%|Poison|Spy|9d10|11d10", card.text)
    assert "Rolled blind" in (await game.mira.click(card, "Roll")).text


async def test_the_headline_of_tasc_odds_stands_beside_its_own_targets(game):
    heading, terms, *_ = (await game.mira("odds tasc", skill="2", needs=2)).text.splitlines()
    assert "82.1%" in heading and "ST 5" in terms


async def test_help_teaches_this_tables_rules(game):
    assert "karma" in (taught := (await game.mira("help")).text) and "always succeeds" in taught
    await game.gm("campaign rules", criticals=False, karma=False, tasc_dice=6, lucky7_dice="quality+1")
    assert "karma" not in (taught := (await game.mira("help")).text) and "natural" not in taught
    assert "6d10" in (await game.mira("help", topic="tasc")).text
    assert "one d10 more" in (await game.mira("help", topic="lucky7")).text


@pytest.mark.parametrize(("taken_meanwhile", "spent"), [(0, 2), (1, 1)])
async def test_karma_offered_with_a_proposal_is_spent(game, taken_meanwhile, spent):
    await game.gm("campaign rules", self_rolls=False)
    await game.gm("gm karma", object="Ada", amount=2)
    card = await game.gm.click(await game.mira("gbb", karma=2), "Approve")
    assert "+2 karma · 72.2%" in card.text and "Roll without karma" in card.menus["Spend karma"]
    if taken_meanwhile:
        await game.gm("gm karma", object="Ada", amount=-1)
        card = await game.mira.click(card, "Roll")
        assert card.refused("+1 karma · 58.3%")
    game.dice(3, 4)
    assert f"+{spent} karma = {7 + spent}" in (await game.mira.click(card, "Roll")).text


async def test_roll_again_on_the_gms_roll_is_the_players_own(game):
    await game.gm("gm modifier", object="Ada", value=-1, reason="Mud")
    card = await game.gm("gbb", modifier=2, what="Luck")
    game.dice(6, 6)
    again = await game.mira.click(card, "Roll again")
    assert "Ada · Luck" in again.text and "-1 Mud" in again.text and "Ada earns 1 karma" in again.text
    await game.gm("campaign rules", self_rolls=False)
    assert "Approve" in (await game.mira.click(card, "Roll again")).buttons


async def test_a_critical_shows_no_margin_that_contradicts_it(game):
    await game.gm("gm karma", object="Ada", amount=4)
    game.dice(1, 1)
    roll = await game.mira("gbb", modifier=3, karma=4)
    assert "Critical failure" in roll.text and "margin" not in roll.text


async def test_task_numbers_have_no_gaps(game):
    await game.gm("task gbb", what="Run")
    await game.gm("battle start")
    game.dice(6, 6, 1, 1)
    await game.gm("battle add", object="Ada")
    await game.mira.pick(await game.gm("battle add", object="Orc"), "Orc")
    assert "Task 2 · Ada" in (await game.gm("task gbb", what="Hide", object="Ada")).text
