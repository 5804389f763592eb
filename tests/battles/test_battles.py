import re

import pytest

from tests.battles.fights import duel, line_up
from tests.play.harness import id_of


async def kill(game, name):
    return await game.gm.click(await game.gm("object kill", object=name), "Kill")


async def test_players_roll_both_attack_and_defence(game):
    tracker = await duel(game, attack=1, defence=-2)
    assert (await game.jonas.pick(tracker, "Orc")).refused("It is Ada's move")
    game.dice(3, 4)
    attack = await game.mira.pick(tracker, "Orc")
    assert "+1 task = 8" in attack.text and "Ada hits Orc, who has 2 HP left" in attack.text
    assert attack.pinged == [game.gm.id] and "Orc's turn" in attack.text

    defence = await game.gm.pick(attack, "Ada")
    assert defence.pinged == [game.mira.id] and "Defend against Orc" in defence.text and "16.7%" in defence.text
    game.dice(4, 5)
    hit = await game.mira.click(defence, "Roll")
    assert "Orc hits Ada, who has 2 HP left" in hit.text and "round 2" in hit.text


async def test_a_battle_can_be_set_up_from_its_tracker(game):
    empty = await game.gm("battle start")
    game.dice(6, 6, 5, 5)
    party = await game.gm.click(empty, "Add the party")
    assert party.pinged == []
    assert (await game.mira.click(party, "Add enemies")).refused("Only the GM")
    stored = await game.entries()
    for fields, cause in [({"count": "0"}, "1 to 25"), ({"hp": "0"}, "1 to 99"), ({"hp": "x"}, "whole number")]:
        form = await game.gm.click(party, "Add enemies")
        assert (await game.gm.submit(form, fields, name="Rat")).refused(cause)
    assert await game.entries() == stored

    game.dice(1, 1, 1, 2)
    form = await game.gm.click(party, "Add enemies")
    tracker = await game.gm.submit(form, name="Rat", count="2", hp="1", attack=["2"])
    assert tracker.pinged == [game.mira.id] and "Rat 2 · ● 1/1 HP" in tracker.text
    game.dice(3, 3)
    assert "+2 task = 8" in (await game.mira.pick(tracker, "Rat 1")).text


async def test_a_new_name_is_suggested_as_a_new_enemy(game):
    assert await game.gm.suggestions("battle add", "object", "Ad") == {"Ada": "Ada", "New enemy: Ad": "Ad"}
    assert await game.gm.suggestions("battle add", "object", "ada ") == {"Ada": "Ada"}


async def test_a_second_pick_on_the_same_tracker_neither_rolls_nor_overwrites_the_result(game):
    tracker = await duel(game)
    menu = id_of(tracker, "Pick a target")
    game.dice(5, 5)
    await game.mira.press(menu, tracker, "3")
    assert (await game.mira.press(menu, tracker, "3")).refused("out of date", "2/3 HP")
    assert "Ada hits Orc" in tracker.text


async def test_the_victor_writes_the_fate_and_only_the_gm_kills(game):
    tracker = await duel(game, hp=1)
    game.dice(5, 5)
    won = await game.mira.pick(tracker, "Orc")
    assert "Orc is at the mercy of Ada" in won.text and "Nobody is left to fight" in won.text
    assert (await game.jonas.click(won, "Write fate")).refused("whoever took the last hit point")
    over = await game.gm.click(won, "End battle")
    fate = await game.mira.submit(await game.mira.click(over, "Write fate"), fate="Knocked out cold", keep=["yes"])
    assert "Knocked out cold" in fate.text and "Write fate" not in fate.buttons
    assert "Orc · The GM's · 0 karma · damage: Knocked out cold" in (await game.mira("object list")).text


async def test_a_form_replaces_its_tracker_only_if_nobody_has_moved_since(game):
    await duel(game, hp=1)
    game.dice(1, 1, 6, 5)
    await game.gm("battle add", object="Rat", hp=1)
    await game.gm("battle add", object="Bram")
    game.dice(5, 5)
    won = await game.mira.pick(await game.gm("battle show"), "Orc")
    slow = await game.mira.click(won, "Write fate")
    game.dice(5, 5)
    second = await game.jonas.pick(won, "Rat")
    await game.mira.submit(slow, fate="Flees")
    assert "Bram hits Rat" in won.text and "Flees" not in won.text
    await game.jonas.submit(await game.jonas.click(second, "Write fate: Rat"), fate="Caged")
    assert "Caged" in second.text and "Bram hits Rat" in second.text


