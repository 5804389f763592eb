"""The editor, through the real bot."""

import re

import pytest

from bot.editor import solving
from bot.editor.rate_cards import rate_lines
from core.challenges import files
from core.challenges.pieces import ChallengePiece
from core.editor import sources
from core.editor.solver.exact import Exact
from core.editor.solver.game import Game
from core.editor.solver.rates import Rate, Rates
from core.editor.views import Setting
from core.games.house_rules import HouseRules
from core.prep.records import Prep
from tests.editor.building import Author
from tests.editor.plans import VAULT, largest
from tests.play.harness import id_of

HEIST = files.shipped_named("The Salt Guild's Vault")


@pytest.fixture
async def gm(game):
    """With the editor's first card open."""
    await game.gm("campaign rules", system="tasc")
    author = Author(game.gm, await game.gm("play"))
    await author.click("Write a challenge")
    return author


async def drafts(game):
    rows = [Prep.model_validate_json(row.data) for row in (await game.stored())["records"] if row.kind == "prep"]
    return [each.piece.plan for each in rows if isinstance(each.piece, ChallengePiece) and not each.gone]


async def upload(gm, plan):
    await gm.fill("From a file", file=("draft.toml", sources.write(plan)))


async def test_the_heist_is_built_from_nothing_downloaded_rated_and_played(game, gm):
    gm.card = await game.gm("prep")
    await gm.pick("Situation")
    await gm.send(name="The changing of the watch", description=HEIST.approaches[4].situations[0].description)
    await gm.fill("Add a change", dice="1", ct="1")
    gm.card = await game.gm("prep")
    await gm.pick("Challenge")
    await gm.build(HEIST)
    assert await drafts(game) == [HEIST]
    assert gm.card.private
    assert [
        message
        for message in game.channel.history()
        if not message.flags.ephemeral and "Salt Guild" in str(message.components)
    ] == []

    await game.restart()
    [(name, data)] = (await (await game.gm.click(gm.card, "Download")).files()).items()
    assert (name, files.read(data)) == ("the-salt-guilds-vault.toml", HEIST)
    assert b'"Darkness"' in data and b"hardly see" not in data

    await game.mira("object stat", name="Mechanics", value=1)
    await game.jonas("object stat", name="mechanics", value=3)
    rated = await gm.click("Win rate")
    careful, random = (Exact(Game(HEIST, {"Mechanics": 3}), careful).chance * 100 for careful in (True, False))
    shown = [float(each) for each in re.findall(r"wins ([0-9.]+)% · exact", rated.text)]
    assert shown == pytest.approx([careful, random], abs=0.051)
    assert "mechanics 3 (Bram)" in rated.text and "Agility 0 (nobody has it)" in rated.text

    tracker = await game.gm.click(rated, "Play now")
    assert "Case the joint" in tracker.menus["Take an approach"]
    assert await drafts(game) == [HEIST]


async def test_renaming_moving_and_removing_keep_the_links_right_and_can_be_undone(game, gm):
    await upload(gm, VAULT)
    await gm.pick("Case the joint")
    await gm.fill("Edit", name="Look, and listen")
    await gm.click("Back")
    await gm.pick("Crawl in")
    old_form = await game.gm.click(gm.card, "Dice")
    await gm.fill("Edit", name="Wade in")
    assert (await game.gm.submit(old_form, dice="7")).refused("renamed or removed", "7")
    await gm.pick("To the top")
    [plan] = await drafts(game)
    wade, look, crack = plan.approaches
    assert (wade.name, wade.locked, wade.dice, crack.requires) == ("Wade in", True, 3, ("Look, and listen",))
    assert look.effects[0].approach == crack.effects[0].approach == "Wade in"

    await gm.pick("Crack the vault")
    await gm.fill("Edit", waits=["Wade in", "Look, and listen"])
    await gm.fill("Edit", progress=4)
    await gm.pick("The drain floods")
    await gm.fill("Edit", name="It floods")
    await gm.pick("It floods")
    await gm.fill("Cost and reach", cost=9, skill="Grit", way="Crack the vault", situation="Darkness")
    [before] = await drafts(game)
    crack = before.approaches[2]
    assert (crack.requires, crack.progress) == (("Wade in", "Look, and listen"), 4)
    reach = {"cost": 9, "skill": "Grit", "way": "Crack the vault", "situation": "Darkness"}
    assert crack.effects == (VAULT.approaches[1].effects[0].but(name="It floods", approach="Wade in", **reach),)

    await gm.click("Back")
    await gm.click("Back")
    page = await gm.pick("Wade in")
    remove = id_of(page, "Remove")
    assert (await gm.click("Remove")).refused("Find the drain, It floods")
    await gm.click("Remove them too")
    assert (await game.gm.press(remove, page)).refused("renamed or removed")
    [plan] = await drafts(game)
    assert [(each.requires, len(each.effects)) for each in plan.approaches] == [((), 1), (("Look, and listen",), 0)]
    await game.gm("undo")
    assert await drafts(game) == [before]

    await gm.pick("The bell rings")
    await gm.pick("To the top")
    await gm.pick("Cover your tracks")
    await gm.click("Remove")
    await gm.pick("Fire")
    await gm.pick("Darkness")
    await gm.pick("Remove: Fire")
    [plan] = await drafts(game)
    assert [each.name for each in (*plan.effects, *plan.situations)] == ["The bell rings", "Darkness"]


