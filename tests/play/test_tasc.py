import re

from tests.play.harness import id_of

SPLIT, TASK, OWN = "How do you use your skill?", "Accomplish the task", "Something else…"


def offered(seen):
    return [label for menu in seen.menus.values() for label in menu]


async def test_the_player_spends_sp_and_then_the_gm_spends_cp_each_from_one_menu(game):
    game.dice(7, 10, 3, 1)
    roll = await game.mira("tasc", what="Pick the lock")
    assert "# 2 SP · 2 CP" in roll.text and "[7→SP] [10→SP] [3→CP] [1→CP]" in roll.text
    assert "4d10 · ST 7 · CT 3 · needs 1 SP" in roll.text and offered(roll)[0] == TASK

    roll = await game.mira.pick(roll, TASK, "Leave no trace")
    assert "# Success · 2 SP · 2 CP" in roll.text and "1 SP: Leave no trace" in roll.text
    assert roll.pinged == [game.gm.id] and list(roll.menus) == ["Spend 2 CP"]

    game.dice(5, 5, 5, 5)
    assert "# Failure · 0 SP · 0 CP" in (await game.mira("tasc")).text  # the unspent CP hold nothing up

    roll = await game.gm.pick(roll, "Lose time", "Draw attention")
    assert "1 CP: Lose time\n1 CP: Draw attention" in roll.text and not roll.menus


async def test_the_task_must_be_bought_and_points_left_over_are_lost(game):
    game.dice(7, 7, 7, 5, 7, 7, 7, 5)
    declined, bought = [await game.mira("tasc", needs=2) for _ in range(2)]
    assert "# Failure" in (await game.mira.click(declined, "Give up the task")).text
    bought = await game.mira.click(bought, "Accomplish it (2 SP)")
    assert "# Success" in bought.text and list(bought.menus) == ["Spend 1 SP"] and TASK not in offered(bought)
    assert not (await game.mira.click(bought, "Done")).menus


async def test_too_few_sp_for_the_task_still_buy_lesser_things(game):
    game.dice(7, 5, 5, 5)
    roll = await game.mira("tasc", needs=2)
    assert "# Failure" in roll.text and TASK not in offered(roll) and "Learn something useful" in offered(roll)


async def test_each_split_of_the_skill_is_shown_with_its_odds(game):
    await game.mira("object stat", name="Locks", value=2)
    await game.mira("object stat", name="Wits", value=4)
    roll = await game.mira("tasc", dice="wits", skill="locks", needs=2)
    assert roll.menus[SPLIT] == {
        "SP on 5+, CP on 3 or less": "82.1% enough SP · 23.8% enough SP and no CP · 76.0% any CP",
        "SP on 6+, CP on 2 or less": "68.8% enough SP · 34.8% enough SP and no CP · 59.0% any CP",
        "SP on 7+, CP on 1 or less": "52.5% enough SP · 39.4% enough SP and no CP · 34.4% any CP",
    }
    await game.restart()
    game.dice(6, 5, 3, 2)
    roll = await game.mira.pick(roll, "SP on 6+, CP on 2 or less")
    assert "[6→SP] [5] [3] [2→CP]" in roll.text and "4d10 (Wits 4) · Locks 2 · ST 6 · CT 2" in roll.text


async def test_a_given_split_or_the_only_one_is_rolled_at_once(game):
    for terms, targets in [
        ({"skill": "3", "lower_st": 2, "lower_ct": 1}, "ST 5 · CT 2"),
        ({"skill": "3", "lower_st": 1}, "ST 6 · CT 3"),
        ({"skill": "3", "lower_ct": 0}, "ST 7 · CT 3"),
        ({"skill": "2", "ct": 1}, "ST 5 · CT 1"),
        ({"skill": "50"}, "ST 2 · CT 1"),
    ]:
        game.dice(10)
        roll = await game.mira("tasc", dice="1", **terms)
        assert "[10→SP]" in roll.text and targets in roll.text


async def test_overlapping_targets_and_the_largest_pool(game):
    game.dice(*range(1, 21))
    roll = await game.mira("tasc", dice="20", die=20, st=10, ct=11)
    assert "# 11 SP · 11 CP" in roll.text and "[9→CP] [10→SP+CP] [11→SP+CP] [12→SP]" in roll.text


async def test_a_campaign_has_its_own_defaults_and_a_task_overrides_them(game):
    await game.gm("campaign rules", tasc_die=6, tasc_dice=3, tasc_st=5, tasc_ct=2, tasc_needs=2)
    game.dice(5, 2, 3)
    assert "3d6 · ST 5 · CT 2 · needs 2 SP" in (await game.mira("tasc")).text
    task = await game.gm("task tasc", what="Haul", object="Ada", st=2, ct=1, needs=3)
    assert all(each in task.text for each in ("3d6 · ST 2 · CT 1 · needs 3 SP", "57.9%", "42.1%"))


