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


async def test_an_opponents_choice_of_talent_widens_the_odds_and_does_not_hide_them(game):
    await give(game, "Bram", Body=1, Mind=2)
    await give(game, Body=1)
    task = await game.gm("task tasc", what="Wrestle", object="Ada", against="Bram", skill="0")
    assert "14.4% to 24.0% to win" in task.text  # her one die gives an SP, and his two or his one give none
    asked = await game.mira.click(task, "Roll")
    assert list(asked.menus["Which talent?"]) == ["Body 1", "Mind 2"]


async def test_skills_that_are_only_a_number_fold_into_one_option_of_a_long_menu(game):
    await give(game, kind="skill", Fighting=2, Agility=3)
    asked = await game.mira.pick(await duel(game, "tasc", hp=9), "Orc")
    (options,) = asked.menus.values()
    assert [label for label in options if "Another" in label] == ["Another skill…"]
    await game.mira.pick(asked, "Another skill…")
    await game.mira.pick(asked, "Another skill, at 1…")
    await game.mira.pick(asked, "SP on 6+, CP on 3 or less")
    await game.mira.pick(await game.gm("battle next"), "Orc")
    assert [roll.result.hands[0].pool.st for roll in await stored(game, Roll)] == [6, 6]
    assert await pools(game) == [4, 4]


async def test_back_returns_to_the_first_menu_and_a_fighter_forgets_what_it_took_back(game):
    await give(game, kind="skill", Fighting=2, Agility=3)
    asked = await game.mira.pick(await duel(game, "tasc", hp=9), "Orc")
    first = asked.menus
    assert "Back" not in asked.buttons
    for steps in (["Fighting 2…"], ["Another skill…", "Another skill, at 1…"]):
        for label in steps:
            await game.mira.pick(asked, label)
        assert asked.menus != first
        await game.mira.click(asked, "Back")
        assert asked.menus == first and "Back" not in asked.buttons
    assert "Back" in (await game.gm("history")).text
    await game.mira.pick(asked, "Another skill…")
    await game.mira.pick(asked, "No skill")
    [hand] = (await stored(game, Roll))[0].result.hands
    assert hand.faces and hand.skill.value == 0 and not hand.offered and "Back" not in asked.buttons


async def test_settling_after_asking_for_another_skill_claims_none(game):
    await give(game, kind="skill", Fighting=2, Agility=3)
    asked = await game.mira.click(await game.gm("task tasc", what="Lift", object="Ada"), "Roll")
    await game.mira.pick(asked, "Another skill…")
    await game.gm.click(await game.gm("todo"), "Settle")
    assert [roll.result.hands[0].skill.value for roll in await stored(game, Roll)] == [0]


async def test_a_task_for_everyone_suggests_the_partys_skills_and_no_talent(game):
    await give(game, Body=6)
    await give(game, "Bram", kind="skill", Locks=2)
    assert list(await game.gm.suggestions("task tasc", "skill")) == ["Locks"]


async def test_a_second_defence_shows_the_talent_skill_way_and_split_that_it_is_rolled_with(game):
    await give(game, Body=6, Brain=5)
    await give(game, kind="skill", Fighting=1)
    await duel(game, "tasc", hp=9)
    asked = await game.mira.click(await game.gm.pick(await game.gm("battle next"), "Ada"), "Roll")
    await game.mira.pick(asked, "Brain 5")
    how = "Fighting 1 · All out · ST 6, CT 4"
    promised = asked.menus["Which skill, and how?"][how].split("%")[0]
    game.dice(*[6] * 6)
    await game.mira.pick(asked, how)
    second = await game.gm.pick(await game.gm("battle next"), "Ada")
    assert all(each in second.text for each in ("6d10 (Brain 5)", "Fighting 1", "All out", f"{promised}%")), second.text
    assert "Body" not in second.text and "% to" not in second.text
    game.dice(*[6] * 6)
    await game.mira.click(second, "Roll")
    one, other = (roll.result.hands[0].pool for roll in await stored(game, Roll))
    assert one == other
