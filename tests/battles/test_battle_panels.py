"""Stunts, reinforcements and the GM's panel, through the bot."""

from tests.battles.fights import duel, tracker_is_last, trackers
from tests.play.harness import id_of


def options(form, key):
    return {each["label"]: each["value"] for each in form.form[key]["options"]}


async def test_a_stunt_takes_four_taps_with_its_hit(game):
    tracker = await duel(game)
    assert (await game.jonas.click(tracker, "Try something else")).refused("Ada")
    form = await game.mira.click(tracker, "Try something else")
    proposal = await game.mira.submit(form, what="Drop the chandelier", target=[options(form, "target")["Orc"]])
    assert proposal.pinged == [game.gm.id] and "Drop the chandelier" in proposal.text and "Orc" in proposal.text
    task = await game.gm.click(proposal, "+2")
    game.dice(3, 3)
    hit = await game.mira.click(task, "Roll")
    assert "▸ Orc ♥♥♡" in hit.text and tracker_is_last(game)


async def test_the_gms_panel_is_the_gms_and_changes_the_tracker_where_it_stands(game):
    tracker = await duel(game)
    assert (await game.mira.click(tracker, "GM…")).refused("GM")
    panel = await game.gm.click(tracker, "GM…")
    adjusted = await game.gm.pick(panel, "+3")
    assert len(adjusted.messages) == 1 and panel.private and "+3" in panel.text and "+3" in tracker.text
    game.dice(2, 3)
    assert "Orc ♥♥♡" in (await game.mira.pick(tracker, "Orc")).text

    form = await game.gm.pick(panel, "Orc")
    assert "Orc ♥♡♡" in (await game.gm.submit(form, hp="1")).text and "Orc ♥♡♡" in panel.text
    await game.gm.submit(await game.gm.pick(panel, "Orc"), stays=["no"])
    assert "Orc" not in panel.text
    await game.gm.click(panel, "End battle")
    assert not panel.buttons and len(trackers(game)) == 1


async def test_the_gms_creatures_can_arrive_at_any_time(game):
    tracker = await duel(game, hp=5)
    await game.gm("object create", name="Wraith", hidden=True)
    game.dice(5, 5)
    tracker = await game.mira.pick(tracker, "Orc")
    assert "Add enemies" not in tracker.buttons
    panel = await game.gm.click(tracker, "GM…")
    form = await game.gm.click(panel, "Add enemies")
    assert list(options(form, "creature")) == ["Orc", "Wraith"]
    assert (await game.gm.submit(form)).refused("creatures")
    form = await game.gm.click(panel, "Add enemies")
    arrived = await game.gm.submit(form, creature=[options(form, "creature")["Orc"]])
    assert "Orc 2 ♥♥♥♥♥" in arrived.text and tracker_is_last(game)
    assert list(panel.menus["Keep after the battle"]) == ["Orc 2"]
    await game.gm.press(id_of(panel, "Keep after the battle"), panel, "5")
    assert "Keep after the battle" not in panel.menus
    await game.gm("battle end")
    assert "Orc 2" in (await game.gm("object list")).text


async def test_the_fullest_tracker_fits_a_message(game):
    await game.gm("gm karma", object="Ada", amount=1)
    await duel(game)
    await game.gm("battle add", object="*" * 75, count=23, hp=99)
    for number in range(1, 5):
        tracker = await game.gm("battle hp", object=f"{'*' * 75} {number}", value=0)
    assert len(tracker.menus["Write fate"]) == 4
    assert len((await game.gm.click(tracker, "GM…")).menus["Keep after the battle"]) == 23


async def test_a_battle_is_started_and_reached_from_play(game):
    assert "Start a battle" not in (await game.mira("play")).buttons
    started = await game.gm.click(await game.gm("play"), "Start a battle")
    game.dice(6, 6, 1, 1)
    await game.gm.click(started, "Add the party")
    assert "End battle" in (await game.gm.click(await game.gm("play"), "Battle")).buttons
    own = await game.mira.click(await game.mira("play"), "Battle")
    game.dice(5, 5)
    await game.mira.pick(own, "Bram")
    assert own.private and "Bram ♥♥♡" in own.text and tracker_is_last(game)
