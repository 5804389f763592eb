"""The campaigns that a release leaves as its record: one with every kind of event, and one with honest dice."""

from core.library.items import KeptPiece
from core.prep.sheets import Character
from tests.challenges.vault import BANK
from tests.library.shelves import as_file
from tests.play.test_sheets import picture
from tests.releases.hands import behind, pick, upload
from tests.releases.replay import agreed, seated


async def everything(game):
    """Its dice are scripted, so its audit would not verify. Returns its export."""
    gm, mira, jonas = await seated(game, "draft", "Everything")
    data = (await (await gm("campaign export")).files())["everything.json"]
    await gm("campaign end")
    channel = game.guild.create_text_channel("everything")
    gm, mira, jonas = (person.at(channel) for person in (gm, mira, jonas))
    await gm("campaign import", file=("everything.json", data))
    for chapter in CHAPTERS:
        await chapter(game, gm, mira, jonas)
    await gm("gm karma", object="Bram", amount=3, reason="the last entry")
    return (await (await gm("campaign export")).files())["everything.json"]


async def sealed(game, controls):
    """Returns its audit file. One roll is left hidden under the next seal."""
    gm, mira, _ = await seated(game, "sealed", "Sealed")
    await mira("roll", dice="4d6kh3")
    await mira("lucky7", quality="2", difficulty=10)
    await mira("gbb", what="Slip")
    await gm("undo")
    await gm.click(await gm("roll", dice="d20", what="Once hidden", private=True), "Reveal")
    await gm.click(await gm("battle start"), "Add the party")
    await gm("battle end")
    data = (await (await gm("fair reveal")).files())["audit.json"]
    await mira("roll", dice="3d8")
    await gm("roll", dice="d100", what="Still hidden", private=True)
    controls.button(mira, await mira("fair show"), "Last audit file", shows="tablekeeper verify")
    return data


async def _the_campaign(game, gm, mira, jonas):
    (id,) = (str(row.campaign) for row in (await game.stored())["channels"] if row.id == gm.channel.id)
    annex = gm.at(game.guild.create_text_channel("annex"))
    await annex("campaign link", campaign=id)
    await annex("campaign unlink")
    await gm("campaign end")
    await gm("campaign resume", campaign=id)
    await gm("campaign gm", member=mira)
    await mira("campaign gm", member=gm)
    await gm("campaign rules", soak=True)
    await gm("fair reveal")
    for label in ("Stop offering tokens on my rolls", "Offer tokens on my rolls"):
        await mira.click(await mira("fortune"), label)


async def _objects(game, gm, mira, jonas):
    await mira.submit(await mira("object edit"), descriptions="Climbs anything.", stats="Agility: 3 | lands\nLore: 1")
    await mira("object stat", name="Endurance", value=1)
    await mira("object unstat", name="Lore")
    await mira("object create", name="Mule")
    await mira("object use", object="Mule")
    await mira("object use", object="Ada")
    await mira("object give", object="Mule", player=jonas)
    await gm("task gbb", what="Pull", object="Mule")
    game.dice(6, 6)
    await jonas("gbb", object="Mule", private=True)
    await agreed(gm, await gm("object kill", object="Mule"))
    await gm("object create", name="Mask", hidden=True, player=mira)
    await gm("object give", object="Mask", player=jonas)
    await gm("object create", name="Moth")
    for name, stat, value in (("Moth", "Wings", 1), ("Moth", "Guile", 1), ("Mask", "Guile", 2)):
        await gm("object stat", object=name, name=stat, value=value)
    await agreed(gm, await gm("object merge", object="Moth", into="Mask"))
    for name in ("Spy", "Traitor"):
        await gm("object create", name=name, hidden=True)
        await gm("gm karma", object=name, amount=1, reason="Plotting")
    await gm("object reveal", object="Spy")
    await gm("object create", name="Golem")
    await gm("gm karma", object="Golem", amount=2)
    await gm("damage add", object="Golem", note="A crack")
    await agreed(gm, await gm.submit(await gm("object split", object="Golem"), parts="Head\nHands", karma="1, 1"))
    await agreed(gm, await gm("object merge", object="Head", into="Hands"))
    await mira("object join", group="Crew")
    await jonas("object join", group="Crew")
    await mira("object leave")
    await gm("gm karma", object="Crew", amount=1)
    await gm("damage add", object="Crew", note="Low spirits")
    await agreed(gm, await gm.click(await gm.submit(await gm("object disband", group="Crew")), "Nobody: drop"))
    await gm("gm fortune", object="Ada", amount=2)
    await mira("damage add", note="A bruise")
    await gm("damage heal", object="Ada", note="A bruise")
    await mira("damage add", note="A cut")
    await mira.click(await mira("fortune"), "Shrug off")
    await gm("gm modifier", object="Ada", value=1, reason="A good rope")
    await gm("gm modifier", object="Ada", value=-1, reason="Limping", lasts="until cleared")
    await gm("gm clear", object="Ada")
    await gm("gm karma", object="Ada", amount=5, reason="A slip of the thumb")
    await gm("undo")