async def test_an_attempt_takes_one_tap_and_the_player_names_the_skill(game):
    await game.gm("campaign rules", system="tasc")
    await game.mira("object stat", name="Locks", value=1)
    task = await game.gm.click(await game.mira("attempt", what="Open it", success="It swings wide"), "2 SP")
    roll = await game.mira.click(task, "Roll")
    game.dice(6, 6, 5, 5)
    roll = await game.mira.pick(roll, "Locks 1 · ST 6, CT 3")
    assert "It swings wide" not in roll.text
    assert "It swings wide" in (await game.mira.pick(roll, TASK)).text


async def test_either_spender_can_improvise(game):
    game.dice(7, 7, 7, 1)
    roll = await game.mira("tasc")
    form = await game.mira.pick(roll, TASK, OWN)
    for cost, reason in (("3", "costs 4 SP"), ("0", "whole number"), ("-1", "whole number"), ("two", "whole number")):
        refusal = await game.mira.submit(form, {"own.text": "She finds a key", "own.cost": cost})
        assert refusal.refused(reason, "She finds a key")
        form = await game.mira.pick(roll, TASK, OWN)
    roll = await game.mira.submit(form, {"own.text": "She finds a key", "own.cost": "2"})
    assert "# Success" in roll.text and "2 SP: She finds a key" in roll.text
    assert (
        "1 CP: A dog barks" in (await game.gm.submit(await game.gm.pick(roll, OWN), {"own.text": "A dog barks"})).text
    )


async def aim(player, form, name, **fields):
    key, menu = next((key, field) for key, field in form.form.items() if "options" in field)
    return await player.submit(
        form, {key: [each["value"] for each in menu["options"] if each["label"] == name]}, **fields
    )


async def test_damage_bought_with_sp_hurts_whoever_is_picked(game):
    await game.mira("object create", name="Bram #2")
    await game.gm("effect add", name="Wound the foe", points="SP", does="damage")
    game.dice(8, 5, 5, 5)
    form = await game.mira.pick(await game.mira("tasc"), "Wound the foe")
    assert "Bram takes damage: A cut arm" in (await aim(game.mira, form, "Bram", h1="A cut arm")).text


async def test_a_hidden_roll_holds_back_no_more_modifiers_than_it_could_deliver(game):
    await game.gm("effect add", name="Edge", points="SP", does="more_dice", repeatable=True)
    game.dice(*[9] * 11)
    roll = await game.mira("tasc", dice="11", private=True)
    for _ in range(10):
        await aim(game.mira, await game.mira.pick(roll, "Edge"), "Ada")
    assert (await aim(game.mira, await game.mira.pick(roll, "Edge"), "Ada")).refused("10 modifiers")
    assert not (await game.mira.click(roll, "Reveal")).private


async def test_the_gm_can_lower_the_skill_behind_a_proposed_split(game):
    await game.gm("campaign rules", self_rolls=False)
    proposal = await game.mira("tasc", skill="5", lower_st=5, what="Lift")
    task = await game.gm.submit(await game.gm.click(proposal, "Other terms"), skill="2")
    assert "How do you use your skill?" in (await game.mira.click(task, "Roll")).menus


async def test_stats_that_a_sheet_lacks_are_asked_for_with_the_tables_usual_pool(game):
    await game.gm("campaign rules", tasc_dice=10)
    await game.gm("effect add", name="Unheard", points="SP", skill="Stealth")
    asked = await game.mira.click(await game.gm("task tasc", what="Sneak", dice="Wits", skill="Stealth"), "Roll")
    await game.mira.pick(asked, "10")
    game.dice(8, *[5] * 9)
    roll = await game.mira.pick(asked, "Stealth 0")
    assert "10d10 · Stealth 0" in roll.text and "Unheard" in roll.menus["Spend 1 SP"]


async def test_dice_effects_change_the_next_roll_only(game):
    game.dice(7, 1, 5, 5)
    roll = await game.mira("tasc")
    roll = await aim(game.mira, await game.mira.pick(roll, "Set up an ally"), "Bram")
    await game.gm.pick(roll, "Thrown off balance")
    assert "3d10 (-1 Thrown off balance)" in (await game.mira("tasc")).text
    assert "5d10 (+1 Set up an ally)" in (await game.jonas("tasc")).text
    assert "4d10 · " in (await game.jonas("tasc")).text


