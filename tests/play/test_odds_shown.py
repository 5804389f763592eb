"""Nothing is rolled on odds other than those shown."""

import re
from fractions import Fraction
from itertools import product

import pytest

from core.basics.chance import percent
from core.rolls.records import Roll
from tests.play.harness import id_of
from tests.play.reading import stored

TASKS = {
    "gbb": ({"modifier": 1}, "58.3%", "16.7%"),
    "lucky7": ({"difficulty": 10, "quality": "1", "skill": "3"}, "40.0%", "10.0%"),
    "tasc": ({"skill": "0"}, "87.0%", "40.0%"),
}
each_game = pytest.mark.parametrize("system", TASKS)


@each_game
async def test_a_task_for_everyone_shows_each_objects_own_odds(game, system):
    terms, plain, hindered = TASKS[system]
    await game.gm("gm modifier", object="Bram", value=-3, reason="Mud")
    card = await game.gm(f"task {system}", what="Run", **terms)
    ada, bram = re.search(r"Ada(.*?)Bram(.*)", card.text, re.DOTALL).groups()
    assert plain in ada and hindered in bram and plain not in bram
    assert "Mud" in (await game.jonas.click(card, "Roll")).text


async def test_each_player_gets_a_karma_menu_of_their_own(game):
    await game.gm("gm modifier", object="Bram", value=-3, reason="Mud")
    await game.gm("gm karma", object="Bram", amount=1)
    await game.gm("gm karma", object="Ada", amount=2)
    card = await game.gm("task gbb", what="Run", modifier=1)
    own = await game.jonas.click(card, "Spend karma")
    [menu] = own.menus.values()
    assert own.private and len(menu) == 1 and "27.8%" in menu["Spend 1 karma and roll"]
    assert [len(menu) for menu in (await game.mira.click(card, "Spend karma")).menus.values()] == [2]
    game.dice(4, 5)
    await game.jonas.pick(own, "Spend 1 karma and roll")
    [roll] = await stored(game, Roll)
    assert (roll.name, roll.result.karma, roll.result.total) == ("Bram", 1, 8)


@each_game
@pytest.mark.parametrize("whom", [{"object": "Bram"}, {}], ids=["one", "everyone"])
async def test_changed_odds_are_shown_before_any_die_falls(game, system, whom):
    terms, plain, hindered = TASKS[system]
    card = await game.gm(f"task {system}", what="Run", **terms, **whom)
    buttons = [id_of(card, "Roll"), id_of(todo := await game.jonas("todo"), "Roll")]
    assert plain in card.text and plain in todo.text
    await game.gm("gm modifier", object="Bram", value=-3, reason="Mud")
    assert hindered in card.text
    for button in buttons:
        fresh = await game.jonas.press(button, card)
        assert hindered in fresh.text and not await stored(game, Roll)
    assert "Mud" in (await game.jonas.click(fresh, "Roll")).text and len(await stored(game, Roll)) == 1


@pytest.mark.parametrize("hindered", [False, True])
async def test_a_card_without_stamps_rolls_only_while_its_figures_hold(game, hindered):
    await game.gm("task gbb", what="Run", object="Ada")
    card = await game.mira.click(await game.mira("todo"), "Open")  # which, like 1.0.0's, is not kept up to date
    if hindered:
        await game.gm("gm modifier", object="Ada", value=-1, reason="Mud")
    await game.mira.press(id_of(card, "Roll").partition(".")[0], card)
    assert len(await stored(game, Roll)) == (0 if hindered else 1)


async def test_roll_again_on_the_gms_roll_is_the_players_own(game):
    await game.gm("gm modifier", object="Ada", value=-1, reason="Mud")
    card = await game.gm("gbb", modifier=2, what="Luck")
    await game.mira.click(card, "Roll again")
    again = (await stored(game, Roll))[1]
    assert (again.name, again.stakes.what, again.result.bonus) == ("Ada", "Luck", 1)
    await game.gm("campaign rules", self_rolls=False)
    assert "Approve" in (await game.mira.click(card, "Roll again")).buttons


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
    assert f"to {chance_to_win(3, 6, 3, 7)} to win" in card.text
    splitting = await game.mira.click(card, "Roll")
    assert splitting.menus["How do you use your skill?"]["SP on 6+, CP on 3 or less"].startswith(span)
    answering = await game.mira.pick(splitting, "SP on 6+, CP on 3 or less")
    held = answering.menus["How do you use your skill?"]["SP on 7+, CP on 2 or less"]
    assert float(held.partition("%")[0]) + float(chance_to_win(3, 6, 3, 7)[:-1]) == pytest.approx(100)
    game.dice(9, 9, 1, 2, 2, 5)
    result = await game.jonas.pick(answering, "SP on 7+, CP on 2 or less")
    assert [(hand.sp, hand.cp) for hand in (await stored(game, Roll))[0].result.hands] == [(2, 1), (0, 2)]
    assert "Ada's next roll" in result.menus["Spend Ada's 2 SP"]["Gain momentum"]


async def test_a_hidden_opponents_odds_give_nothing_away(game):
    await game.gm("object create", name="Spy", hidden=True)
    await game.gm("gm modifier", object="Spy", value=2, reason="Poison")
    card = await game.gm("task tasc", what="Chat", skill="0", object="Ada", against="Spy", blind=True, against_dice="9")
    assert card.messages[0].ephemeral and not card.messages[1].ephemeral
    assert not re.search("%|Poison|Spy|9d10|11d10", card.text)
    assert "Blind roll" in (await game.mira.click(card, "Roll")).text


async def test_the_headline_of_tasc_odds_stands_beside_its_own_targets(game):
    heading, terms, *_ = (await game.mira("odds tasc", skill="2", needs=2)).text.splitlines()
    assert "82.1%" in heading and "ST 5" in terms


async def test_help_teaches_this_tables_rules(game):
    assert "karma" in (taught := (await game.mira("help")).text) and "always succeeds" in taught
    await game.gm("campaign rules", criticals=False, karma=False, tasc_dice=6, lucky7_dice="quality+1")
    assert "karma" not in (taught := (await game.mira("help")).text) and "natural" not in taught
    assert "6d10" in (await game.mira("help", topic="tasc")).text
    assert "one d10 more" in (await game.mira("help", topic="lucky7")).text


async def test_a_critical_shows_no_margin_that_contradicts_it(game):
    await game.gm("gm karma", object="Ada", amount=4)
    game.dice(1, 1)
    roll = await game.mira("gbb", modifier=3, karma=4)
    assert "Critical failure" in roll.text and "margin" not in roll.text
