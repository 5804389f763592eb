import json

from core.adventures.files import read, shipped
from core.basics import toml
from tests.adventures.test_adventure_files import BRIDGE, VAULT
from tests.play.harness import id_of, parts

GOOSE, OPERA, WHALE = (each.name for each in shipped().values())
SECTION = 9
READY = "Ready-made characters"


def takes(seen):
    return [label.removeprefix("Take ") for label in seen.buttons if label.startswith("Take ")]


async def beside(person, seen, words):
    """Presses the button in the section that says this."""
    (section,) = (each for each in parts(seen.messages[0], SECTION) if words in str(each))
    return await person.press(section["accessory"]["custom_id"], seen)


def public(seen):
    return str([message.components for message in seen.messages if not message.ephemeral])


async def test_from_an_empty_channel_each_character_is_taken_once_and_the_card_stays_true(server):
    gm, mira, jonas, late = server.gm, server.mira, server.jonas, server.join("Lena")
    assert list((await gm.suggestions("campaign start", "adventure", "goose")).values()) == [GOOSE]
    begun = await beside(gm, await gm("play"), WHALE)
    assert WHALE in public(begun) and "success point" in begun.text
    for secret in ("success point", "barge's rope", "eleven reports"):
        assert secret not in public(begun)
    assert "Set a task" in begun.buttons and "Remove" not in begun.buttons
    task = await gm.click(begun, "Play now")
    assert "Set a task" in begun.buttons and "Remove" not in begun.buttons

    server.dice(7, 8, 5, 5)
    roll = await mira.click(await mira.click(begun, "Take Oda"), "Roll")
    assert "Oda" in roll.text and "2 SP" in roll.text
    offer = await jonas.click(task, "Roll")
    assert offer.private and takes(offer) == takes(begun) == ["Wick", "Dr Imani", "Fitch"]
    button = id_of(offer, "Take Wick")
    server.dice(7, 7, 7, 5, 5)
    panel = await jonas.click(offer, "Take Wick")
    assert "3 SP" in (await jonas.click(panel, "Roll")).text

    await server.restart()
    assert (await late.press(button, begun)).refused(f"<@{jonas.id}>", "Wick")
    assert list((await late("play")).menus[READY]) == ["🩺 Dr Imani", "🪗 Fitch"]
    await late.pick(await late("play"), "🪗 Fitch")
    assert takes(begun) == ["Dr Imani"]
    await gm("undo")
    assert takes(begun) == ["Dr Imani", "Fitch"] and "Fitch" not in (await late("object list")).text
    server.dice(7, 5, 5, 5)
    assert "1 SP" in (await late.click(await late.pick(await late("play"), "🪗 Fitch"), "Roll")).text
    assert "accordion" in (await late("object show")).text and "followed Fitch" not in (await late("object show")).text

    entries = await server.entries()
    question = await mira.click(begun, "Take Dr Imani")
    assert question.refused("You play Oda") and await server.entries() == entries

    files = await (await gm("campaign export")).files()
    name, data = next(each for each in files.items() if each[0].endswith(".json"))
    assert [each["taker"] for each in json.loads(data)["ready_made"]] == [2, 3, None, 4]
    elsewhere = server.guild.create_text_channel("elsewhere")
    await gm.at(elsewhere)("campaign import", file=(name, data))
    assert list((await server.join("Noor").at(elsewhere)("play")).menus[READY]) == ["🩺 Dr Imani"]


async def test_a_file_starts_a_campaign_that_a_lone_gm_can_try_and_download(server):
    gm = server.gm
    assert (await gm("campaign start", file=("a.toml", BRIDGE.replace("Climbing 2", "Climing 2").encode()))).refused(
        "prep > 2 > skill"
    )
    assert (await gm("campaign start", file=("a.toml", b"#" * 500_001))).refused("500,000")
    assert (await gm("campaign start", adventure="The Goose Has the Crow")).refused(f"Did you mean {GOOSE}")
    assert (await gm("campaign start", adventure=GOOSE, file=("a.toml", b""))).refused("not both")
    assert (await gm("campaign start")).refused("name", OPERA)
    assert "campaigns" not in await server.stored()

    begun = await gm("campaign start", name="Tuesdays", file=("a.toml", BRIDGE.encode()))
    assert begun.messages[0].ephemeral and "Tuesdays" in public(begun) and "Lucky 7" in public(begun)
    download = await gm.click(await gm.click(await gm("prep"), "Adventures"), "Download my prep")
    written = read(BRIDGE.encode())
    assert download.private and "Mend" not in download.text
    assert read((await download.files())["tuesdays.toml"]) == written.but(
        name="Tuesdays", blurb="", prep=written.prep[1:]
    )

    task = await gm.click(begun, "Play now")
    await gm.click(await gm.click(task, "Roll"), "Take Ada")
    server.dice(6, 5, 1)
    assert "Success" in (await gm.click(task, "Roll")).text


