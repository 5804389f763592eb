"""What a card says stays true as play goes on."""

from core.rolls.records import Roll
from tests.play.reading import gms_panel, stored


async def test_a_private_roll_follows_its_own_reveal_even_after_a_restart(game):
    game.dice(3, 4)
    card = await game.mira("gbb", private=True)
    assert "hidden from the table" in card.text
    await game.restart()
    revealed = await game.mira.click(card, "Reveal")
    assert not revealed.private and "[3] [4]" in card.text
    assert "hidden from the table" not in card.text and "Reveal" not in card.buttons


async def test_a_private_roll_follows_its_choice_and_then_its_reveal(game):
    game.dice(9, 9, 9, 5)
    card = await game.mira("tasc", private=True)
    chosen = await game.mira.pick(card, "Accomplish the task")
    assert len(chosen.messages) == 1 and chosen.private and "Success" in card.text
    await game.mira.click(card, "Reveal")
    assert "Reveal" not in card.buttons


async def test_rolling_again_in_private_keeps_the_first_roll(game):
    game.dice(3)
    card = await game.mira("roll", dice="d6", private=True)
    game.dice(5)
    again = await game.mira.click(card, "Roll again")
    assert again.private and "[5]" in again.text and "[3]" in card.text


async def test_every_card_of_a_secret_blind_task_follows_its_own_reveal(game):
    await game.gm("object create", name="Spy", hidden=True)
    tasks = [await game.gm("task gbb", what="Listen", object="Spy", blind=True) for _ in range(2)]
    await game.gm("object reveal", object="Spy")
    for which, task in enumerate(tasks):
        game.dice(3, 4)  # karma from a critical would change the other task's card
        card = await game.gm.click(task, "Roll")
        card.messages = [card.messages[which]]
        assert card.private
        await game.gm.click(card, "Reveal")
        assert "Reveal" not in card.buttons


async def test_a_blind_roll_reads_the_same_before_its_dice_and_stays_blind_until_them(game):
    task = await game.gm("task lucky7", what="Search", difficulty=10, skill="0", object="Ada", blind=True)
    card = await game.mira.click(task, "Roll")
    before, entries = card.text, await game.entries()
    assert "Blind roll" in before and "Rolled" not in before
    assert (await game.gm.click(card, "Reveal")).refused("No dice")
    assert await game.entries() == entries

    peek = await game.gm.click(card, "Peek")
    await game.gm.pick(peek, next(iter(peek.menus["Which Quality?"])))
    (roll,) = await stored(game, Roll)
    assert roll.dice and roll.secret and card.text == before
    await game.gm.click(card, "Reveal")
    assert not (await stored(game, Roll))[0].secret


async def test_a_shared_blind_task_does_not_say_that_all_have_rolled_before_the_dice(game):
    card = await game.gm("task lucky7", what="Search", difficulty=10, skill="0", blind=True)
    rolls = [await player.click(card, "Roll") for player in (game.mira, game.jonas)]
    assert "Still choosing how to roll: Ada, Bram" in card.text
    for roll in rolls:
        peek = await game.gm.click(roll, "Peek")
        await game.gm.pick(peek, next(iter(peek.menus["Which Quality?"])))
    assert "Everyone has rolled" in card.text


async def test_a_half_rolled_task_says_who_was_left_when_it_closed(game):
    card = await game.gm("task gbb", what="Run")
    await game.mira.click(card, "Roll")
    closed = await game.gm.click(await gms_panel(game, card), "Close task")
    assert f"with <@{game.jonas.id}> yet to roll" in closed.text
    assert "without a roll" not in closed.text and str(game.mira.id) not in closed.text


async def test_the_count_of_unseen_throws_says_when_it_was_taken(game):
    first, second = [await game.mira("gbb", private=True) for _ in range(2)]
    revealed = await game.mira.click(first, "Reveal")
    assert "unseen" not in (await game.mira.click(second, "Reveal")).text
    assert "unseen when this was revealed: 1" in revealed.text


async def test_modifiers_that_cancel_out_still_show_in_the_sum(game):
    await game.gm("gm modifier", object="Ada", value=-2, reason="Mud")
    game.dice(9, 8)
    assert "+0 = 17" in (await game.mira("lucky7", difficulty=12, quality="2", skill="2")).text
    await game.gm("gm modifier", object="Ada", value=-2, reason="Mud")
    game.dice(4, 5)
    assert "[4] [5] +0 = 9" in (await game.mira("gbb", modifier=2)).text
    game.dice(4, 5)
    assert "[4] [5] = 9" in (await game.mira("gbb")).text


async def test_a_task_that_adds_nothing_is_not_listed_as_a_source(game):
    assert "Challenging (modifier 0)" in (await game.gm("task gbb", what="Run", object="Ada")).text
    await game.gm("gm modifier", object="Ada", value=-2, reason="Mud")
    assert "From -2 Mud" in (await game.gm("task gbb", what="Wade", object="Ada")).text


async def test_stats_say_what_their_counts_are(game):
    game.dice(1, 4)
    await game.mira("gbb")
    text = (await game.mira("stats")).text
    assert "each face" in text and "d6: 1, 0, 0, 1, 0, 0 · expected 0.3 of each" in text
