"""What a battle shows in the channel. Its rules are in test_battle_rules.py."""

import re

import pytest

from tests.battles.fights import duel, line_up, public, tracker_is_last, trackers
from tests.play.harness import id_of

TARGET = "Pick a target"


async def test_the_tracker_becomes_the_attack_and_the_next_player_is_pinged(game):
    tracker = await duel(game, defence=-2)
    assert tracker.pinged == [game.mira.id] and (await game.jonas.pick(tracker, "Orc")).refused("Ada")
    game.dice(5, 5)
    attack = await game.mira.pick(tracker, "Orc")
    assert attack.messages[0].id == tracker.messages[0].id and "Attack Orc" in tracker.text
    assert attack.pinged == [game.gm.id] and "▸ Orc ♥♥♡" in attack.text and tracker_is_last(game)

    defence = await game.gm.pick(attack, "Ada")
    assert defence.pinged == [game.mira.id] and "Defend against Orc" in defence.text and "16.7%" in defence.text
    assert TARGET not in attack.menus and len(trackers(game)) == 1
    game.dice(4, 5)
    assert "▸ Ada ♥♥♡" in (await game.mira.click(defence, "Roll")).text and tracker_is_last(game)


async def test_a_defence_is_called_one_and_the_tracker_names_who_must_roll_it(game):
    tracker = await duel(game)
    game.dice(5, 5)
    defence = await game.gm.pick(await game.mira.pick(tracker, "Orc"), "Ada")
    assert "Defence · Ada" in defence.text
    assert "Waiting for Ada's roll" in (await game.jonas("battle show")).text


async def test_a_battle_can_be_set_up_from_its_tracker(game):
    empty = await game.gm("battle start")
    game.dice(6, 6, 5, 5)
    party = await game.gm.click(empty, "Add the party")
    assert party.pinged == []
    assert (await game.mira.click(party, "Add enemies")).refused("GM")
    stored = await game.entries()
    for fields, cause in [({"count": "0"}, "25"), ({"hp": "0"}, "99"), ({"hp": "x"}, "“x”")]:
        form = await game.gm.click(party, "Add enemies")
        assert (await game.gm.submit(form, fields, name="Rat")).refused(cause)
    assert await game.entries() == stored

    game.dice(1, 1, 1, 2)
    form = await game.gm.click(party, "Add enemies")
    tracker = await game.gm.submit(form, name="Rat", count="2", hp="1", attack=["2"])
    assert tracker.pinged == [game.mira.id] and "Rat 2 ♥ " in tracker.text and tracker_is_last(game)
    game.dice(3, 3)
    assert "Ada hits Rat 1" in (await game.mira.pick(tracker, "Rat 1")).text


async def test_several_enemies_in_one_box_are_added_once_the_gm_agrees(game):
    form = await game.gm.click(await game.gm("battle start"), "Add enemies")
    asked = await game.gm.submit(form, name="Rat x2, Bat")
    assert asked.private
    tracker = await game.gm.click(asked, asked.buttons[0])
    assert sorted(re.findall(r"(\w[\w ]*) ♥", tracker.text)) == ["Bat", "Rat 1", "Rat 2"]


async def test_a_new_name_is_suggested_as_a_new_enemy(game):
    assert await game.gm.suggestions("battle add", "object", "Ad") == {"Ada": "Ada", "New enemy: Ad": "Ad"}
    assert await game.gm.suggestions("battle add", "object", "ada ") == {"Ada": "Ada"}


async def test_a_second_pick_on_the_same_tracker_neither_rolls_nor_overwrites_the_result(game):
    tracker = await duel(game)
    menu = id_of(tracker, TARGET)
    game.dice(5, 5)
    await game.mira.press(menu, tracker, "3")
    assert (await game.mira.press(menu, tracker, "3")).refused("Orc ♥♥♡")
    assert "Ada hits Orc" in tracker.text