async def test_soak_comes_first_then_a_token_then_the_hit(game):
    await game.gm("campaign rules", soak=True)
    await game.mira("object stat", name="Endurance", value=9)
    await game.gm("gm fortune", object="Ada", amount=1)
    await duel(game)
    await game.gm("battle hp", object="Ada", value=1)

    async def orc_hits(*soak):
        defence = await game.gm.pick(await game.gm("battle next"), "Ada")
        game.dice(1, 2, *soak)
        return await game.mira.click(defence, "Roll")

    assert "Ada soaks the hit: 2 + 3 +3 endurance = 8" in (await orc_hits(2, 3)).text
    reeling = await orc_hits(1, 1)
    assert "karma" not in reeling.text and "Write fate" not in reeling.buttons
    saved = await game.mira.click(reeling, "Shrug off")
    assert "shrugs off the hit and has 1 HP" in saved.text and "Ada's turn" in saved.text
    assert "Ada is at the mercy of Orc" in (await orc_hits(1, 2)).text


async def test_a_reeling_fighter_may_keep_its_token(game):
    await game.gm("gm fortune", object="Ada", amount=1)
    await duel(game)
    await game.gm("battle hp", object="Ada", value=1)
    defence = await game.gm.pick(await game.gm("battle next"), "Ada")
    game.dice(1, 2)
    fallen = await game.mira.click(await game.mira.click(defence, "Roll"), "Accept")
    assert fallen.pinged == [game.gm.id] and "Write fate" in fallen.buttons and "Shrug off" not in fallen.buttons


async def test_initiative_adds_the_stat_and_rolls_ties_again(game):
    await game.jonas("object stat", name="Initiative", value=2)
    tracker = await game.gm("battle start")
    game.dice(4, 4, 3, 3, 1, 1, 2, 2)
    tracker = await game.gm.click(tracker, "Add the party")
    assert re.findall(r"(\w+) · ●●● 3/3 HP · initiative 8", tracker.text) == ["Bram", "Ada"]


async def test_between_players_the_aggressor_rolls_and_may_spend_karma(game):
    await game.gm("gm karma", object="Ada", amount=1)
    tracker = await game.gm("battle start")
    game.dice(6, 6, 1, 1)
    tracker = await game.gm.click(tracker, "Add the party")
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
    game.dice(4, 6)
    again = await game.mira.pick(await game.gm("battle next"), "Orc")
    assert "+1 skill = 11 against 12" in again.text and "Ada misses Orc" in again.text


async def test_a_tasc_attack_buys_the_task_and_its_cp_hold_nobody_up(game):
    tracker = await duel(game, "tasc")
    game.dice(9, 1, 1, 5)
    attack = await game.mira.pick(tracker, "Orc")
    assert "Success · 1 SP · 2 CP" in attack.text and "Ada hits Orc" in attack.text and "Orc's turn" in attack.text


async def test_a_hidden_fighter_is_unknown(game):
    await game.gm("object create", name="Orc", hidden=True)
    tracker = await duel(game, hp=1)
    defence = await game.gm.pick(await game.gm("battle next"), "Ada")
    game.dice(1, 2)
    hit = await game.mira.click(defence, "Roll")
    game.dice(5, 5)
    won = await game.mira.pick(hit, "Unknown")
    await game.mira.submit(await game.mira.click(won, "Write fate"), fate="Flees", keep=["yes"])
    await game.mira("history")
    assert "Unknown" in tracker.text
    assert "Orc" not in str([message.components for message in game.channel.history(viewer=game.mira.actor)])


async def test_a_fighter_who_dies_mid_attack_does_not_stall_the_battle(game):
    await duel(game)
    game.dice(1, 1)
    await game.gm("battle add", object="Imp")
    defence = await game.gm.pick(await game.gm("battle next"), "Ada")
    assert "Imp's turn" in (await kill(game, "Orc")).text
    assert (await game.mira.click(defence, "Roll")).refused("closed")


async def test_bad_battle_commands_are_refused(game):
    assert (await game.mira("battle show")).refused("No battle is on")
    await duel(game)
    assert (await game.gm("battle start")).refused("already on")
    assert (await game.gm("battle add", object="Troll", attack=10)).refused("modifier", "3")
    assert (await game.gm("battle add", object="Rat", count=24)).refused("limit is 25 fighters")
    assert (await game.gm("battle remove", object="Bram")).refused("isn't in the battle")
    assert "Rat" not in (await game.gm("object list")).text