async def _tasks(game, gm, mira, jonas):
    game.dice(6, 6, 6, 6, 3, 4)
    await gm("gbb", what="Weather")
    await mira("gbb", what="Leap")
    await mira("gbb", what="Land", karma=1)
    game.dice(4, 2)
    blunder = await jonas("lucky7", what="Bow", quality="2", skill="3", difficulty=9)
    await gm.click(await jonas.submit(await jonas.click(blunder, "Narrate"), narration="He trips."), "Award Fortune")
    game.dice(1, 1, 5, 5)
    await gm.pick(await jonas("tasc", what="Pick the lock"), "No second try")
    game.dice(4, 4)
    await gm.click(await mira.click(await gm("task gbb", what="Listen", object="Ada", blind=True), "Roll"), "Reveal")
    await gm("task gbb", what="Run")
    await gm("task close", task="Run")
    await gm.click(await mira("attempt", what="Fly"), "Decline")
    task = await gm.click(await mira("attempt", what="Swim"), "+1")
    game.dice(4, 5)
    await mira.click(task, "Roll")


async def _a_battle(game, gm, mira, jonas):
    await gm("battle start")
    for face, name in ((6, "Ada"), (5, "Orc"), (1, "Bram")):
        game.dice(face, face)
        await gm("battle add", object=name)
    await gm("battle remove", object="Bram")
    tracker = await gm("battle hp", object="Orc", value=1)
    game.dice(2, 3)
    tracker = await mira.pick(tracker, "Orc")
    game.dice(1, 2, 6, 5)
    await mira.click(await gm.pick(tracker, "Ada"), "Roll")
    defence = await gm.pick(await gm("battle next"), "Ada")
    game.dice(1, 2, 1, 2)
    tracker = await mira.click(await mira.click(defence, "Roll"), "Shrug off")
    game.dice(5, 5, 1, 2)
    won = await mira.pick(tracker, "Orc")
    await mira.submit(await mira.click(won, "Write fate"), fate="Tied up", keep=["yes"])
    await gm("battle end")


async def _challenges(game, gm, mira, jonas):
    await gm("effect add", name="Save the cargo", points="SP")
    await gm("effect remove", name="Save the cargo")
    await gm("effect remove", name="Lose time")
    for name, faces in (("Won", (9, 5)), ("Costly", (9, 1)), ("Lost", (1, 5)), ("Dropped", ())):
        await gm("challenge create", name=name, goal=1, limit=1, auto_trouble=True)
        board = await gm("challenge approach", name="Dig", skill="Digging", dice=2)
        if faces:
            game.dice(*faces)
            roll = await agreed(mira, await mira.pick(board, "Dig"))
            if 9 in faces:
                await mira.pick(roll, "Accomplish the task")
    await gm("challenge end")


async def _prep(game, gm, mira, jonas):
    await agreed(
        gm,
        await gm.submit(await behind(gm, "prep", "adventures", "adventure_add_file"), file=[upload("adventure.toml")]),
    )
    await gm.submit(await pick(gm, await gm("prep"), "prep_add", "Chapter"), name="The thaw")
    page = await pick(gm, await gm("prep"), "prep_items", "The thaw")
    await gm.submit(await behind(gm, page, "prep_notes"), notes="Slowly.")
    await pick(gm, await pick(gm, await gm("prep"), "prep_items", "The thaw"), "prep_move")
    await behind(gm, "prep", "prep_play")
    await gm("task gbb", what="Skate", later=True)
    await behind(gm, await pick(gm, await gm("prep"), "prep_items", "Skate"), "prep_remove")
    await behind(gm, "prep", "adventures", "ready_withdraw")
    await gm.submit(await behind(gm, "play", "play_more", "template"), skill="Grit: 1")


async def _the_story(game, gm, mira, jonas):
    await gm("chapter", title="The marsh")
    await gm("say", line="Fog rolls in.")
    await mira("say", line="Who goes there?")
    await agreed(gm, await gm("say", object="Traitor", line="Only a friend."))
    await mira("note", text="Bring a lamp")
    await mira("note", text="Trust nobody", private=True)
    await pick(mira, await mira("note"), "story_unnote", "Bring a lamp")


