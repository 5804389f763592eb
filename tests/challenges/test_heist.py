"""Approaches that depend on each other, through the bot: the tracker, the result's menu, the taps and prep."""

import re

import pytest

from bot.storage.keeper import Visit
from core.basics import limits
from core.challenges.files import read
from core.challenges.pieces import ChallengePiece
from core.prep import moves as prep
from tests.challenges.test_challenges import NEXT, TAKE, TASK, trackers
from tests.challenges.vault import BANK, take, upload
from tests.play.harness import BUTTON, MENU, parts

CASE, CRACK, SEWER = "Case the joint", "Crack the vault", "Take the sewer"


@pytest.fixture(autouse=True)
async def crew(game):
    for player, locks in ((game.mira, 2), (game.jonas, 0)):
        await player.submit(await player("object edit"), stats=f"Locks {locks}\nBlasting 0")


def offers(game):
    """The cards that offer the next approach, as what they offer."""
    menus = (menu for each in game.env.backend.messages[game.channel.id].values() for menu in parts(each, MENU))
    return [[option["label"] for option in menu["options"]] for menu in menus if menu["placeholder"] == NEXT]


def without_the_tracker(seen):
    seen.messages = seen.messages[:1]
    return seen


async def three_taps(game, card, approach, button, *faces):
    how = await game.mira.pick(card, approach)
    game.dice(*faces)
    *_, splits = how.menus.values()
    return await game.mira.click(await game.mira.pick(how, next(iter(splits))), button)


async def test_a_heist_is_won_at_three_taps_an_approach_across_an_undo_and_a_restart(game):
    board = await upload(game, BANK.replace("limit = 4", "limit = 4\nauto_trouble = true"))
    assert list(board.menus[TAKE]) == [CASE]
    assert f"🔒 {CRACK}\n-# After: {CASE}" in board.text and f"🔒 {SEWER}\n-# Unlock it from: {CASE}" in board.text
    assert (await game.mira("challenge try", approach=CRACK)).refused(CASE)

    cased = await three_taps(game, board, CASE, "Accomplish it, +1 progress", 9, 9, 9)
    assert "2/6" in cased.text and offers(game) == [[CASE, CRACK]] and trackers(game, "The Bank") == [0]
    undone = await game.gm("undo")
    assert offers(game) == [] and f"🔒 {CRACK}" in cased.text
    assert f"Find the map · 1 SP\n-# unlocks {SEWER}" in undone.text
    cased = await game.mira.pick(undone, TASK, "Find the map", "Ask a locksmith")
    assert offers(game) == [[CASE, CRACK, SEWER]] and "Eased: ST −2" in cased.text
    assert "ST 7" in cased.menus[NEXT][CRACK]

    await game.restart()
    result = without_the_tracker(cased)
    cracked = await three_taps(game, result, CRACK, "Accomplish it, +1 die", 5, 5, 1)
    assert "4/6" in cracked.text and "1/4" in cracked.text and len(offers(game)) == 1
    assert "Find the map" in result.text and not result.menus
    await game.gm("challenge approach", name=SEWER, open=False)
    assert offers(game) == [[CASE, CRACK]] and f"~~{SEWER}~~ · closed" in (await game.gm("challenge show")).text

    won = await three_taps(game, without_the_tracker(cracked), CRACK, "Accomplish it (1 SP)", 5, 4, 4, 4)
    assert "## Won\nYou are rich." in won.text and offers(game) == [] and trackers(game, "The Bank") == [0]


async def test_the_gm_turns_cp_into_trouble_in_one_tap_and_a_dead_end_is_given_up(game):
    await upload(game, BANK.replace("dice = 3", "dice = 3\ntries = 1", 1))
    roll = await take(game, game.jonas, CASE, 1, 1, 1)
    assert "Give up" not in roll.buttons and (await game.jonas.click(roll, "Add 3 trouble")).refused("GM's")
    await game.gm.click(roll, "Add 3 trouble")
    board = await game.jonas("challenge show")
    assert "3/4" in board.text and "Nothing is left that unlocks it" in board.text
    assert "The Bank" in (await game.gm("todo")).text
    assert "## Lost\nYou are caught." in (await game.jonas.click(board, "Give up")).text