@pytest.mark.parametrize("system", ["gbb", "lucky7", "tasc"])
async def test_four_heroes_against_three_enemies_to_the_end(game, system):
    players = {"Ada": game.mira, "Bram": game.jonas, "Cleo": game.join("Cat"), "Dov": game.join("Dee")}
    for name in ("Cleo", "Dov"):
        await players[name]("object create", name=name)
    game.seed_dice(7)
    await game.gm.click(await game.gm("battle start", system=system), "Add the party")
    seen = await game.gm("battle add", object="Goblin", count=3)

    async def answered(player, seen):
        while "Battle · round" not in seen.text:  # a Quality the first time, or a trade-off in the keep
            options = next(iter(seen.menus.values()))
            seen = await player.pick(seen, "3" if "3" in options else next(iter(options)))
        return seen

    while "End battle" not in seen.buttons:
        name, target = re.search(r": (.+)'s turn", seen.text)[1], next(iter(seen.menus["Pick a target"]))
        if name in players:
            seen = await answered(players[name], await players[name].pick(seen, target))
        else:
            seen = await answered(
                players[target], await players[target].click(await game.gm.pick(seen, target), "Roll")
            )
    while fates := [label for label in seen.buttons if label.startswith("Write fate")]:
        seen = await game.gm.submit(await game.gm.click(seen, fates[0]), fate="Beaten")
    over = await game.gm.click(seen, "End battle")
    standing = re.findall(r"^(\w+).* HP$", over.text, re.MULTILINE)
    assert "The battle is over" in over.text and (set(standing) <= set(players) or set(standing) == {"Goblin"})


async def test_the_victors_fight_each_other_only_if_the_gm_says_so(game):
    tracker = await line_up(game, Ada=3, Bram=3, Orc=1)
    game.dice(5, 5)
    await game.mira.pick(tracker, "Orc")
    killed = await kill(game, "Orc")
    assert "End battle" in killed.buttons and killed.pinged == []
    assert "Bram's turn" in (await game.gm("battle next")).text


async def test_an_enemy_who_is_revived_and_falls_again_decides_the_battle_again(game):
    await line_up(game, Ada=3, Bram=3, Orc=1)
    await game.gm("battle hp", object="Orc", value=0)
    await game.gm("battle next")
    await game.gm("battle hp", object="Orc", value=1)
    assert "Nobody is left" in (await game.gm("battle hp", object="Orc", value=0)).text


@pytest.mark.parametrize(
    ("order", "next_up"),
    [("Orc Ada Bram Troll", "Ada"), ("Bram Ada Orc Troll", "Troll"), ("Ada Bram Troll Orc", "Ada")],
)
async def test_nobody_loses_a_turn_when_an_attacker_dies_while_its_victim_reels(game, order, next_up):
    await game.gm("gm fortune", object="Bram", amount=1)
    tracker = await line_up(game, **dict.fromkeys(order.split(), 1))
    while "Orc's turn" not in tracker.text:
        tracker = await game.gm("battle next")
    defence = await game.gm.pick(tracker, "Bram")
    game.dice(1, 2)
    await game.jonas.click(defence, "Roll")
    shrugged = await game.gm.click(await kill(game, "Orc"), "Shrug off")
    assert f"{next_up}'s turn" in shrugged.text and "the GM acted for the player" in shrugged.text


async def test_a_fighter_who_is_down_never_holds_the_turn(game):
    tracker = await line_up(game, Ada=3, Orc=1)
    game.dice(5, 5)
    await game.mira.pick(tracker, "Orc")
    await game.gm("battle hp", object="Ada", value=0)
    game.dice(4, 4, 1, 1)
    await game.gm("battle add", object="Bram")
    assert "Bram's turn" in (await game.gm("battle add", object="Troll")).text


async def test_a_dead_character_does_not_come_back_as_an_enemy(game):
    await game.gm("object kill", object="Bram")
    await line_up(game, Orc=1)
    await kill(game, "Orc")
    assert (await game.gm("battle add", object="bram")).refused("Bram is dead")
    assert "Orc is in the battle" in (await game.gm("battle add", object="Orc")).text


async def test_a_hidden_fighters_player_is_never_named(game):
    await game.gm("object create", name="Mask", hidden=True, player=game.join("Cat"))
    cat = (await game.gm("object show", object="Mask")).text.split()[2]
    tracker = await line_up(game, Orc=1, Mask=3)
    picked = await game.gm.pick(tracker, "Unknown")
    assert "Waiting for a roll" in picked.messages[-1].components[0]["components"][0]["content"]
    assert not picked.messages[-1].ephemeral
    game.dice(5, 5)
    defended = await game.gm.click(picked, "Roll")
    game.dice(5, 5)
    await game.gm.pick(defended, "Orc")
    for seen in (await game.jonas("battle show"), await game.jonas("history")):
        assert "mercy" in seen.text and cat.startswith("<@") and cat not in seen.text and "Mask" not in seen.text


async def test_new_enemies_numbers_do_not_give_a_hidden_one_away(game):
    await game.gm("object create", name="Orc 2", hidden=True)
    await game.gm("battle start")
    assert "Orc 2 is in the battle" in (await game.gm("battle add", object="Orc", count=2)).text
