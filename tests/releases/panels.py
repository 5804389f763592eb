"""Campaigns left open for `wandering`, which between them offer every panel and form."""

from core.library.items import KeptPiece
from core.prep.sheets import Character
from tests.library.shelves import as_file, creatures
from tests.play.test_sheets import picture
from tests.releases.hands import behind, pick, upload
from tests.releases.replay import PEOPLE, agreed, seated

PANELS = ("play", "todo", "library")


async def walks(game):
    """Each is who walks, in which channel, and from which cards. Nothing is stored after those are posted."""
    found = []
    for scene in (_adventure, _skirmish, _challenge, _dead_end, _long_lists, _in_german, _no_campaign):
        for person, *starts in await scene(game):
            who = next(name for name in PEOPLE if getattr(game, name).id == person.id)
            found.append((who, person, starts))
    return [
        (who, person.channel.name, [await person(each) if isinstance(each, str) else each for each in starts])
        for who, person, starts in found
    ]


async def fill_libraries(game):
    """Returns the GM's, as a download."""
    gm, mira, _ = await seated(game, "shelves", "Shelves")
    await gm("library", file=upload("adventure.toml"))
    await gm("library", file=upload("challenge.toml"))
    await gm("library", file=as_file(creatures(8)))
    await gm("object create", name="Heron")
    await gm("object edit", object="Heron", portrait=("heron.png", picture("grey")))
    await behind(gm, await gm("object show", object="Heron"), "keep_sheet")
    await mira("library", file=as_file([KeptPiece(piece=Character(name="Pilgrim"), karma=2)]))
    [data] = (await (await behind(gm, "library", "library_download")).files()).values()
    return data


async def _adventure(game):
    channel = game.guild.create_text_channel("adventure")
    gm, mira, jonas = (getattr(game, name).at(channel) for name in PEOPLE)
    begun = await gm("campaign start", file=upload("adventure.toml"))
    await behind(mira, begun, "ready_take")
    await gm("object create", name="Spy", hidden=True)
    await mira("object create", name="Mule")
    await mira("object use", object="Oda")
    await gm("damage add", object="Oda", note="A graze")
    await pick(gm, await behind(gm, "play", "situations"), "sit_drop", "Rising water")
    await mira.submit(await behind(mira, await mira("roll", dice="d8"), "save_roll"), what="Boathook")
    roll = await mira("roll", dice="2d6")
    await mira("note", text="The door faces east")
    task = await gm("task tasc", what="Wade in", object="Oda, Mule")
    removed = await behind(gm, await pick(gm, await gm("prep"), "prep_items", "causeway"), "prep_remove")
    acting = await pick(gm, await behind(gm, "play", "play_more", "play_roles"), "play_as", "Spy")
    return [
        (gm, task, removed, acting, *PANELS, "prep", "effect list", "object list"),
        (mira, roll, *PANELS),
        (jonas, begun, "play"),
    ]


async def _skirmish(game):
    gm, mira, _ = await seated(game, "skirmish", "Skirmish")
    await mira.submit(await behind(mira, "object show", "edit_outfit"), gear="Lamp\nRope")
    brought = await behind(mira, await mira("library", item="Pilgrim"), "library_bring")
    await mira("object use", object="Ada")
    proposal = await mira("attempt", what="Abseil", using="Rope")
    task = await gm("task gbb", what="Haul", object="Ada, Bram")
    await pick(mira, await behind(mira, task, "own_share"), "task_aid", "Rope")
    await gm("battle start")
    game.dice(6, 6, 2, 3, 1, 2)
    await gm("battle add", object="Ada")
    await gm("battle add", object="Eel", count=2)
    return [(mira, task, "battle show", *PANELS), (gm, task, brought, proposal, "battle show", "play")]


async def _challenge(game):
    gm, mira, _ = await seated(game, "challenge", "Challenge", system="tasc")
    await mira("object stat", name="Digging", value=0)
    await gm("challenge start", file=upload("challenge.toml"))
    game.dice(5, 5, 5)
    roll = await agreed(mira, await mira("challenge try", approach="Dig a channel"))
    return [(mira, roll, "play"), (gm, "play")]


async def _dead_end(game):
    gm, mira, _ = await seated(game, "stuck", "Stuck", system="tasc")
    await mira("object stat", name="Digging", value=0)
    await gm("challenge create", name="The Well", goal=3, limit=3)
    await gm("challenge approach", name="Dig", skill="Digging", dice=1, tries=1)
    game.dice(5)
    await agreed(mira, await mira("challenge try", approach="Dig"))
    return [(gm, "challenge show", "todo")]


async def _long_lists(game):
    gm, mira, _ = await seated(game, "long", "Long", system="tasc")
    for number in range(26):
        await gm("damage add", object=("Ada", "Bram")[number % 2], note=f"Bite {number}")
    for number in range(8):
        await gm.submit(await behind(gm, "effect ways", "way_new"), name=f"Way {number}", benefit="Luck")
    await gm("say", line="It begins.")
    await gm("chapter", title="The long night")
    for number in range(20):
        await mira("say", line=f"Verse {number} ".ljust(200, "o"))
    return [(gm, "play", "effect ways"), (mira, "recap")]


async def _in_german(game):
    """One reminder has been sent, and another is still to come."""
    gm, mira, _ = await seated(game, "deutsch", "Salzmarsch", system="lucky7")
    await gm("campaign rules", language="de", remind_after=1)
    await gm("task gbb", what="Klettern", object="Ada")
    [due] = [
        row.due for row in (await game.stored())["reminders"] if row.campaign == game.keeper.campaign_in(gm.channel.id)
    ]
    await game.bot.reminders.send_due(due)
    await gm("object stat", object="Bram", name="Fighting", value=1)
    task = await agreed(gm, await gm("task tasc", what="Fechten", object="Bram", skill="Fighting", way="All out"))
    return [(gm, task, "play"), (mira, "play")]


async def _no_campaign(game):
    return [(game.gm.at(game.guild.create_text_channel("empty")), *PANELS[::2])]