async def test_situations_change_the_menus_odds_and_the_roll_alike(game):
    inline = '[[approaches.situations]]\nname = "A time lock"\nchanges = [{ dice = 1, needs = 1 }]\n\n[[approaches.e'
    text = BANK.replace("limit = 4", 'limit = 4\nsituations = ["darkness"]').replace("[[approaches.e", inline, 1)
    board = await upload(game, text)
    assert "Darkness" in board.text and "A time lock" in board.text
    assert "for 2 SP · 4d10, ST 7, CT 4 · 52.5%" in board.menus[TAKE][CASE]
    game.dice(7, 7, 4, 5)
    roll = await game.jonas.pick(board, CASE)
    assert "2 SP · 1 CP" in roll.text and "Accomplish it (2 SP)" in roll.buttons
    assert "Slip away unseen" in roll.menus["Spend 2 SP"]


async def test_a_prepared_challenge_is_the_gms_secret_until_it_is_played(game):
    plan = read(BANK.encode())
    visit = Visit(1, game.gm.id, game.guild.id, game.channel.id, 0)
    pieces = [
        ChallengePiece.of(plan, "The teller is in on it."),
        ChallengePiece.of(plan.but(name="Draft", approaches=())),
    ]
    await game.keeper.play(visit, lambda draft: prep.add_all(draft, pieces))
    assert "The Bank" in await game.gm.suggestions("challenge start", "challenge")
    assert "The Bank" not in await game.mira.suggestions("challenge start", "challenge")
    assert (await game.gm("challenge start", challenge="Draft")).refused("no approaches")
    board = await game.gm("challenge start", challenge="the bank")
    assert list(board.menus[TAKE]) == [CASE] and "teller" not in board.text
    await game.gm("undo")
    board = await game.gm.click(await game.gm("prep"), "Play now")
    assert list(board.menus[TAKE]) == [CASE] and "The Bank" in (await game.gm("prep")).text


async def test_the_wordiest_tracker_keeps_its_menu_and_names_every_approach(game):
    names = [f"{number}{'*' * 79}" for number in range(limits.APPROACHES)]
    text = f'name = "{"N" * 80}"\nsituation = "{"s" * 200}"\ngoal = 30\nlimit = 30\n'
    for number, name in enumerate(names):
        text += f'[[approaches]]\nname = "{name}"\nskill = "{"k" * 80}"\ndescription = "{"d" * 200}"\n'
        text += f"requires = {names[:number] if number > 6 else []}\n"
    board = await upload(game, text)
    assert len(board.menus[TAKE]) == 7 and all(name[:10] in board.text for name in names)


async def test_one_tap_is_told_as_what_it_bought_with_a_line_for_each_track(game):
    await upload(game, BANK.replace("dice = 3", "dice = 5", 1))
    roll = await take(game, game.jonas, CASE, 9, 9, 9, 9, 9)
    blue = [each["label"] for each in parts(roll.messages[0], BUTTON) if each["style"] == 1]
    assert blue == ["Accomplish it, +2 progress"]
    done = without_the_tracker(await game.jonas.click(roll, blue[0]))
    assert re.findall(r"Progress .*", done.text) == ["Progress +3: 3 of 6."]
    assert re.findall(r".*Make headway", done.text) == ["4 SP: Make headway"]
    history = (await game.gm("history")).text
    assert f"{TASK}, Make headway" in history and history.count("Progress +") == 1


async def test_the_tracker_lists_only_what_its_rolls_can_buy(game):
    await game.gm("campaign rules", system="tasc")
    for name, reach in (("Oil it", {"skill": "Locks"}), ("Bow low", {"skill": "Manners"}), ("Hush", {"way": "Gently"})):
        await game.gm("effect add", name=name, points="SP", **reach)
    await game.gm("task tasc", what="Swim", situation="Fire")
    board = await upload(game, BANK.replace("limit = 4", 'limit = 4\nauto_trouble = true\nsituations = ["Darkness"]'))
    listed = await game.mira.click(board, "What points can buy")
    assert listed.private and all(each in listed.text for each in ("Find the map", "Oil it", "Slip away unseen"))
    assert not any(each in listed.text for each in ("Trouble grows", "Bow low", "Hush", "flames", "The Bank"))