async def test_cp_can_wound_and_bar_a_second_try_until_the_gm_clears_it(game):
    game.dice(1, 1, 1, 1)
    roll = await game.mira("tasc", what="Pick the lock")
    await game.gm.submit(await game.gm.pick(roll, "Get hurt", "No second try"), g12="A needle in the thumb")
    assert "A needle in the thumb" in (await game.mira("damage list")).text

    before = await game.entries()
    for command in ("tasc", "attempt", "gbb"):
        assert (await game.mira(command, what="pick the LOCK")).refused("barred Ada")
    assert await game.entries() == before
    assert not (await game.jonas("tasc", what="Pick the lock")).private
    await game.gm("gm clear", object="Ada")
    assert not (await game.mira("tasc", what="Pick the lock")).private


async def test_only_a_repeatable_effect_is_offered_again_and_only_what_can_be_paid_for(game):
    await game.gm("effect add", name="A masterpiece", points="SP", cost=3)
    game.dice(7, 7, 7, 7)
    roll = await game.mira("tasc")
    assert "A masterpiece" in offered(roll) and "Make headway" not in offered(roll)  # there is no track for it
    again = offered(await game.mira.pick(roll, "Do it quickly", "Learn something useful"))
    assert "Learn something useful" in again and not {"Do it quickly", "A masterpiece"} & set(again)


async def test_an_effect_reaches_any_roll_a_skill_a_way_or_a_situation(game):
    await game.mira("object stat", name="Locks", value=0)
    reaches = {
        "Anywhere": {},
        "By skill": {"skill": "locks"},
        "By way": {"skill": "Locks", "way": "By force"},
        "By place": {"situation": "The vault"},
    }
    for name, reach in reaches.items():
        await game.gm("effect add", name=name, points="SP", **reach)
    assert "By way\n-# only for Locks, By force" in (await game.mira("effect list")).text

    for terms, expected in [
        ({"way": "By force"}, {"Anywhere"}),
        ({"skill": "Locks", "lower_st": 0}, {"Anywhere", "By skill"}),
        ({"skill": "Locks", "way": "by force"}, {"Anywhere", "By skill", "By way"}),
        ({"situation": "the vault"}, {"Anywhere", "By place"}),
    ]:
        game.dice(7)
        assert set(offered(await game.mira("tasc", dice="1", **terms))) & set(reaches) == expected


async def test_a_removed_effect_cannot_be_bought_even_from_an_open_menu(game):
    await game.gm("effect add", name="Pocket a coin", points="SP")
    game.dice(7, 5, 5, 5)
    roll = await game.mira("tasc")
    menu = id_of(roll, "Spend 1 SP")
    for name in ("Pocket a coin", "Do it quickly"):
        await game.gm("effect remove", name=name)
        assert name not in (await game.mira("effect list")).text and name not in offered(roll)
    assert (await game.mira.press(menu, roll, "g4")).refused("out of date")


async def test_every_effect_can_be_reached_when_the_list_is_full(game):
    for number in range(50):
        await game.gm("effect add", name=f"Trick {number}", points="SP")
    assert (await game.gm("effect add", name="One more", points="SP")).refused("limit is 50")
    game.dice(7, 5, 5, 5)
    roll = await game.mira("tasc")
    assert {TASK, "Trick 0", "Trick 49", OWN} <= set(offered(roll))
    assert "1 SP: Trick 49" in (await game.mira.pick(roll, "Trick 49")).text


async def wrestle(game, *faces):
    task = await game.gm("task tasc", what="Wrestle", object="Ada", against="Bram", skill="0")
    game.dice(*faces)
    return await game.mira.click(task, "Roll")


async def test_in_an_opposed_test_sp_cancel_and_each_side_spends_the_others_cp(game):
    roll = await wrestle(game, 7, 8, 9, 1, 7, 8, 2, 3)
    assert "Ada is ahead by 1 SP" in roll.text and list(roll.menus) == ["Spend Ada's 1 SP"]

    roll = await game.mira.pick(roll, TASK)
    assert "# Success" in roll.text and list(roll.menus) == ["Spend Ada's 1 CP"] and roll.pinged == [game.jonas.id]
    assert (await game.mira.click(roll, "Done")).refused("another player's")
    roll = await game.jonas.pick(roll, "Thrown off balance")
    assert "Ada gets -1 on the next roll" in roll.text and list(roll.menus) == ["Spend Bram's 2 CP"]

    assert (await game.jonas.click(roll, "Done")).refused("another player's")
    roll = await game.mira.submit(await game.mira.pick(roll, "Get hurt"), g12="A wrenched arm")
    assert "Bram takes damage: A wrenched arm" in roll.text and not roll.menus