async def test_an_unfinished_draft_is_kept_says_what_it_lacks_and_a_refused_form_keeps_what_was_typed(game, gm):
    assert (await gm.fill("From nothing", name="Flood", goal="31", auto_trouble="yes")).refused("1 to 30")
    await gm.fill("Fix it", goal=" ５ ")
    assert "It has no approaches" in gm.card.text and "Play now" not in gm.card.buttons
    await gm.fill("Add approach", name="Dig", skill="Grit")
    form = await game.gm.click(gm.card, "Dice")
    assert (await game.gm.submit(form, needs="lots")).refused("The SP needed to accomplish it", "1 to 20")
    assert (await gm.fill("Dice", dice=2, st=11)).refused("On a d10")
    await gm.fill("Fix it", st=9, tries=0)
    assert (await gm.fill("Add approach", name="DIG", skill="Grit", waits=["Dig", "locked"])).refused("already")
    await gm.fill("Fix it", name="Pump")
    await gm.click("Back")
    draft = await gm.pick("Dig")
    assert (await gm.fill("Edit", waits="Pump")).refused("circle")
    [plan] = await drafts(game)
    dig, pump = plan.approaches
    assert (plan.goal, plan.auto_trouble, dig.dice, dig.st, dig.tries) == (5, True, 2, 9, None)
    assert (dig.requires, pump.requires, pump.locked) == ((), ("Dig",), True)

    gm.card, fault = draft, "“Pump” is locked, and no effect that can be bought unlocks it."
    assert fault in (await gm.click("Back")).text
    [data] = (await (await game.gm.click(gm.card, "Download")).files()).values()
    assert sources.read(data) == plan
    await game.gm.click(gm.card, "Keep in library")
    assert "Flood" in (await game.gm("library")).text
    assert (await game.gm("challenge start", file=("flood.toml", data))).refused(fault)
    assert (await game.gm.click(await game.gm.click(gm.card, "Done"), "Play now")).refused(fault)


async def test_a_challenge_written_by_commands_is_copied_after_it_ends_and_tried_in_private(game, gm):
    await game.gm("challenge create", name="Storm", goal=3, limit=2)
    await game.gm("challenge approach", name="Row", skill="Grit", dice=4)
    await game.gm("challenge end")
    gm.card = await game.gm("play")
    await gm.click("Write a challenge")
    await gm.pick("Storm")
    assert [(each.name, each.approaches[0].dice) for each in await drafts(game)] == [("Storm", 4)]
    for label in ("Add approach", "Win rate", "Try it", "Download", "Name and goal"):
        assert (await game.mira.press(id_of(gm.card, label), await game.mira("play"))).refused("Only the GM")

    entries = await game.entries()
    assert "typical character" in (await gm.click("Try it")).text
    while gm.card.menus:
        await gm.pick(next(iter(*gm.card.menus.values())))
    assert gm.card.private and re.search("## (Won|Lost)", gm.card.text)
    assert ("3/3" in gm.card.text) == ("## Won" in gm.card.text)
    assert await game.entries() == entries

    await gm.click("Start over")
    await game.mira("object stat", name="Grit", value=1)
    assert "starts over" in (await gm.pick(next(iter(*gm.card.menus.values())))).text


async def test_the_largest_draft_fits_every_card_and_is_simulated(game, gm, monkeypatch):
    monkeypatch.setattr(solving, "SECONDS", 1)
    plan = largest()
    await upload(gm, plan)
    assert await drafts(game) == [plan]
    assert not [label for label in gm.card.buttons if label.startswith("Add")]
    rated = await gm.click("Win rate")
    assert len(re.findall(r"Simulated: \d+ games?, ±\d+%", rated.text)) == 2 or "no time" in rated.text
    await gm.click("Try it")
    await gm.pick(next(iter(*gm.card.menus.values())))
    assert all(len(id) <= 100 for id in re.findall(r"'custom_id': '([^']*)'", str(gm.card.messages[0].components)))
    await gm.click("Back to the draft")
    await gm.pick(plan.approaches[9].name)
    await gm.fill("Edit")
    await gm.pick(plan.approaches[9].effects[0].name)
    await gm.fill("Edit")
    assert await drafts(game) == [plan]


async def test_every_situation_can_be_added_however_many_the_gm_has_written(game, gm):
    start = gm.card
    for number in range(14):
        gm.card = await game.gm("play")
        await gm.click("Situations")
        await gm.fill("Write your own", name=f"Fog {number}")
    gm.card = start
    await upload(gm, VAULT)
    assert "Makeshift tools" not in gm.card.menus["Situations…"]
    await gm.pick("More…")
    await gm.pick("Makeshift tools")
    assert [each.name for each in (await drafts(game))[0].situations] == ["Makeshift tools"]


def test_a_simulated_figure_says_so_with_its_margin():
    setting = Setting(VAULT, (), True, HouseRules(), {})
    told = "\n".join(rate_lines(Rates(Rate(0.614, 400), Rate(0.25)), setting))
    assert re.search(r"about 61%.*\n.*400 games, ±5%\n.*rule of thumb.*\n.*25.0%.* exact\n", told)
    assert "%" not in "".join(rate_lines(Rates(Rate(0, 0), Rate(0.25, 8)), setting))
