"""How?, from every kind of roll."""

from core.rolls.records import Roll
from tests.battles.fights import duel
from tests.play.harness import id_of
from tests.play.reading import stored

HOW, WHICH = "How do you use your skill?", "Which skill, and how?"


async def give(game, name="Ada", **skills):
    for skill, value in skills.items():
        await game.gm("object stat", object=name, name=skill, value=value, kind="skill")


async def asked(game, **terms):
    return await game.mira.click(await game.gm("task tasc", what="Try", object="Ada", **terms), "Roll")


async def thrown(game):
    """The way, the number of dice and the split of the last roll."""
    hand = max(await stored(game, Roll), key=lambda roll: roll.version).result.hands[0]
    return hand.way and hand.way.name, len(hand.faces), hand.split


async def test_a_lock_can_be_picked_by_force_or_gently_and_each_unlocks_its_own_effects(game):
    await give(game, Locks=1)
    await game.gm("effect add", name="The door splinters", points="CP", skill="Locks", way="By force")
    await game.gm("effect add", name="Lock it behind you", points="SP", skill="locks", way="Gently")
    task = await game.gm("task tasc", what="Pick the lock", object="Ada", skill="Locks")
    assert "Other ways: By force, Gently" in task.text
    roll = await game.mira.click(task, "Roll")
    menu, old = roll.menus[HOW], id_of(roll, HOW)
    assert len(menu) == 6 and "The door splinters" in menu["By force · ST 6, CT 3"]
    assert "Gently\n-# 1 SP: Lock it behind you" in roll.text
    assert (await game.jonas.pick(roll, "Gently · ST 7, CT 2")).refused("another player's")

    await game.restart()
    game.dice(7, 7, 1, 5)
    await game.mira.pick(roll, "By force · ST 6, CT 3")
    assert "Way: By force" in roll.text and "Lock it behind you" not in roll.menus["Spend 2 SP"]
    assert (await game.mira.press(old, roll, "0+1")).refused("out of date")
    roll = await game.mira.pick(roll, "Accomplish the task", "Do it quickly")
    assert "The door splinters" in roll.menus["Spend 1 CP"] and "By force" in (await game.mira("history")).text

    assert "Way: Gently" in (fixed := await asked(game, skill="Locks", way="Gently")).text
    assert list(fixed.menus[HOW]) == ["SP on 6+, CP on 3 or less", "SP on 7+, CP on 2 or less"]


async def test_a_new_table_has_a_choice_on_its_first_attempt_and_keeps_it_for_next_time(game):
    await game.gm("campaign rules", system="tasc")
    await give(game, Fighting=0, Agility=0, Observation=0, Persuasion=0)
    task = await game.gm.click(await game.mira("attempt", what="Get past"), "1 SP")
    roll = await game.mira.click(task, "Roll")
    assert sum(not label.endswith("…") for label in roll.menus[WHICH]) == 4 * 3 + 1
    game.dice(7, 7, 4, 5, 5)
    await game.mira.pick(roll, "Fighting 0 · All out")
    assert "2 SP · 1 CP" in roll.text and "Way: All out · +1 die, CT +1" in roll.text
    roll = await game.mira.pick(roll, "Accomplish the task", "Press the attack")
    await game.gm.pick(roll, "Left wide open")
    assert "Ada gets +2" in roll.text and "Ada gets -2" in roll.text

    own = await game.mira("tasc", skill="Fighting", what="Swing")
    await game.mira.pick(own, "On guard")
    panel = await game.mira("play")
    game.dice(5, 5, 5)
    again = await game.mira.click(panel, next(label for label in panel.buttons if "Swing" in label))
    assert await thrown(game) == ("On guard", 3, (0, 0))
    game.dice(5, 5, 5)
    await game.mira.submit(await game.mira.click(await game.mira.click(again, "Roll again"), "Save"), what="Parry")
    await game.mira.click(await game.mira("play"), "Parry")
    assert await thrown(game) == ("On guard", 3, (0, 0))

    await game.gm.click(await game.gm.pick(await game.gm("effect ways"), "On guard"), "Drop")
    assert list((await game.mira.click(await game.mira("play"), "Parry")).menus[HOW]) == ["Plainly", "All out"]


async def test_a_roll_saved_by_form_has_its_way_and_a_one_off_roll_asks_nothing(game):
    await give(game, Fighting=0, Agility=0)
    await game.gm.submit(await game.gm.click(await game.gm("effect ways"), "New way"), name="With flair")
    saved = await game.mira.click(await game.mira("play"), "Saved rolls…")
    boxes = {"what": "Charge", "needs": ["1"], "dice": ["4"], "skill": ["Fighting"]}
    assert (await game.mira.submit(await game.mira.pick(saved, "TASC"), boxes, way=["Full speed"])).refused(
        "Full speed"
    )
    await game.mira.submit(await game.mira.pick(saved, "TASC"), boxes, way=["All out"])
    await game.mira.click(await game.mira("play"), "Charge")
    assert await thrown(game) == ("All out", 5, (0, 0))

    await game.mira("tasc", dice="3")
    assert await thrown(game) == (None, 3, (0, 0))
    await game.mira("tasc", skill="Fighting", way="all OUT")
    assert await thrown(game) == ("All out", 5, (0, 0))
    assert list((await asked(game, skill="0")).menus[HOW]) == ["Plainly", "With flair"]


