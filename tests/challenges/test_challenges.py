"""What a challenge shows in the channel. Its rules are in test_challenge_rules.py."""

import re

import pytest

from core.challenges.files import shipped, shipped_named
from tests.challenges.vault import VAULT, take, upload
from tests.play.harness import MENU, id_of, parts

TASK, TAKE, NEXT = "Accomplish the task", "Take an approach", "Next approach"

each_challenge = pytest.mark.parametrize("plan", shipped(), ids=lambda plan: plan.name)


@pytest.fixture(autouse=True)
async def unskilled(game):
    """With each skill at 0, nobody is asked anything before the dice fall."""
    skills = {"Locks", "Blasting", "Digging", *(each.skill for plan in shipped() for each in plan.approaches)}
    for player in (game.mira, game.jonas):
        await player.submit(await player("object edit"), stats="\n".join(f"{skill} 0" for skill in sorted(skills)))


def trackers(game, name="The Vault"):
    """As their places from the bottom of the channel."""
    public = sorted((each for each in game.channel.history() if not each.flags.ephemeral), key=lambda each: -each.id)
    texts = (str(each.components) for each in public)
    return [place for place, text in enumerate(texts) if name in text and "-# Trouble" in text]


async def play_out(game, plan, face):
    """The players take turns at the last approach that is open, every die shows this face, and spending is one tap."""
    board = await game.gm("challenge start", challenge=plan.name.lower())
    assert plan.situation in board.text
    game.dice(*[face] * 200)
    for turn in range(20):
        player = (game.mira, game.jonas)[turn % 2]
        *_, approach = board.menus[TAKE]
        roll = await player.pick(board, approach)
        if "Roll" in roll.buttons:  # it has dice from its last roll
            roll = await player.click(roll, "Roll")
        if spend := [label for label in roll.buttons if label.startswith(("Accomplish", "Add "))]:
            roll = await (player if face == 10 else game.gm).click(roll, spend[0])
        if f"The challenge {plan.name} is" in roll.text:
            assert len(trackers(game, plan.name)) == 1 and not roll.menus
            return roll
        board = await player("challenge show")
    raise AssertionError(board.text)


@each_challenge
async def test_each_shipped_challenge_can_be_won(game, plan):
    assert f"## Won\n{plan.won}" in (await play_out(game, plan, 10)).text


@each_challenge
async def test_each_shipped_challenge_can_be_lost(game, plan):
    assert f"## Lost\n{plan.lost}" in (await play_out(game, plan, 1)).text


async def test_a_challenge_can_be_written_in_discord(game):
    board = await game.gm("challenge create", name="The Flood", goal=2, limit=3, auto_trouble=True)
    assert "/challenge approach" in board.text
    await game.gm("challenge approach", name="Dig", skill="Digging")
    board = await game.gm("challenge approach", name="DIG", skill="Digging", dice=3, st=6, needs=2, tries=2)
    assert board.menus[TAKE] == {"Dig": "+1 progress for 2 SP · 3d10, ST 6, CT 3 · 50.0% unskilled · tries left: 2"}
    await game.gm("effect add", name="Shore it up", points="SP", does="progress", way="Dig", situation="The Flood")

    game.dice(6, 6, 1)
    roll = await game.mira.pick(await game.mira.pick(board, "Dig"), TASK)
    assert "1/2" in roll.text and "1/3" in roll.text and list(roll.menus) == [NEXT, TAKE]

    roll = await take(game, game.jonas, "dig", 6, 5, 5)
    assert "## Won" in (await game.jonas.pick(roll, "Shore it up")).text


async def test_a_skill_on_the_sheet_is_split_and_one_that_is_missing_counts_as_0_once_agreed(game):
    await game.jonas("object unstat", name="Locks")
    await game.mira("object stat", name="locks", value=1)
    board = await upload(game)
    assert "How do you use your skill?" in (await game.mira.pick(board, "Pick the lock")).menus
    asked = await take(game, game.jonas, "Pick the lock", 5, 5, 5)
    assert asked.refused("no skill called “Locks”", "78.4%")
    assert "Locks 0 · ST 7 · CT 3" in (await game.jonas.click(asked, "Roll at 0")).text
    assert "Locks 0 · ST 7 · CT 3" in (await take(game, game.jonas, "Pick the lock", 5, 5, 5)).text


