"""The GM's ways: adding, changing, dropping and keeping them."""

from core.basics import limits
from tests.play.harness import id_of
from tests.ways.test_how import HOW, asked, give


async def test_the_gm_adds_changes_and_drops_ways_from_play(game):
    await game.gm("campaign rules", system="tasc")
    await give(game, Locks=0, Fighting=0)
    panel = await game.gm.click(await game.gm.click(await game.gm("play"), "More…"), "Ways")
    new = {"name": "By force", "skills": "Locks", "benefit": "It flies open"}
    clash = await game.gm.submit(await game.gm.click(panel, "New way"), new, changes=["st-1", "st+2"])
    assert clash.refused("same term", "It flies open")
    assert (await game.gm.submit(await game.gm.click(panel, "New way"), name="all out")).refused("already a way")
    twins = await game.gm.submit(await game.gm.click(panel, "New way"), new, complication="It flies open")
    assert twins.refused("two effects have the same name")
    panel = await game.gm.submit(await game.gm.click(panel, "New way"), new, changes=["st-1", "needs+1"])
    panel.messages = panel.messages[-1:]  # the list is redrawn, and the new way follows it
    form = await game.gm.click(panel, "Add an effect")
    await game.gm.submit(form, name="A splinter", price=["cp 1"], does=["damage 1"], use=["once"])
    roll = await asked(game, skill="Locks")
    assert roll.menus[HOW]["By force"] == "68.8% enough SP · 76.0% any CP · SP: It flies open · CP: A splinter"

    await game.gm("effect add", name="Heard afar", points="CP", way="By force")
    await game.gm.pick(panel, "It flies open")
    await game.gm.submit(await game.gm.click(panel, "Change"), name="Kick it", changes=["dice+1"])
    assert (
        (await asked(game, skill="Locks")).menus[HOW]["Kick it"].endswith("83.2% any CP · CP: A splinter, Heard afar")
    )
    assert "Kick it" not in (await asked(game, skill="Fighting")).menus[HOW]

    data = (await (await game.gm("campaign export")).files())["saltmarsh.json"]
    elsewhere = game.gm.at(game.guild.create_text_channel("copy"))
    await elsewhere("campaign import", file=("copy.json", data))
    assert "Kick it" in (await elsewhere("effect ways")).text

    drop, before = id_of(panel, "Drop"), await game.entries()
    theirs = await game.mira("effect ways")
    assert "Kick it" in theirs.text and "New way" not in theirs.buttons
    assert (await game.mira.press(drop, theirs)).refused("Only the GM") and await game.entries() == before
    await game.gm.click(await game.gm.click(panel, "Drop"), "Drop it")
    assert HOW not in (await asked(game, skill="Locks")).menus
    assert "Heard afar" not in (await game.gm("effect list")).text
    assert (await game.gm.press(drop, panel)).refused("gone")


async def test_a_general_way_is_changed_dropped_and_restored(game):
    await give(game, Fighting=0)

    async def offered():
        return list((await asked(game, skill="Fighting")).menus.get(HOW, ()))

    panel = await game.gm.pick(await game.gm("effect ways"), "All out")
    await game.gm.pick(panel, "Left wide open")
    assert "Press the attack" in panel.text and "Left wide open" not in panel.text
    await game.gm.submit(await game.gm.click(panel, "Change"), name="Berserk", changes=["dice+3"])
    await game.gm.click(await game.gm.pick(await game.gm.click(panel, "Back"), "On guard"), "Drop")
    await game.gm("undo")
    assert await offered() == ["Plainly", "Berserk", "On guard"]
    await game.gm.click(await game.gm.click(panel, "Back"), "Drop the general ways")
    assert await offered() == ["Plainly", "Berserk"]
    await game.gm.click(panel, "Restore the general ways")
    assert await offered() == ["Plainly", "Berserk", "All out", "On guard"]


async def test_the_longest_names_and_the_most_ways_fit_their_cards(game):
    skill = "Locksmithy" * 8
    await give(game, **{skill: 5})
    for number in range(limits.WAYS + 1):
        name = f"{number:02}" + "🧗*" * 39
        if number == 3:
            few = await asked(game, skill=skill)
        form = await game.gm.click(await game.gm("effect ways"), "New way")
        panel = await game.gm.submit(form, name=name, benefit=name, complication=f"!{name[:-1]}", changes=["ct+3"])
    assert panel.refused(f"{limits.WAYS} ways") and few.text.count("CT +3") == 3

    roll = await asked(game, skill=skill)
    labels = [label for menu in roll.menus.values() for label in menu]
    assert len(set(labels)) == limits.WAYS + 1
    roll = await game.mira.pick(roll, labels[-1])
    game.dice(9, 9, 9, 9)
    roll = await game.mira.pick(roll, "SP on 7+, CP on 1 or less")
    assert any(label.startswith("24🧗") for label in roll.menus["Spend 4 SP"])
    assert (await game.mira("play")).buttons and "24🧗" in (await game.mira("history")).text