async def _sheets(game, gm, mira, jonas):
    await mira("object edit", emoji="🧗", portrait=("ada.png", picture("red")))
    await mira.submit(await behind(mira, "object show", "edit_outfit"), gear="Rope")
    await gm.submit(await behind(gm, await gm("object show", object="Ada"), "edit_gm_sheet"), notes="A changeling")
    for name in ("Axe", "Bow"):
        await mira.submit(await behind(mira, await mira("roll", dice="d8"), "save_roll"), what=name)
    saved = await behind(mira, "play", "saved_rolls")
    await mira.submit(await pick(mira, saved, "rename_saved", "Axe"), what="Great axe")
    await pick(mira, await behind(mira, "play", "saved_rolls"), "remove_saved", "Bow")
    await jonas("library", file=as_file([KeptPiece(piece=Character(name="Wanderer"), karma=2, fortune=1)]))
    await gm.click(await behind(jonas, await jonas("library", item="Wanderer"), "library_bring"), "Allow")
    form = await behind(jonas, await jonas("library", item="Wanderer"), "library_bring")
    await gm.click(await jonas.submit(form, name="Drifter"), "Refuse")
    await jonas("object use", object="Bram")


async def _terms(game, gm, mira, jonas):
    await behind(gm, await mira("attempt", what="Abseil", using="Rope"), "refuse_aid")
    await gm("task close", task="Abseil")
    card = await gm("task gbb", what="Wade", object="Ada, Bram")
    await gm.submit(await behind(gm, card, "task_gm", "stakes"), failure="Wet boots", seen_by=["table"])
    await gm.submit(
        await pick(gm, await pick(gm, await gm("task list"), "task_card", "Wade"), "pick_share"), modifier="2"
    )
    await pick(mira, await behind(mira, await gm("task gbb", what="Haul"), "own_share"), "task_aid", "Rope")
    await gm("task close", task="Wade")


async def _ways_and_situations(game, gm, mira, jonas):
    await gm.submit(await behind(gm, "effect ways", "way_new"), name="Head first", changes=["dice+1"])
    way = await pick(gm, await gm("effect ways"), "way", "Head first")
    await gm.submit(await behind(gm, way, "way_change"), name="Feet first")
    await agreed(gm, await behind(gm, await pick(gm, await gm("effect ways"), "way", "Feet first"), "way_drop"))
    await behind(gm, "effect ways", "ways_general")
    book = await pick(gm, await behind(gm, "play", "situations"), "sit_drop", "Darkness")
    await pick(gm, book, "sit_lift")


async def _a_skirmish(game, gm, mira, jonas):
    await gm("battle start")
    game.dice(6, 6, 2, 3, 1, 2)
    await gm("battle add", object="Ada")
    await pick(mira, await gm("battle add", object="Eel", count=2), "battle_aid", "Rope")
    await pick(gm, await behind(gm, "battle show", "battle_gm"), "battle_level", "+2")
    await pick(gm, await behind(gm, "battle show", "battle_gm"), "battle_keep")
    await agreed(gm, await gm("battle end"))


async def _a_challenge_that_opens_up(game, gm, mira, jonas):
    await mira("object stat", name="Digging", value=0)
    await gm("challenge start", file=upload("challenge.toml"))
    game.dice(2, 5, 5)
    await agreed(mira, await mira("challenge try", approach="Dig a channel"))
    game.dice(12, 12, 12)
    roll = await agreed(mira, await mira("challenge try", approach="Dig a channel"))
    await agreed(mira, await mira.pick(roll, "Find the old raft", "Find the old winch", "Dam the creek"))
    game.dice(12, 5, 5)
    roll = await agreed(mira, await mira("challenge try", approach="Dig a channel"))
    await agreed(mira, await mira.pick(roll, "Loosen the mud"))
    await agreed(gm, await gm("challenge end"))
    await gm("challenge start", file=("bank.toml", BANK.encode()))
    await mira("object stat", name="Locks", value=0)
    game.dice(1, 5, 5)
    await gm.pick(await mira("challenge try", approach="Case the joint"), "The grate is welded")
    await agreed(gm, await gm("challenge end"))


CHAPTERS = (
    *(_the_campaign, _objects, _tasks, _a_battle, _challenges),
    *(_sheets, _the_story, _terms, _a_skirmish, _a_challenge_that_opens_up, _prep, _ways_and_situations),
)
