"""/library, through the real bot."""

import json

from core.basics import limits
from core.battles.fights import Enemy, Fight
from core.library.items import KeptPiece
from core.prep.sheets import Character
from tests.challenges.vault import VAULT
from tests.hosting.host import sql
from tests.library.shelves import as_file, creatures, kept, stock
from tests.play.any_order.steps import EPHEMERAL
from tests.play.harness import Person, id_of
from tests.play.test_erased_sheets import erase
from tests.play.test_sheets import picture, portrait_on, press

HEIST = b"""
name = "The Heist"
game = "gbb"

[[creatures]]
name = "Guard"

[[prep]]
kind = "task"
name = "Scale the wall"
"""


async def on_a_second_server(game, *people):
    guild = game.env.create_guild()
    channel = guild.create_text_channel("there")
    seated = [Person(game, guild.add_member(person.actor.user), channel) for person in people]
    await game.env.settle()
    return seated


async def saved(gm):
    files = await (await gm("campaign export")).files()
    return next(json.loads(data) for name, data in files.items() if name.endswith(".json"))


async def keep(person, name):
    return await person.click(await person("object show", object=name), "Keep in library")


async def test_a_character_moves_to_a_second_server_and_its_points_wait_for_leave(game):
    await game.mira("object edit", emoji="🧗", portrait=("me.png", picture("red")))
    await game.mira("object stat", name="Lore", value=2, kind="skill")
    await game.gm.submit(await press(game, game.gm, "edit_gm_sheet:1"), notes="A changeling", hit_points="7")
    await game.gm("gm karma", object="Ada", amount=3)
    assert (await keep(game.mira, "Ada")).private
    stored = json.dumps(await kept(game.store, game.mira.id))
    assert "Lore" in stored and "changeling" not in stored and '"hit_points": null' in stored

    await game.restart()
    gm, mira = await on_a_second_server(game, game.jonas, game.mira)
    await gm("campaign start", name="Elsewhere", system="lucky7")
    assert "From my library" not in (await gm("play")).buttons
    arrived = await mira.click(await mira.click(await mira("play"), "From my library"), "Bring")
    assert "Try something" in arrived.buttons and arrived.pinged == [gm.id]
    sheet = await mira("object show")
    assert "🧗 Ada" in sheet.text and "Lore 2" in sheet.text and await portrait_on(sheet) == (1, 0, 0)
    assert (await mira.click(arrived, "Allow")).refused("Only the GM")
    assert (await saved(gm))["objects"][0]["karma"] == 0

    def public():
        messages = game.env.backend.messages[gm.channel.id].values()
        return str([message.components for message in messages if not message.flags & EPHEMERAL])

    assert "Allow" in public()
    todo = await gm("todo")
    allow = id_of(todo, "Allow")
    await gm.click(todo, "Allow")
    await gm.press(allow, todo)
    assert (await saved(gm))["objects"][0]["karma"] == 3
    assert "Allow" not in public() and public().count("brings along") == 1

    form = await mira.click(await mira("library", item="ada"), "Bring into play")
    await gm.click(await mira.submit(form, name="Ada's twin"), "Refuse")
    assert [(obj["name"], obj["karma"]) for obj in (await saved(gm))["objects"]] == [("Ada", 3), ("Ada's twin", 0)]
    await gm("undo")
    assert "Allow" in (await gm("todo")).buttons


async def test_nobody_keeps_or_reaches_what_is_not_theirs(game):
    await game.gm("object create", name="Wraith", hidden=True)
    await game.gm("object edit", object="Bram", portrait=("him.png", picture("blue")))
    await game.gm("gm karma", object="Wraith", amount=1)
    await keep(game.gm, "Wraith")
    assert (await kept(game.store, game.gm.id))["Wraith"]["karma"] == 0
    assert "someone else uploaded" in (await keep(game.jonas, "Bram")).text
    assert (await kept(game.store, game.jonas.id))["Bram"]["portrait"] == ""

    page, own = await game.gm("library", item="Wraith"), await game.mira("library")
    await game.gm.click(await game.gm("library", item="Wraith"), "Copy to prep")
    for control in ("keep_sheet:2", "keep_sheet:3", "library_keep:-1", "library_keep_all"):
        refused = await press(game, game.mira, control)
        assert refused.private and "Wraith" not in refused.text and not refused.result.modal
    for label in ("Bring into play", "Copy to prep", "Remove"):
        refused = await game.mira.press(id_of(page, label), own)
        assert refused.private and "Wraith" not in refused.text
    assert await kept(game.store, game.mira.id) == await game.mira.suggestions("library", "item") == {}
    assert list(await kept(game.store, game.gm.id)) == ["Wraith"]


async def test_replacing_asks_first_and_old_buttons_reach_nothing(game):
    await keep(game.mira, "Ada")
    old = await game.mira("library", item="Ada")
    await game.gm("gm karma", object="Ada", amount=2)
    asked = await game.mira.click(await game.mira("library"), "Keep Ada")
    assert (await kept(game.store, game.mira.id))["Ada"]["karma"] == 0
    await game.mira.click(asked, "Replace")
    for label in ("Bring into play", "Remove"):
        assert (await game.mira.click(old, label)).refused("no longer in your library")
    assert (await kept(game.store, game.mira.id))["Ada"]["karma"] == 2

    await erase(game.mira)
    assert not {"library_items", "library_changes"} & (await game.stored()).keys()


