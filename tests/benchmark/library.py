"""/library, with one that is nearly full by both limits. As in `scenes`, each leaves the table as it found it."""

from base64 import b64encode
from random import Random

from core.adventures.format import Adventure
from core.basics import limits
from core.library import download
from core.library.items import KeptAdventure, KeptPiece
from core.prep.sheets import Character, Creature
from core.prep.texts import Handout
from tests.benchmark.panels import panel
from tests.benchmark.prep import page
from tests.benchmark.scenes import scene
from tests.wire.loopback import Upload

SPARE_PLACES = 5
SHEET = {"description": "Walked here from the coast.\n" * 5, "skills": "Rowing 2, Lore 1, Fighting 3", "gear": ["Rope"]}


def full_library():
    portrait = b64encode(b"RIFF" + Random(1).randbytes(15_000)).decode()
    items = [KeptPiece(piece=Character(name=f"Traveller {n}", **SHEET), karma=2, portrait=portrait) for n in range(100)]
    beasts = tuple(Creature(name=f"Beast {number}", **SHEET) for number in range(85))
    letters = tuple(Handout(name=f"Letter {number}", text="Come at once. " * 50) for number in range(30))
    items += [KeptPiece(piece=beast) for beast in beasts]
    for number in range(limits.LIBRARY_ITEMS - SPARE_PLACES - len(items)):
        voyage = Adventure(name=f"Voyage {number}", game="gbb", creatures=beasts, prep=letters)
        items.append(KeptAdventure(adventure=voyage))
    return Upload("library.json", download.write(items))


async def removing(t, who, name):
    asked = await t.press(who, await t.slash(who, "library", item=name, case="one item"), "library_remove")
    await t.press(who, asked, "reply", case="removing from a library")


@scene
async def browsing_a_library(t):
    for who in (t.gm, t.player):
        reply = await t.slash(who, "library", file=full_library(), case="a full library's file")
        if "Replace" in reply.buttons:
            await t.press(who, reply, "reply", case="replacing a full library")
    await t.turn(t.gm, await t.slash(t.gm, "library"), "library")
    characters = await t.pick(t.gm, await t.slash(t.gm, "library"), "library_sort", "character")
    await t.press(t.gm, characters, "library_open")
    await t.press(t.gm, await t.slash(t.gm, "library"), "library_download")
    await t.press(t.gm, await t.slash(t.gm, "library"), "library_file")
    await t.press(t.gm, await t.slash(t.gm, "library", item="Voyage 1", case="an adventure"), "library_adventure")


@scene
async def keeping_in_a_library(t):
    await t.press(t.player, await panel(t, t.player, "open_sheet"), "keep_sheet")
    await removing(t, t.player, "Ada")
    await t.press(t.gm, await t.slash(t.gm, "library", item="Beast 1", case="one item"), "library_prepare")
    await t.slash(t.gm, "undo")
    form = await t.pick(t.gm, await t.slash(t.gm, "prep"), "prep_add", "creature")
    await t.submit(t.gm, form, name="Heron", stats="Wading 2")
    beast = await page(t, "Heron")
    beast = await t.submit(t.gm, await t.press(t.gm, beast, "prep_edit"), description="Stands very still")
    beast = await t.submit(t.gm, await t.press(t.gm, beast, "prep_equip"), hit_points="2")
    await t.press(t.gm, beast, "library_keep")
    await removing(t, t.gm, "Heron")
    await t.press(t.gm, beast, "prep_remove")


@scene
async def a_campaign_from_a_library(t):
    spare = t.seats.spare
    await t.press(
        t.gm, await t.slash(t.gm, "library", item="Voyage 1", where=spare, case="an adventure"), "library_start"
    )
    choice = await t.press(
        t.player, await t.slash(t.player, "play", where=spare, case="a newcomer"), "library_characters"
    )
    await t.press(t.gm, await t.press(t.player, choice, "library_bring"), "brought_points", "Allow")
    form = await t.press(t.gm, await t.slash(t.gm, "prep", where=spare, case="a new campaign"), "library_keep_all")
    await t.submit(t.gm, form, name="Another voyage")
    await removing(t, t.gm, "Another voyage")
    await t.press(t.gm, await t.slash(t.gm, "campaign delete", where=spare), "delete", case="a new campaign")
