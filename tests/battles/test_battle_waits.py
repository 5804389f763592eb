"""What a battle waits for is in the right person's /todo, and they are told."""

from tests.battles.fights import duel, line_up
from tests.play.reading import pages


async def test_the_last_enemy_falling_names_the_winner_and_calls_the_gm(game):
    await line_up(game, Orc=1, Ada=3)
    game.dice(5, 5)
    won = await game.mira.pick(await game.gm("battle next"), "Orc")
    assert "Won by Ada" in won.text and "round 1" in won.text and won.pinged == [game.gm.id]
    assert "The battle is over" in (await game.gm.click(await game.gm("todo"), "End battle")).text


async def test_an_unwritten_fate_outlasts_the_battle(game):
    tracker = await duel(game, hp=1)
    game.dice(5, 5)
    await game.mira.pick(tracker, "Orc")
    await game.gm("battle end")
    await game.gm("battle start")
    assert "fate of Orc" not in await pages(game.jonas) and "fate of Orc" in await pages(game.gm)
    await game.mira.click(await game.mira("todo"), "Leave it untold")
    assert "fate of Orc" not in await pages(game.mira)


async def test_hidden_fighters_are_told_apart_and_named_only_to_those_who_know_them(game):
    for name, player in (("Mask", game.jonas), ("Spy", game.gm), ("Wraith", game.gm)):
        await game.gm("object create", name=name, hidden=True, player=player)
    await line_up(game, Mask=3, Ada=3, Spy=3, Wraith=3)
    tracker = await game.gm("battle show")
    assert list(tracker.menus["Pick a target"]) == ["Ada", "Unknown 2", "Unknown 3"]
    assert f"<@{game.gm.id}>: Unknown" not in tracker.text and str(game.jonas.id) not in tracker.text
    assert "Mask (Unknown)'s move" in await pages(game.jonas) and "move" not in await pages(game.mira)
    known = (await game.gm.click(tracker, "Who is who?")).text
    assert "Spy (Unknown 2)" in known and "Wraith (Unknown 3)" in known
    known = (await game.jonas.click(tracker, "Who is who?")).text
    assert "Mask" in known and "Spy" not in known


async def test_every_fighter_who_can_shrug_off_a_hit_has_a_control_of_its_own(game):
    names = [f"The Most Honourable Lady {number} of the Very Long Name" for number in range(5)]
    for name in names:
        await game.gm("object create", name=name)
        await game.gm("gm fortune", object=name, amount=1)
    tracker = await line_up(game, Orc=9, **dict.fromkeys(names[:4], 3), **{names[4]: 1})
    for place in range(5):
        while "Orc's turn" not in tracker.text:
            tracker = await game.gm("battle next")
        targets = list(tracker.menus["Pick a target"])
        game.dice(5, 5)
        tracker = await game.gm.pick(tracker, targets[place])
    assert len(tracker.menus["Shrug off"]) == 5
    assert "has 1 HP" in (await game.gm.pick(tracker, list(tracker.menus["Shrug off"])[4])).text


async def test_skipping_a_half_answered_defence_closes_it(game):
    await duel(game, "lucky7")
    asking = await game.mira.click(await game.gm.pick(await game.gm("battle next"), "Ada"), "Roll")
    await game.gm("battle next")
    assert "Which Quality" not in await pages(game.mira)
    assert "Called off" in asking.text and not asking.menus


async def test_what_holds_up_a_battle_comes_first_and_once(game):
    for what in ("Run", "Hide", "Pray"):
        await game.gm("task gbb", what=what, object="Ada")
        await game.mira("attempt", what=f"{what} again")
    tracker = await line_up(game, Bram=3, Orc=3)
    proposed = await game.jonas.submit(
        await game.jonas.click(tracker, "Try something else"), what="Swing", target=["nobody"]
    )
    card = await game.gm.click(proposed, next(iter(proposed.buttons)))
    await game.jonas.click(card, "Roll")
    await game.gm("undo")
    panel = (await game.gm("play")).text
    assert panel.index("Held up") < panel.index("Swing", panel.index("Held up")) < panel.index("Your move")
    assert (await pages(game.jonas)).count("Swing") == 1


async def test_a_half_answered_attack_comes_before_older_rolls(game):
    await game.mira.click(await game.gm("task lucky7", what="Run", difficulty=10, object="Ada"), "Roll")
    await game.mira.pick(await duel(game, "lucky7"), "Orc")
    listed = await pages(game.mira)
    assert listed.count("Attack Orc") == 1 and listed.index("Attack Orc") < listed.index("Run")
