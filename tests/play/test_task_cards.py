"""A task's card stays true, wherever the task is changed from."""

from core.rolls.records import Roll
from tests.play.harness import id_of
from tests.play.reading import gms_panel, stored


def waits_for_a_roll(card):
    return not card.gone and "Roll" in card.buttons


async def climb(game, **options):
    return await game.gm("task gbb", **{"what": "Climb", "object": "Ada"} | options)


async def test_its_odds_and_its_menu_follow_the_sheet(game):
    card = await climb(game)
    await game.gm("gm modifier", object="Ada", value=1, reason="Rope")
    assert "58.3%" in card.text and not card.menus
    await game.gm("gm karma", object="Ada", amount=1)
    await game.mira.pick(card, "Spend 1 karma and roll")
    assert (await stored(game, Roll))[0].result.bonus == 2


async def test_it_stops_waiting_however_it_ends(game):
    cards = [await climb(game) for _ in range(4)]
    await game.gm("undo")
    assert list(map(waits_for_a_roll, cards)) == [True, True, True, False]
    await game.mira.click(await game.mira("todo"), "Roll")
    assert list(map(waits_for_a_roll, cards)) == [False, True, True, False]
    await game.gm("task close", task="2")
    assert list(map(waits_for_a_roll, cards)) == [False, False, True, False]
    asked = await game.gm("object kill", object="Ada")
    await game.gm.click(asked, asked.buttons[0])
    assert not any(map(waits_for_a_roll, cards)) and "Ada" in cards[2].text


async def test_a_blind_task_never_shows_its_dice(game):
    card = await climb(game, blind=True, success="Up she goes")
    game.dice(5, 6)
    answer = await game.mira.click(await game.mira("todo"), "Roll")
    assert not waits_for_a_roll(card) and "[5]" not in card.text + answer.text


async def test_an_old_card_still_works_and_its_result_takes_its_place_below(game):
    card = await climb(game)
    await game.restart()
    await game.env.advance_time(2 * 24 * 3600)
    game.dice(5, 4)
    result = await game.mira.click(card, "Roll")
    assert "[5] [4]" in result.text and not result.gone and card.gone


async def test_a_private_copy_is_redrawn_after_its_own_roll(game):
    await climb(game)
    copy = await game.mira.click(await game.mira("todo"), "Open")
    result = await game.mira.click(copy, "Roll")
    assert not copy.buttons and not result.messages[-1].ephemeral


async def test_a_task_for_everyone_names_who_is_left(game):
    card = await game.gm("task gbb", what="Duck")
    assert card.pinged == [game.mira.id, game.jonas.id]
    await game.mira.click(await game.mira("todo"), "Roll")
    assert "Bram" in card.text and "Ada" not in card.text
    await game.gm.press(id_of(panel := await gms_panel(game, card), "Roll for one of them"), panel, "-1")
    assert [(roll.name, roll.by_gm) for roll in await stored(game, Roll)] == [("Ada", False), ("Bram", True)]
    assert not card.buttons and not panel.menus


async def test_a_task_for_everyone_names_those_who_have_yet_to_throw(game):
    card = await game.gm("task lucky7", what="Run", difficulty=9)
    asked = [await player.click(card, "Roll") for player in (game.mira, game.jonas)]
    assert "Ada, Bram" in card.text
    await game.mira.pick(asked[0], "2")
    assert "Bram" in card.text and "Ada" not in card.text


async def test_an_undone_share_is_open_to_the_table_again(game):
    await game.jonas.click(await game.gm("task gbb", what="Run"), "Roll")
    await game.jonas.click(await game.gm("undo"), "Roll")
    assert [(roll.name, roll.void) for roll in await stored(game, Roll)] == [("Bram", True), ("Bram", False)]


async def test_late_controls_leave_the_card_that_everyone_shares_alone(game):
    card = await game.gm("task gbb", what="Climb")
    panel = await gms_panel(game, card)
    menu, form = id_of(panel, "Roll for one of them"), await game.gm.click(panel, "Change terms")
    for player in (game.mira, game.jonas):
        await player.click(card, "Roll")
    finished = card.text
    assert (await game.gm.submit(form, modifier="1")).private
    assert (await game.gm.press(menu, card, "1")).private
    assert card.text == finished and len(await stored(game, Roll)) == 2
