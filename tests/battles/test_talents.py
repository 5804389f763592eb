"""In TASC a talent gives the dice, when the GM's terms name none."""

import pytest

from core.rolls.records import Roll
from tests.battles.fights import duel
from tests.play.reading import stored


async def give(game, name="Ada", kind="talent", **stats):
    for stat, value in stats.items():
        await game.gm("object stat", object=name, name=stat, value=value, **({"kind": kind} if kind else {}))


async def pools(game):
    return [len(roll.result.hands[0].faces) for roll in await stored(game, Roll)]


async def test_an_attack_asks_for_a_talent_once(game):
    await give(game, Body=6, Brain=5)
    asked = await game.mira.pick(await duel(game, "tasc", hp=9), "Orc")
    assert "Which talent?" in asked.menus
    await game.mira.pick(asked, "Body 6")
    await game.mira.pick(await game.gm("battle next"), "Orc")
    assert await pools(game) == [6, 6]


async def test_a_defence_against_a_stunt_is_called_one_and_asks_for_a_talent(game):
    await give(game, Body=6, Brain=5)
    await duel(game, "tasc")
    form = await game.gm.click(await game.gm("battle next"), "Try something else")
    proposed = await game.gm.submit(form, what="Hurl a cart", target=["1"])
    assert "Defence · Ada" in proposed.text
    asked = await game.mira.click(await game.gm.click(proposed, "2 SP"), "Roll")
    await game.mira.pick(asked, "Brain 5")
    assert await pools(game) == [5]


@pytest.mark.parametrize(
    ("kind", "stats", "terms", "dice"),
    [
        ("talent", {"Body": 6}, {}, 6),
        ("talent", {"Body": 5, "Mind": 5}, {}, 5),
        ("talent", {"Body": 6, "Mind": 5}, {"dice": "3"}, 3),
        (None, {"Body": 6, "Mind": 5}, {}, 4),
    ],
)
async def test_nobody_is_asked_when_there_is_nothing_to_pick(game, kind, stats, terms, dice):
    await give(game, kind=kind, **stats)
    card = await game.gm("task tasc", what="Lift", object="Ada", skill="0", **terms)
    assert f"{dice}d10" in card.text
    await game.mira.click(card, "Roll")
    assert await pools(game) == [dice]


async def test_a_card_shows_each_objects_odds_by_talent(game):
    await give(game, Body=2, Mind=1)
    await give(game, "Bram", Body=3, Mind=1)
    card = await game.gm("task tasc", what="Lift")
    assert "Body 2: 64" in card.text and "Body 3: 78.4%" in card.text