async def test_a_task_can_allow_several_skills_and_settle_takes_the_best(game):
    await give(game, Locks=1, Brawn=2, Singing=5)
    assert await game.gm.suggestions("task tasc", "skill", "Locks, br", object="Ada") == {
        "Locks, Brawn": "Locks, Brawn"
    }
    slip = await game.gm("task tasc", what="Open it", object="Ada", skill="Locks, Brawm, Magic")
    task = await game.gm.click(slip, "Brawn")
    assert "one of Locks 1, Brawn 2" in task.text and "87.0% to 97.4%" in task.text
    roll = await game.mira.click(task, "Roll")
    assert {label.split(" · ")[0] for label in roll.menus[WHICH]} == {"Locks 1", "Brawn 2"}
    await game.gm.click(await game.gm("todo"), "Settle")
    assert await thrown(game) == (None, 4, (2, 0))
    assert (await game.gm("task tasc", what="Fly", object="Ada", skill="Wings, Magic")).refused("no stat")


async def test_an_open_menu_stays_true_and_undo_asks_again(game):
    await give(game, Fighting=0)
    roll = await asked(game, skill="Fighting")
    await game.gm.click(await game.gm("effect ways"), "Drop the general ways")
    game.dice(7, 5, 5, 5, 5)
    await game.mira.pick(roll, "All out")
    assert await thrown(game) == ("All out", 5, (0, 0))
    roll = await game.gm("undo")
    assert list(roll.menus[HOW]) == ["Plainly", "All out", "On guard"] and "Way:" not in roll.text
    roll = await game.gm.pick(roll, "On guard")  # for a player who is away
    assert "the GM acted for the player" in roll.text
    assert HOW not in (await asked(game, skill="Fighting")).menus


async def test_a_blind_or_private_roll_shows_its_way_only_once_it_is_revealed(game):
    await give(game, Fighting=0)
    blind = await asked(game, skill="Fighting", blind=True)
    await game.gm.pick(await game.gm.click(blind, "Peek"), "All out")
    assert "All out" not in blind.text + (await game.mira("history")).text
    assert "Way: All out" in (await game.gm.click(blind, "Reveal")).text

    private = await game.mira("tasc", skill="Fighting", private=True)
    assert (await game.mira.pick(private, "On guard")).private
    assert "On guard" not in (await game.jonas("history")).text
    assert "Way: On guard" in (await game.mira.click(private, "Reveal")).text


async def test_a_fighter_picks_once_for_attack_and_once_for_defence_until_the_ways_change(game):
    await give(game, Fighting=2, Agility=0)
    roll = await game.mira.pick(await duel(game, "tasc", hp=9), "Orc")
    await game.mira.pick(roll, "Fighting 2 · All out · ST 5, CT 4")
    assert await thrown(game) == ("All out", 5, (2, 0))

    await game.gm.pick(await game.gm("battle show"), "Ada")
    defence = await game.mira.click(await game.mira("todo"), "Roll")
    await game.mira.pick(defence, "Agility 0 · Step by step")
    assert await thrown(game) == ("Step by step", 4, (0, 0))

    await game.mira.pick(await game.gm("battle show"), "Orc")
    assert await thrown(game) == ("All out", 5, (2, 0))

    await game.gm("effect add", name="Sand in the eyes", points="SP", skill="Fighting", way="Dirty")
    roll = await game.mira.pick(await game.gm("battle next"), "Orc")
    assert any("Dirty" in label for label in roll.menus[WHICH])


async def test_an_approach_is_its_own_way_whatever_it_is_called(game):
    await give(game, Fighting=0)
    await game.gm("challenge create", name="Siege", goal=3, limit=3)
    await game.gm("challenge approach", name="All out", skill="Fighting")
    roll = await game.mira("challenge try", approach="All out")
    assert await thrown(game) == (None, 4, (0, 0)) and "Way:" not in roll.text


async def test_a_split_is_told_without_its_nought_and_an_ally_is_someone_else(game):
    roll = await asked(game, skill="1", way="Gently")
    game.dice(7, 7, 5, 5)
    await game.mira.pick(roll, "SP on 7+, CP on 2 or less")
    assert "Lower CT by 1" in (await game.mira("history")).text
    form = await game.mira.pick(roll, "Accomplish the task", "Set up an ally")
    assert [[option["label"] for option in field["options"]] for field in form.form.values()] == [["Bram"]]