async def test_an_opponent_who_is_ahead_spends_the_lead_and_a_tie_accomplishes_nothing(game):
    lost = await wrestle(game, 7, 5, 5, 5, 7, 8, 5, 5)
    assert "# Failure" in lost.text and list(lost.menus) == ["Spend Bram's 1 SP"] and TASK not in offered(lost)
    assert "Bram gets +1 on the next roll" in (await game.jonas.pick(lost, "Gain momentum")).text

    tie = await wrestle(game, 7, 5, 5, 5, 7, 5, 5, 5, 5)
    assert "# Failure" in tie.text and "A tie" in tie.text and not tie.menus


async def test_each_side_splits_its_own_skill_before_any_die_is_thrown(game):
    await game.gm("object create", name="Troll")
    terms = {"dice": "1", "skill": "1", "against_dice": "2", "against_skill": "2"}
    roll = await game.mira.click(await game.gm("task tasc", what="Tug", object="Ada", against="Troll", **terms), "Roll")
    roll = await game.mira.pick(roll, "SP on 6+, CP on 3 or less")
    assert "Ready to roll" in roll.text and roll.pinged == [game.gm.id]
    game.dice(6, 6, 2)
    roll = await game.gm.pick(roll, "SP on 7+, CP on 1 or less")
    assert "Ada: [6→SP]" in roll.text and "Troll: [6] [2]" in roll.text


async def test_settle_takes_the_lowest_st_buys_the_task_and_leaves_the_cp_to_the_gm(game):
    await game.mira("tasc", skill="2")
    game.dice(5, 6, 3, 4)
    roll = await game.gm.click(await game.gm("todo"), "Settle")
    assert "# Success · 2 SP · 1 CP" in roll.text and "ST 5 · CT 3" in roll.text
    assert list(roll.menus) == ["Spend 1 CP"]


async def test_odds_list_every_split_with_a_picture_of_the_joint_chances(game):
    odds = await game.mira("odds tasc", skill="2", needs=2)
    assert odds.private and "ST 5, CT 3: 82.1% · 23.8% · 76.0%" in odds.text
    assert "ST 7, CT 1: 52.5% · 39.4% · 34.4%" in odds.text
    assert [data[:4] for data in (await odds.files()).values()] == [b"\x89PNG"]
    largest = await game.mira("odds tasc", dice="20", die=20, st=5, ct=15)
    assert re.findall(r"[<>][0-9.]+%", largest.text) == [">99.9%", "<0.1%", ">99.9%"]


async def test_bad_terms_get_a_private_reason_and_change_nothing(game):
    before = await game.entries()
    for terms, reason in [
        ({"skill": "2", "lower_st": 2, "lower_ct": 1}, "by 3 in all, and the skill is only 2"),
        ({"lower_st": 1}, "the skill is only 0"),
        ({"skill": "9", "lower_st": 6}, "ST never goes below 2"),
        ({"skill": "9", "lower_ct": 3}, "CT never goes below 1"),
        ({"st": 11}, "On a d10, ST runs from 2 to 10"),
        ({"dice": "0"}, "from 1 to 20"),
        ({"dice": "21"}, "from 1 to 20"),
        ({"skill": "Locks"}, "Ada has no stat called “Locks”"),
    ]:
        assert (await game.mira("tasc", **terms)).refused(reason)
        assert (await game.mira("odds tasc", **terms)).refused(reason)
    assert (await game.gm("task tasc", what="Tug", object="Ada", against="Ada")).refused("can't oppose itself")
    assert (await game.gm("task tasc", what="Tug", object="Ada", against_dice="3")).refused("Name the opponent")
    assert (await game.gm("effect add", name="lose TIME", points="CP")).refused("already an effect")
    assert (await game.gm("effect remove", name="Lose tim")).refused("Lose time")
    assert (await game.mira("effect add", name="Win", points="SP")).refused("Only the GM")
    assert (await game.mira("effect remove", name="Get hurt")).refused("Only the GM")
    assert await game.entries() == before


async def test_overspending_anothers_menu_and_a_stale_menu_change_nothing(game):
    game.dice(7, 1, 5, 5)
    roll = await game.mira("tasc")
    menu, before = id_of(roll, "Spend 1 SP"), await game.entries()
    assert (await game.mira.pick(roll, TASK, "Do it quickly")).refused("costs 2 SP")
    assert (await game.jonas.pick(roll, TASK)).refused("another player's")

    roll = await game.mira.pick(roll, TASK)
    assert (await game.mira.press(menu, roll, "g4")).refused("out of date")
    assert (await game.mira.click(roll, "Done")).refused("the GM's")
    assert (await game.gm.pick(roll, "Lose time", "Draw attention")).refused("costs 2 CP")
    assert await game.entries() == before + 1
