"""An evening of A Whale in Lock Nine, for what its cards say."""

import pytest

from bot.chat.words import meter
from tests.play.harness import BUTTON, id_of, parts

MAIN = 1  # a button's style


async def begin(game):
    offer = await game.gm("play")
    starts = [each["custom_id"] for each in parts(offer.messages[0], BUTTON) if each["label"] == "Start"]
    await game.gm.press(starts[-1], offer)
    await game.mira.pick(await game.mira("play"), "🔧 Oda")
    await game.jonas.pick(await game.jonas("play"), "🩺 Dr Imani")


async def play_next(gm):
    return await gm.click(await gm("play"), "Play now")


async def notes(gm):
    return await gm.click(await gm.click(await gm("play"), "More…"), "Notes from prep")


async def test_dice_are_for_the_next_roll_and_what_holds_for_everyone_is_said_once(server):
    gm, mira = server.gm, server.mira
    await begin(server)
    rope = await play_next(gm)
    server.dice(8, 5, 5, 5)
    await mira.click(rope, "Roll")
    todo = await mira("todo")
    blue = [each["label"] for each in parts(todo.messages[0], BUTTON) if each["style"] == MAIN]
    assert blue == ["Next roll: +1 die"]
    await mira.click(todo, blue[0])
    await gm.click(await gm.click(rope, "GM…"), "Close task")

    await play_next(gm)
    gate = (await play_next(gm)).text.partition("Task 2")[2]
    assert gate.count("for any CP") == 2
    assert gate.count("Sea fog") == gate.count("Other ways") == 1


async def test_the_notes_on_what_was_played_outlast_their_message_and_are_the_gms_alone(server):
    gm, mira = server.gm, server.mira
    await begin(server)
    assert "Your notes on" not in (await notes(gm)).text
    rope = await play_next(gm)
    await gm.click(await gm.click(rope, "GM…"), "Close task")
    await play_next(gm)
    await play_next(gm)
    await gm.click(await gm("prep", item="Harbour Order 114"), "Remove")
    await server.restart()

    card = await notes(gm)
    assert card.private and "Knows the fault" in card.text and "Page 1 of 3" in card.text
    await gm.click(card, "Next")
    assert "Your notes on Sea fog" in card.text
    assert (await mira.press(id_of(card, "Next"), card)).refused("GM")

    await gm("undo")
    await gm("undo")
    await gm("campaign gm", member=mira)
    card = await notes(mira)
    assert "Your notes on Sea fog" in card.text and "Page 1 of 2" in card.text


@pytest.mark.parametrize(("filled", "size", "marks"), [(0, 14, 0), (1, 14, 1), (7, 14, 6), (13, 14, 11), (15, 14, 12)])
def test_a_long_track_is_drawn_to_scale(filled, size, marks):
    assert meter(filled, size) == f"{'●' * marks}{'○' * (12 - marks)} {min(filled, size)}/{size}"


async def test_what_groot_signed_for_helps_in_the_finale(server):
    gm = server.gm
    await begin(server)
    await gm("gm modifier", object="Oda", value=1, reason="Signed by Groot")
    board = await gm.click(await gm("prep", item="Get her out to sea"), "Play now")
    roll = await server.mira.pick(board, "Keep her wet and calm")
    assert "4d10" in roll.text and "Signed by Groot" in roll.text