async def test_an_approach_has_effects_of_its_own(game):
    await upload(game)
    assert re.search(r"Feel the last pin\n.*Pick the lock", (await game.mira("effect list")).text)
    powder = await take(game, game.jonas, "Use the powder", 7, 5, 5, 5)
    assert "Feel the last pin" not in powder.menus["Spend 1 SP"]
    await game.jonas.click(powder, "Give up the task")
    lock = await take(game, game.mira, "Pick the lock", 7, 7, 5)
    assert "The door swings open." in (await game.mira.pick(lock, TASK, "Feel the last pin")).text


async def test_a_barred_or_used_up_approach_is_refused(game):
    await upload(game)
    await game.gm.pick(await take(game, game.mira, "Pick the lock", 1, 1, 5), "No second try")
    board = await take(game, game.jonas, "Use the powder", 5, 5, 5, 5)
    assert "Barred: Ada" in board.text and "~~Use the powder~~" in board.text

    before = await game.entries()
    assert (await game.mira.pick(board, "Pick the lock")).refused("barred Ada from “Pick the lock”")
    assert "Use the powder" not in board.menus[TAKE]
    assert (await game.mira("challenge try", approach="Use the powder")).refused("no tries left")
    assert await game.entries() == before
    assert not (await take(game, game.jonas, "Pick the lock", 5, 5, 5)).private


async def test_an_ended_challenge_takes_no_more_rolls_and_its_late_points_miss_the_next(game):
    board = await upload(game)
    menu, roll = id_of(board, TAKE), await take(game, game.mira, "Use the powder", 7, 5, 5, 5)
    ended = await game.gm("challenge end")
    assert "Ended by the GM" in ended.text and trackers(game) == [0]
    assert (await game.jonas.press(menu, ended, "0")).refused("That challenge is over")

    await upload(game)
    assert not (await take(game, game.mira, "Pick the lock", 5, 5, 5)).private
    assert "Progress" not in (await game.mira.pick(roll, TASK)).text
    assert "○○ 0/2" in (await game.mira("challenge show")).text


async def test_the_gm_can_take_an_approach_for_an_absent_player(game):
    board = await upload(game)
    assert (await game.gm.pick(board, "Pick the lock")).refused("/challenge try")
    assert (await game.jonas("challenge try", approach="Pick the lock", object="Ada")).refused("Ada")
    roll = await game.gm("challenge try", approach="Pick the lock", object="Ada")
    assert "Ada" in roll.text and "Pick the lock" in roll.text and not roll.private


async def test_a_faulty_file_is_refused_with_the_field_and_the_reason(game):
    before = await game.entries()
    for text, *reason in [
        (VAULT.replace("dice = 4", "dice = 21"), "approaches > 2 > dice", "20"),
        (VAULT.replace("goal = 2", ""), "goal: this is required"),
        (VAULT.replace("dice = 3", "st = 11"), "“Pick the lock”", "ST runs from 2 to 10"),
        (VAULT.replace('"Locks"', "Locks"), "isn't valid TOML", "line 9"),
        (VAULT + "#" * 100_000, "the limit is 100,000"),
    ]:
        assert (await upload(game, text)).refused(*reason)
    assert await game.entries() == before
    assert "### The Vault" in (await upload(game, "\ufeff" + VAULT.replace("\n", "\r\n"))).text


async def test_bad_commands_get_a_private_reason_and_change_nothing(game):
    assert (await game.mira("challenge show")).refused("No challenge is on")
    assert (await game.gm("challenge start")).refused("The Dark Lighthouse", "attach a file")
    assert (await game.mira("challenge start", challenge="The Dark Lighthouse")).refused("Only the GM")
    await upload(game)
    before = await game.entries()
    assert (await upload(game)).refused("already on")
    assert (await game.mira("challenge end")).refused("Only the GM")
    assert (await game.mira("challenge approach", name="Win", skill="Luck")).refused("Only the GM")
    assert (await game.gm("challenge approach", name="Pray", skill="Luck", ct=11)).refused("CT runs from 1 to 10")
    assert (await game.mira("challenge try", approach="Pick the lok")).refused("Pick the lock")
    assert await game.entries() == before


