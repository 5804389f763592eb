"""Prep through the real bot, as a GM and their players use it."""

import json

from tests.play.harness import id_of

LETTER = "Meet me at *dusk*.\n\n# Come alone, @everyone"


async def add(gm, kind, **boxes):
    return await gm.submit(await gm.pick(await gm("prep"), kind), boxes)


async def prepared(game):
    """The names of what is in prep, in the GM's order."""
    rows = [json.loads(row.data) for row in (await game.stored())["records"] if row.kind == "prep"]
    return [row["piece"]["name"] for row in sorted(rows, key=lambda row: row["place"]) if not row.get("gone")]


def public(seen):
    """As a reply that had only these messages."""
    seen.messages = [message for message in seen.messages if not message.ephemeral]
    return seen


async def test_an_evening_is_prepared_before_anyone_joins_and_played_after_a_restart(server):
    game, gm, mira, jonas = server, server.gm, server.mira, server.jonas
    game.seed_dice(1)
    await gm("campaign start", name="Saltmarsh")
    await add(gm, "Chapter", name="The bell", notes="Begin slowly.")
    await add(gm, "Handout", name="A letter", text=LETTER)
    assert (await gm("task gbb", what="Leap the chasm", modifier=-1, success="Across", later=True)).private
    await gm("task lucky7", what="Pick the lock", difficulty=13, quality="3", object="Cleo", blind=True, later=True)
    await gm.submit(await gm.click(await gm("play"), "Task for later"), what="Swim", level=["2"], failure="Soaked")
    assert await prepared(game) == ["The bell", "A letter", "Leap the chasm", "Pick the lock", "Swim"]
    await game.restart()

    panel = await gm("play")
    assert "The bell" in panel.text and "Begin slowly." in panel.text
    played = await gm.click(panel, "Play now")
    assert "A letter" in panel.text and "Begin slowly." not in panel.text and "Begin slowly." in played.text
    assert "The bell" in public(played).text and "slowly" not in played.text
    letter = public(await gm.click(panel, "Play now"))
    assert LETTER in letter.text and not letter.pinged

    task = public(await gm.click(panel, "Play now"))
    assert "Leap the chasm" in task.text and "27.8%" in task.text
    assert (await mira.click(task, "Roll")).private
    await mira("object create", name="Ada")
    game.dice(5, 4)
    assert "Success" in (await mira.click(task, "Roll")).text
    assert (await mira.click(task, "Roll")).refused("already")
    await jonas("object create", name="Bram")  # after all who were there have rolled
    game.dice(4, 4)
    assert "Failure" in (await jonas.click(await jonas("play"), "Roll")).text
    await gm.click(await gm("todo"), "Close task")
    assert task.gone and (await game.join("Noor").click(task, "Roll")).refused("Nobody is left")

    entries = await game.entries()
    assert (await gm.click(panel, "Play now")).refused("Cleo", "still in /prep")
    assert await game.entries() == entries and await prepared(game) == ["Pick the lock", "Swim"]
    await gm.submit(await gm.click(await gm("prep", item="pick the LOCK"), "Edit"), who="ada, Bram", level=["16"])
    assert (await gm.click(panel, "Play now")).refused("out of date")
    lock = public(await gm.click(await gm("play"), "Play now"))
    assert all(each in lock.text for each in ("Task 2", "Ada, Bram", "16", "Blind"))
    assert set(lock.pinged) == {mira.id, jonas.id}
    recap = (await mira("recap")).text
    assert "Meet me at" in recap and "Swim" not in recap and "slowly" not in recap


async def test_the_list_is_edited_reordered_paged_and_undone(game):
    gm = game.gm
    await gm("campaign rules", system="tasc")
    for number in range(1, 8):
        await gm.submit(await gm.click(await gm("play"), "Task for later"), what=f"Step {number}", level=["1"])
    panel = await gm.click(await gm("play"), "Prep")
    assert panel.buttons.count("Play now") == 5 and "Step 7" not in panel.text
    page = await gm.pick(panel, "7. Step 7")
    await gm.pick(page, "To the top")
    await gm.pick(page, "After 3. Step 2")
    assert (await prepared(game))[:4] == ["Step 1", "Step 2", "Step 7", "Step 3"]

    await gm.submit(await gm.click(page, "Notes"), notes=" Ask who goes first. \r\n")
    assert (await gm.submit(await gm.click(page, "Terms"), st="99")).refused("ST")
    await gm.submit(await gm.click(page, "Terms"), dice="4", skill="Climb", needs="2")
    await gm.submit(await gm.click(page, "Options"), seen_by=["gm"], game=["tasc"], against="Bram")
    await gm.submit(await gm.click(page, "Edit"), who="Ada", level=["2"])
    assert all(each in page.text for each in ("Ask who goes first.", "Climb", "2 SP", "Against Bram", "Blind"))

    slow = await gm.click(page, "Notes")
    await gm.submit(await gm.click(page, "Notes"), notes="Quick")
    await gm.click(await gm.submit(slow, notes="Slow"), "Keep what I typed")
    page = await gm("prep", item="Step 7")
    assert "Slow" in page.text

    removed = await gm.click(page, "Remove")
    assert "Step 7" not in await prepared(game) and "Step 1" in page.text
    assert (await gm.click(removed, "Undo")).private
    assert (await prepared(game))[2] == "Step 7"

    panel = await gm("play")
    button = id_of(panel, "Play now")
    task = public(await gm.click(panel, "Play now"))
    assert (await gm.press(button, panel)).refused("no longer")
    await gm.click(panel, "Undo")
    assert (await prepared(game))[0] == "Step 1" and "Step 1" in panel.text and "Roll" not in task.buttons