async def test_the_tracker_is_true_wherever_the_battle_is_changed_from(game):
    tracker = await duel(game)
    await game.gm("gm karma", object="Ada", amount=1)
    assert "Or attack with karma" in tracker.menus
    game.dice(5, 5)
    await game.mira.pick(await game.mira("todo"), "Orc")
    assert tracker.gone and tracker_is_last(game)
    undone = await game.gm("undo")
    assert "Orc ♥♥♥" in undone.text and undone.pinged == [game.mira.id] and tracker_is_last(game)
    await game.restart()
    assert (await game.gm("battle hp", object="Orc", value=12)).pinged == []
    assert (await game.jonas("battle show")).pinged == [] and tracker_is_last(game)
    over = await game.gm("battle end")
    assert "Orc ♥ 12/12" in over.text and not over.buttons and tracker_is_last(game)


async def test_a_win_pings_the_gm_once_and_the_fate_can_follow_the_end(game):
    tracker = await duel(game, hp=1)
    game.dice(5, 5)
    won = await game.mira.pick(tracker, "Orc")
    assert won.pinged == [game.gm.id] and (await game.jonas.click(won, "Write fate")).private
    over = await game.gm.click(won, "End battle")
    fate = await game.mira.submit(await game.mira.click(over, "Write fate"), fate="Knocked out cold", keep=["yes"])
    assert "Knocked out cold" in fate.text and not fate.buttons and not fate.pinged and tracker_is_last(game)
    assert "Knocked out cold" in (await game.gm("damage list", object="Orc")).text


async def test_a_slow_form_never_overwrites_the_roll_that_its_tracker_became(game):
    tracker = await line_up(game, Ada=3, Bram=3, Orc=1, Rat=1)
    game.dice(5, 5)
    won = await game.mira.pick(tracker, "Orc")
    slow = await game.mira.click(won, "Write fate")
    game.dice(5, 5)
    await game.jonas.pick(won, "Rat")
    written = await game.mira.submit(slow, fate="Flees")
    assert "Bram hits Rat" in won.text and "Flees" not in won.text
    assert "Flees" in written.text and not written.pinged and tracker_is_last(game)


@pytest.mark.parametrize(("button", "then"), [("Shrug off", "Skip turn"), ("Accept", "Write fate")])
async def test_a_reeling_fighters_player_decides_on_the_tracker(game, button, then):
    await game.gm("gm fortune", object="Ada", amount=1)
    defence = await game.gm.pick(await line_up(game, Orc=3, Ada=1), "Ada")
    game.dice(1, 2)
    reeling = await game.mira.click(defence, "Roll")
    assert then not in reeling.buttons and (await game.gm("battle end")).refused("Ada")
    decided = await game.mira.click(reeling, button)
    assert then in decided.buttons and "Shrug off" not in decided.buttons and tracker_is_last(game)


async def test_between_players_the_aggressor_rolls_and_may_spend_karma(game):
    await game.gm("gm karma", object="Ada", amount=1)
    tracker = await line_up(game, Ada=3, Bram=3)
    task = await game.mira.press(id_of(tracker, "Or attack with karma"), tracker, "2")
    game.dice(3, 4)
    hit = await game.mira.pick(task, "Spend 1 karma and roll")
    assert "Ada hits Bram" in hit.text and hit.pinged == [game.jonas.id]


async def test_a_lucky_7_fighter_is_asked_how_it_attacks_only_once(game):
    await game.mira("object stat", name="Agility", value=2)
    tracker = await duel(game, "lucky7", attack=12)
    asked = await game.mira.pick(await game.mira.pick(tracker, "Orc"), "Agility 2")
    game.dice(5, 6)
    assert "Ada hits Orc" in (await game.mira.pick(asked, "1")).text
    await game.mira("object stat", name="Agility", value=3)
    tracker = await game.gm("battle next")
    game.dice(1, 1, 2)
    again = await game.mira.pick(tracker, "Orc")
    assert "Agility 3" in again.text and "Ada misses Orc" in again.text


async def test_a_tasc_attack_buys_the_task_and_its_cp_hold_nobody_up(game):
    tracker = await duel(game, "tasc")
    game.dice(9, 1, 1, 5)
    attack = await game.mira.pick(tracker, "Orc")
    assert "2 CP" in attack.text and "▸ Orc ♥♥♡" in attack.text