async def test_rolling_on_does_not_dodge_cp_that_wait_for_the_gm(game):
    await upload(game)
    noisy = await game.mira.pick(await take(game, game.mira, "Pick the lock", 7, 1, 1), TASK)
    quiet = await game.jonas.pick(await take(game, game.jonas, "Pick the lock", 7, 5, 5), TASK)
    assert "A track is full" in quiet.text and "Won" not in quiet.text
    assert f"Waiting on <@{game.gm.actor.id}>" in quiet.text
    assert (await game.mira("challenge try", approach="Pick the lock")).refused("A track is full")
    assert "## Lost" in (await game.gm.pick(noisy, "The alarm rings")).text


async def test_a_misspelt_skill_offers_the_near_name_and_uses_no_try_meanwhile(game):
    await game.mira("object stat", name="Strength", value=1)
    board = await upload(game, VAULT.replace("Blasting", "Strength."))
    before = await game.entries()
    asked = await game.mira.pick(board, "Use the powder")
    assert await game.entries() == before
    assert "Strength 1" in (await game.mira.click(asked, "Use Strength 1")).text


async def test_an_approach_is_never_rolled_on_odds_other_than_its_menus(game):
    board = await upload(game)
    await game.gm("gm modifier", object="Ada", value=-2, reason="Mud")
    asked = await game.mira.pick(board, "Pick the lock")
    assert asked.refused("40.0% enough SP")
    game.dice(5)
    assert "1d10" in (await game.mira.click(asked, "Roll")).text

    menu = parts((await game.gm("challenge show")).messages[0], MENU)[0]
    changed = await game.gm("challenge approach", name="Pick the lock", st=10)
    stale = await game.jonas.press(menu["custom_id"], changed, menu["options"][0]["value"])
    assert stale.refused("has changed") and "ST 10" in stale.menus[TAKE]["Pick the lock"]


async def test_a_challenges_own_effect_cannot_be_removed_and_a_slip_in_a_way_is_asked_about(game):
    await upload(game)
    assert (await game.gm("effect remove", name="The alarm rings")).refused("part of The Vault")
    asked = await game.gm("effect add", name="Oil it", points="SP", way="Pick the lcok")
    await game.gm.click(asked, "Pick the lock")
    assert re.search(r"Oil it\n.*Pick the lock", (await game.gm("effect list")).text)


async def test_a_challenge_with_no_approach_left_waits_on_the_gm(game):
    await game.gm("challenge create", name="Fog")
    assert "Fog" in (await game.gm("todo")).text and "Fog" not in (await game.mira("todo")).text


async def test_the_tracker_waits_above_a_roll_and_then_moves_below_it(game):
    board = await upload(game)
    game.dice(7, 1, 5)
    roll = await game.mira.pick(board, "Pick the lock")
    assert trackers(game) == [1] and TAKE in board.menus
    spent = await game.mira.pick(roll, TASK)
    assert trackers(game) == [0] and "1/2" in spent.text
    await game.restart()
    await game.gm.pick(spent, "Trouble grows")
    assert trackers(game) == [0] and "▲△ 1/2" in spent.text
    await game.gm("undo")
    assert len(trackers(game)) == 1 and "△△ 0/2" in spent.text


async def test_a_roll_with_nothing_to_spend_takes_the_trackers_place(game):
    board = await upload(game)
    game.dice(5, 5, 5)
    await game.mira.pick(board, "Pick the lock")
    assert trackers(game) == [0] and "Ada" in board.text and list(board.menus) == [NEXT]


async def test_a_shipped_challenge_is_started_played_and_ended_from_play(game):
    assert "Start a challenge" not in (await game.gm("play")).buttons
    await game.gm("campaign rules", system="tasc")
    plan = shipped_named("The Dark Lighthouse")
    offer = await game.gm.click(await game.gm("play"), "Start a challenge")
    assert offer.private and not (await game.gm.pick(offer, plan.name)).private

    own = await game.mira.click(await game.mira("play"), "Challenge")
    assert "End challenge" not in own.buttons
    game.dice(*[5] * plan.approaches[0].dice)
    await game.mira.pick(own, plan.approaches[0].name)
    assert trackers(game, plan.name) == [0]
    ended = await game.gm.click(await game.gm.click(await game.gm("play"), "Challenge"), "End challenge")
    assert not ended.menus and trackers(game, plan.name) == [0]