async def test_one_creature_fights_twice(game):
    gm = game.gm
    await gm("object create", name="Captain")
    form = await gm.pick(await gm("prep"), "Creature")
    await gm.submit(form, name="Goblin", seen=[form.form["seen"]["options"][0]["value"]])
    asked = await add(gm, "Fight", name="Ambush", enemies="2 goblins, 1 hp\nOgre (5 hp)")
    await gm.click(asked, "Goblin")
    form = await gm.pick(await gm("prep"), "Fight")
    picks = [option["value"] for option in form.form["picked"]["options"]]
    await gm.submit(form, name="The lair", picked=picks)
    assert (await add(gm, "Fight", name="Too hard", enemies="Dragon, attack 9")).refused("-3 to 3")

    for fighters in (["Goblin 1", "Goblin 2", "Ogre"], ["Goblin", "Captain"]):
        tracker = public(await gm.click(await gm("play"), "Play now"))
        living = [row.name for row in (await game.stored())["objects"] if row.state == "alive"]
        assert set(living) == {"Ada", "Bram", "Captain", *fighters}
        assert all(name in tracker.text for name in ("Ada", "Bram", *fighters))
        await gm("battle end")
    assert await prepared(game) == ["Goblin"]


async def test_players_see_no_trace_of_it_and_it_passes_with_the_seat(game):
    gm, mira, jonas = game.gm, game.mira, game.jonas
    await gm("task gbb", what="Open")
    looks = ["play", "todo", "history", "task list", "object list", "campaign show", "stats", "privacy", "note"]
    looks += ["prep", "undo", "campaign export"]

    async def seen_by(person):
        cards = [[each.components for each in (await person(command)).messages] for command in looks]
        tries = [await person("prep", item=item) for item in ("Zorg's trap", "-1")]
        tries.append(await person("task gbb", what="Mine", later=True))
        suggested = [await person.suggestions(*each) for each in (("prep", "item"), ("task close", "task"))]
        return cards, [each.text for each in tries], suggested

    before = await seen_by(mira)
    await gm("task gbb", what="Zorg's trap", later=True)
    await add(gm, "Fight", name="Zorg's guard", enemies="3 Zorgling", notes="Zorg flees")
    await add(gm, "Handout", name="Zorg's note", text="Zorg was here")
    await gm("undo")
    assert await seen_by(mira) == before

    page, entries = await gm("prep", item="Zorg's trap"), await game.entries()
    listed = await gm("prep")
    await gm("campaign gm", member=jonas)
    for label in ("Play now", "Edit", "Notes", "Options", "Remove", "Back"):
        assert (await gm.click(page, label)).refused("Only the GM")
    for card, pick in ((page, "After 2. Zorg's guard"), (listed, "Task"), (listed, "1. Zorg's trap")):
        assert (await gm.pick(card, pick)).refused("Only the GM")
    assert "Zorg" not in str(await seen_by(gm)) and await game.entries() == entries + 1
    assert list(await jonas.suggestions("prep", "item")) == ["Zorg's trap", "Zorg's guard"]

    data = (await (await jonas("campaign export")).files())["saltmarsh.json"]
    elsewhere = mira.at(game.guild.create_text_channel("new"))
    await elsewhere("campaign import", file=("saltmarsh.json", data))
    copy = await elsewhere("prep", item="Zorg's guard")
    assert "3 × Zorgling" in copy.text and "Zorg flees" in copy.text
    assert "Task 2" in public(await elsewhere.click(await elsewhere("play"), "Play now")).text


async def test_the_longest_words_fit_every_card_and_come_back_whole_in_forms(game):
    gm, notes = game.gm, "*\n" * 499 + "*"
    await gm("campaign rules", system="tasc")
    enemies = "\n".join(f"1 × {'*' * 70}{number}, 99 hp, attack 20, defence 20" for number in range(23))
    await add(gm, "Fight", name="_" * 80, enemies=enemies, notes=notes)
    await add(gm, "Handout", name="🐉" * 80, text="🐉" * 1500, notes=notes)
    for _ in range(9):
        await gm("task gbb", what="*" * 200, success="_" * 200, object="~" * 1000, later=True)
    await gm("task gbb", what="Wait")
    listed = await gm("prep")
    assert "Previous" in (await gm.click(listed, "Next")).buttons and "Play now" in (await gm("play")).buttons
    form = await gm.click(await gm("prep", item="_" * 80), "Edit")
    assert (form.form["enemies"]["value"], form.form["notes"]["value"]) == (enemies, notes)
    entries = await game.entries()
    await gm.submit(form)
    assert await game.entries() == entries
    await gm.click(await gm("play"), "Play now")
    assert "🐉" * 1500 in public(await gm.click(await gm("play"), "Play now")).text