async def test_the_bots_own_are_read_before_anyone_asks(server):
    shipped.cache_clear()
    await server.restart()
    assert shipped.cache_info().currsize == 1


async def test_a_file_with_as_many_stats_as_the_limits_allow_is_read(server):
    skills = json.dumps([f"Skill {first}{second} 2" for first in "abcdefghij" for second in "abcdefghij"])
    creatures = "".join(f'[[creatures]]\nname = "Rat {number}"\nskills = {skills}\n' for number in range(200))
    form = await server.gm.click(await server.gm("play"), "An adventure from a file")
    begun = await server.gm.submit(form, file=[("a.toml", f'name = "Rats"\ngame = "tasc"\n{creatures}'.encode())])
    assert "Rats begins" in public(begun) and "Set a task" in begun.buttons


async def test_slips_in_the_shape_of_a_file_are_told_how_to_mend(server):
    for right, wrong, advice in (
        ("[[prep]]", "[prep]", "double brackets"),
        ('{ name = "Troll" }', '"Troll"', '{ name = "'),
    ):
        refusal = await server.gm("campaign start", file=("a.toml", BRIDGE.replace(right, wrong).encode()))
        assert refusal.refused(advice)


async def test_a_running_campaign_is_asked_before_an_adventure_changes_anything_that_players_see(game):
    gm, mira = game.gm, game.mira
    panel = await gm.click(await gm("prep"), "Adventures")
    for label in ("Add", "Add from a file", "Download my prep"):
        assert (await mira.press(id_of(panel, label), panel)).refused("Only the GM")
    assert (await gm.click(panel, "Download my prep")).refused("empty")

    before = (await mira("history")).text
    asked = await gm.click(await beside(gm, panel, WHALE), "Keep mine")
    added = await gm.click(asked, "Leave them out")
    assert added.private and "Midnight" in added.text and (await mira("history")).text == before
    await gm.click(await gm("play"), "Play now")
    assert "2 SP" in (await gm.click(await gm("play"), "Play now")).text  # still in TASC
    for _ in range(3):
        await gm("undo")
    assert "Midnight" not in (await gm("prep")).text

    form = await gm.click(await gm.click(await gm("prep"), "Adventures"), "Add from a file")
    asked = await gm.submit(form, file=[("vault.toml", (VAULT + '[[characters]]\nname = "Ada"\n' + KIT).encode())])
    assert asked.refused("TASC", "By force")
    offered = await gm.click(await gm.click(asked, "Use its setup"), "Offer them")
    assert takes(offered) == ["Kit"]  # the table has an Ada
    assert "TASC" in (await mira("campaign show")).text and "By force" in (await mira("effect ways")).text

    panel = await gm.click(await gm("prep"), "Adventures")
    again = await gm.click(panel, "Show the table")
    button = id_of(again, "Take Kit")
    await gm.click(panel, "Withdraw them")
    assert takes(again) == [] and (await mira.press(button, again)).refused("no longer on offer")
    await gm("undo")
    assert takes(again) == ["Kit"]


KIT = '[[characters]]\nname = "Kit"\ntalents = ["Body 3"]\nskills = ["Locks 1", "Stealth 2"]\n'


async def test_the_longest_cast_and_blurb_fit_their_cards(server):
    stats = [{"name": "*" * 79 + letter, "value": 2} for letter in "abc"]
    sheets = [{"name": f"{'*' * 39}{n}{'*' * 39}", "description": "_" * 200, "skills": stats} for n in range(8)]
    file = toml.write({"name": "*" * 80, "game": "tasc", "blurb": "*" * 600, "characters": sheets})
    begun = await server.gm("campaign start", file=("a.toml", file))
    panel = await server.mira("play")
    assert len(set(takes(begun))) == 8 and [len(picks) for picks in panel.menus.values()] == [8]