async def test_a_hidden_fighter_is_unknown(game):
    await game.gm("object create", name="Orc", hidden=True)
    await duel(game, hp=1)
    defence = await game.gm.pick(await game.gm("battle next"), "Ada")
    game.dice(1, 2)
    hit = await game.mira.click(defence, "Roll")
    assert "Orc (Unknown)" in (await game.gm.click(hit, "Who is who?")).text
    await game.mira.click(hit, "Who is who?")
    game.dice(5, 5)
    won = await game.mira.pick(hit, "Unknown")
    await game.mira.submit(await game.mira.click(won, "Write fate"), fate="Flees", keep=["yes"])
    await game.gm("battle end")
    await game.mira("history")
    assert "Orc" not in str([message.components for message in game.channel.history(viewer=game.mira.actor)])


async def test_a_hidden_fighters_player_is_never_named(game):
    cat = game.join("Cat")
    await game.gm("object create", name="Mask", hidden=True, player=cat)
    picked = await game.gm.pick(await line_up(game, Orc=1, Mask=3), "Unknown")
    assert tracker_is_last(game) and "Roll" not in str(trackers(game)[0].components)
    game.dice(5, 5)
    defended = await game.gm.click(picked, "Roll")
    game.dice(5, 5)
    await game.gm.pick(defended, "Orc")
    for seen in (await game.jonas("battle show"), await game.jonas("history")):
        assert "mercy" in seen.text and str(cat.id) not in seen.text and "Mask" not in seen.text


async def test_bad_battle_commands_are_refused(game):
    assert (await game.mira("battle show")).refused("/battle start")
    await duel(game)
    stored = await game.entries()
    assert (await game.gm("battle start")).refused("/battle end")
    assert (await game.gm("battle add", object="Troll", attack=10)).refused("modifier", "3")
    assert (await game.gm("battle remove", object="Bram")).refused("Bram", "/battle add")
    for command in ("next", "end"):
        assert (await game.mira(f"battle {command}")).refused("GM")
    assert await game.entries() == stored


@pytest.mark.parametrize("system", ["gbb", "lucky7", "tasc"])
async def test_a_whole_battle_leaves_one_message_a_roll_and_one_tracker(game, system):
    players = {"Ada": game.mira, "Bram": game.jonas, "Cleo": game.join("Cat"), "Dov": game.join("Dee")}
    for name in ("Cleo", "Dov"):
        await players[name]("object create", name=name)
    game.seed_dice(7)
    earlier, rolls = len(public(game)), 0
    await game.gm.click(await game.gm("battle start", system=system), "Add the party")
    seen = await game.gm("battle add", object="Goblin", count=3)

    while "End battle" not in seen.buttons:
        name, target = re.search(r"▸ (.+?) ♥", seen.text)[1], next(iter(seen.menus[TARGET]))
        player = players.get(name) or players[target]
        if name in players:
            seen = await player.pick(seen, target)
        else:
            seen = await player.click(await game.gm.pick(seen, target), "Roll")
        while "Battle · round" not in seen.text:  # a Quality the first time, or a trade-off in the keep
            options = next(iter(seen.menus.values()))
            seen = await player.pick(seen, "3" if "3" in options else next(iter(options)))
        rolls += 1
        assert tracker_is_last(game)
    over = await game.gm.click(seen, "End battle")
    while over.buttons or over.menus:
        fate = (
            game.gm.click(over, over.buttons[0])
            if over.buttons
            else game.gm.pick(over, *list(over.menus["Write fate"])[:1])
        )
        over = await game.gm.submit(await fate, fate="Beaten")
    standing = set(re.findall(r"^(\w+).* ♥", over.text, re.MULTILINE))
    assert standing and (standing <= set(players) or standing == {"Goblin"})
    assert len(public(game)) - earlier == rolls + 1


async def test_a_second_lucky_7_defence_shows_the_odds_of_what_was_picked_before(game):
    await game.mira("object stat", name="Agility", value=2)
    await duel(game, "lucky7", attack=12)
    first = await game.gm.pick(await game.gm("battle next"), "Ada")
    assert "By Quality" in first.text
    asked = await game.mira.pick(await game.mira.click(first, "Roll"), "Agility 2")
    game.dice(5, 6)
    await game.mira.pick(asked, "1")
    second = await game.gm.pick(await game.gm("battle next"), "Ada")
    assert "Agility 2" in second.text and "By Quality" not in second.text