async def test_a_full_library_is_paged_downloaded_and_read_back_and_works_in_a_dm(game, database_url):
    hero = KeptPiece(piece=Character(name="Rat 1"))
    fight = KeptPiece(piece=Fight(name="Ambush", enemies=(Enemy(name="Wolf"),)))
    await stock(game.store, game.mira.id, [hero, fight, *creatures(limits.LIBRARY_ITEMS - 2, description="*_" * 100)])
    assert (await keep(game.mira, "Ada")).refused("at most 200 items")
    assert list(await game.mira.suggestions("library", "item", "rat 1"))[:2] == [
        "Rat 1 (character)",
        "Rat 1 (creature)",
    ]

    dm = game.in_dm(game.mira)
    listing = await dm("library")
    assert "200 of 200" in listing.text and listing.buttons.count("Open") == 8
    assert "Page 2 of 25" in (await dm.click(listing, "Next")).text
    page = await dm.click(await dm.pick(listing, "Character"), "Open")
    assert "Bring into play" not in page.buttons
    whole = await kept(game.store, game.mira.id)
    [file] = (await (await dm.click(await dm("library"), "Download")).files()).items()
    assert "199 of 200" in (await dm.click(await dm.click(page, "Remove"), "Remove")).text
    assert (await dm("library", file=file)).refused("only in a server")

    await game.mira.click(await game.mira("library", file=file), "Add only the others")
    await game.jonas.submit(await game.jonas.click(await game.jonas("library"), "Add a file"), file=[file])
    assert await kept(game.store, game.mira.id) == await kept(game.store, game.jonas.id) == whole
    assert (await game.jonas("library", file=as_file(creatures(1, "Bat")))).refused("at most 200 items")

    await sql(database_url, "UPDATE library_items SET data = '[]' WHERE kind = 'character'")
    listing = await dm("library")
    assert "1 damaged item" in (await dm.click(listing, "Download")).text
    page = await dm.click(listing, "Open")
    assert "199 of 200" in (await dm.click(await dm.click(page, "Remove"), "Remove")).text


async def test_files_and_prep_are_kept_and_start_or_join_another_campaign(game):
    gm = game.gm.at(game.guild.create_text_channel("next"))
    await gm("library", file=("heist.toml", HEIST))
    await gm("library", file=("vault.toml", VAULT.encode()))
    assert (await gm("library", file=("bad.toml", HEIST.replace(b"gbb", b"chess")))).refused("game")
    assert "The Heist" in (await gm.suggestions("campaign start", "adventure")).values()
    assert "The Heist" not in (await game.mira.suggestions("campaign start", "adventure")).values()
    await gm("campaign start", adventure="the heist")

    page = await gm.click(await gm("library", item="The Vault"), "Copy to prep")
    assert "Play now" in page.buttons
    await gm.click(await gm.click(page, "Keep in library"), "Replace")
    await gm.submit(await gm.click(await gm("prep"), "Keep as adventure"), name="Heist, with vault")
    page = await game.gm("library", item="Heist, with vault")
    [file] = (await (await game.gm.click(page, "Download")).files()).items()
    await game.gm.click(page, "Copy to prep")
    names = {each["piece"]["name"] for each in (await saved(game.gm))["prep"]}
    assert names == {"Scale the wall", "Guard", "The Vault"}

    jonas = game.jonas.at(game.guild.create_text_channel("third"))
    await jonas("library", file=file)
    await jonas.click(await jonas("library", item="Heist, with vault"), "Start a campaign")
    assert {each["piece"]["name"] for each in (await saved(jonas))["prep"]} == names


async def test_a_creature_is_written_in_prep_by_forms_and_comes_into_play(game):
    gm = game.gm
    form = await gm.pick(await gm("prep"), "Creature")
    page = await gm.submit(form, name="🧌 Troll", stats="Might 4", hit_points="6", seen=["hidden"])
    page = await gm.submit(await gm.click(page, "Edit"), description="Hates goats", stats="Might 4\nWit 1")
    form = await gm.click(page, "Fighting and gear")
    assert (await gm.submit(form, attack="9", seen=["hidden"])).refused("from -3 to 3")
    page = await gm.submit(await gm.click(page, "Fighting and gear"), attack="-2", gear="A club", seen=["hidden"])
    assert (await gm.click(page, "Play now")).private
    troll = (await saved(gm))["objects"][-1]
    assert (troll["name"], troll["emoji"], troll["hidden"], troll["gear"]) == ("Troll", "🧌", True, ["A club"])
    assert troll["fighting"] == {"hit_points": 6, "attack": -2, "defence": None, "game": "gbb"}
    assert [stat["name"] for stat in troll["stats"]] == ["Might", "Wit"] and troll["descriptions"] == ["Hates goats"]


async def test_what_was_typed_for_a_creature_outlasts_a_change_made_meanwhile(game):
    gm = game.gm
    page = await gm.submit(await gm.pick(await gm("prep"), "Creature"), name="Troll", seen=["hidden"])
    form = await gm.click(page, "Edit")
    await gm.submit(await gm.click(page, "Notes"), notes="Fears fire")
    await gm.click(await gm.submit(form, description="Hates goats"), "Keep what I typed")
    [troll] = (await saved(gm))["prep"]
    assert (troll["piece"]["description"], troll["piece"]["notes"]) == ("Hates goats", "Fears fire")
