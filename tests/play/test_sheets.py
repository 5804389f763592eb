"""Making a character in one form, and what a sheet holds besides its stats."""

import json
from base64 import b64decode
from io import BytesIO

import pytest
from PIL import Image

from bot.objects import portraits
from bot.play.forms import template
from core.basics.refusal import Refusal
from tests.play.harness import parts
from tests.play.test_typed_text import imported, saved

THUMBNAIL = 11


def picture(colour="red", size=(900, 600), format="PNG", mode="RGB", **options):
    file = BytesIO()
    Image.new(mode, size, colour).save(file, format, **options)
    return file.getvalue()


async def portrait_on(seen):
    """The colour in the middle of the picture that the card shows, to the nearest primary."""
    shown = [item["media"] for message in seen.messages for item in parts(message, THUMBNAIL)]
    if not shown:
        return None
    (data,) = (await seen.files()).values()
    return tuple(round(part / 255) for part in Image.open(BytesIO(data)).convert("RGB").getpixel((80, 80)))


async def press(game, person, name):
    """A control that the panel posts."""
    sheet = await person("object list")
    return await person.press(f"{game.keeper.campaign_in(game.channel.id)}:{name}", sheet)


async def test_one_form_makes_a_character_with_its_competences_gear_emoji_and_portrait(game):
    form = await press(game, game.mira, "character")
    made = await game.mira.submit(
        form, name="🧗 Cleo", competences="- Climbing\n- Knots", gear="Rope", portrait=[("me.png", picture())]
    )
    assert "🧗 Cleo" in made.text and await portrait_on(made) == (1, 0, 0)
    cleo = (await saved(game.gm))["objects"][2]
    assert (cleo["name"], cleo["emoji"], cleo["competences"], cleo["gear"]) == (
        "Cleo",
        "🧗",
        ["Climbing", "Knots"],
        ["Rope"],
    )
    assert "Knots" in (await game.jonas("object show", object="🧗 Cleo")).text


@pytest.mark.parametrize(("system", "kind"), [("lucky7", "quality"), ("tasc", "talent")])
async def test_the_form_starts_from_the_games_template(game, system, kind):
    await game.gm("campaign rules", system=system)
    form = await press(game, game.mira, "character")
    assert list(form.form) == ["name", "description", kind, "skill", "portrait"]
    await game.mira.submit(form, name="Cleo", skill="Sailing 2")
    *rolled, sailing = (await saved(game.gm))["objects"][2]["stats"]
    assert {stat["kind"] for stat in rolled} == {kind} and (sailing["name"], sailing["kind"]) == ("Sailing", "skill")


async def test_a_portrait_follows_the_sheet_through_changes_undo_and_an_export(game):
    shown = await game.mira("object edit", portrait=("a.png", picture("red")))
    own = await game.mira("object show")
    await game.mira.submit(
        await game.mira.click(own, "Gear and looks"), portrait=[("b.jpg", picture("blue", format="JPEG"))]
    )
    assert await portrait_on(own) == await portrait_on(shown) == (0, 0, 1)
    await game.mira.submit(await game.mira.click(own, "Gear and looks"), old_portrait=["remove"], emoji="🎩")
    assert await portrait_on(shown) is None and "🎩 Ada" in shown.text
    await game.gm("undo")
    assert await portrait_on(shown) == (0, 0, 1)
    export = await saved(game.gm)
    assert len(b64decode(export["portraits"][0]["picture"])) < 2000
    _, mira = await imported(game, export)
    assert await portrait_on(await mira("object show")) == (0, 0, 1)


async def test_a_portrait_that_is_refused_changes_nothing(game):
    before = await game.entries()
    assert (await game.mira("object edit", portrait=("a.png", b"no picture"))).refused(str(portraits.NO_PICTURE))
    assert (await game.mira("object edit", portrait=("a.png", bytes(portraits.LARGEST_FILE + 1)))).refused("limit")
    assert (await game.jonas("object edit", object="Ada", portrait=("a.png", picture()))).refused("Ada")
    assert await game.entries() == before


def test_a_portrait_is_small_and_upright_and_says_nothing_of_the_photo():
    photo, exif = Image.new("RGB", (4000, 3000), "blue"), Image.Exif()
    photo.paste("red", (0, 0, 2000, 3000))
    exif[0x0112], exif[0x010F] = 6, "Secret camera"  # turned on its side, and its maker
    photo.save(file := BytesIO(), "JPEG", exif=exif)
    data = portraits.shrink(file.getvalue())
    portrait = Image.open(BytesIO(data)).convert("RGB")
    assert portrait.size == (portraits.SIDE, portraits.SIDE) and b"Secret" not in data
    assert portrait.getpixel((150, 5))[0] > 200 and portrait.getpixel((5, 155))[2] > 200


def test_any_usual_picture_is_read_and_others_are_refused():
    for mode, format, size in (
        ("P", "GIF", (9, 9)),
        ("LA", "PNG", (1, 3000)),
        ("CMYK", "JPEG", (50, 40)),
        ("RGBA", "WEBP", (700, 9)),
    ):
        assert portraits.shrink(picture(0, size, format, mode)).startswith(b"RIFF")
    for data, reason in (
        (picture(0, (4000, 4000), mode="1"), portraits.TOO_LARGE),
        (picture()[:200], portraits.NO_PICTURE),
        (picture(format="BMP"), portraits.NO_PICTURE),
        (b"", portraits.NO_PICTURE),
    ):
        with pytest.raises(Refusal) as refused:
            portraits.shrink(data)
        assert refused.value.message == reason


async def test_the_gms_notes_reach_nobody_else_hidden_or_revealed(game):
    made = await game.gm.submit(
        await press(game, game.gm, "new_creature"), name="🧌 Troll", hit_points="5", seen=["hidden"]
    )
    own = await game.gm.click(made, "Sheet")
    form = await game.gm.click(own, "Notes and fighting")
    assert made.private and form.form["hit_points"]["value"] == "5"
    await game.gm.submit(form, notes="Fears goats", attack="-2")
    assert "Fears goats" in own.text
    seen = [
        await game.gm("object give", object="Troll", player=game.mira),
        await game.mira("object show", object="Troll"),
    ]
    seen += [
        await game.gm("object reveal", object="Troll"),
        await game.gm.click(await game.gm("object show", object="Troll"), "Show the table"),
    ]
    seen += [await game.mira(command, object="Troll") for command in ("object show", "history")]
    assert not any("goats" in each.text or "GM's part" in each.text for each in seen)
    assert "goats" not in json.dumps((await game.mira("object edit", object="Troll")).form)
    assert (await press(game, game.mira, "edit_gm_sheet:3")).refused("GM")


async def test_the_gms_forms_change_points_modifiers_and_damage(game):
    await game.gm.submit(await press(game, game.gm, "gm_points"), object=["2"], purse=["fortune"], amount="+2")
    await game.gm.submit(
        await press(game, game.gm, "gm_modifier"), object=["2"], value=["-2"], reason="Mud", lasts=["lasting"]
    )
    await game.gm.submit(await press(game, game.gm, "gm_damage"), object=["2"], note="Bruised")
    await game.jonas.submit(await press(game, game.jonas, "note_damage:2"), note="Cut")
    bram = (await saved(game.gm))["objects"][1]
    assert (bram["fortune"], bram["modifiers"][0]["value"], len(bram["damage"])) == (2, -2, 2)
    burdens = await press(game, game.gm, "gm_heal")
    for label in ("Bruised", "-2 Mud"):
        await game.gm.pick(burdens, label)
    assert [list(menu) for menu in burdens.menus.values()] == [["Cut"]]
    for name in ("gm_points", "gm_modifier", "gm_damage", "gm_heal", "new_creature", "note_damage:2"):
        assert (await press(game, game.mira, name)).private


async def test_an_object_past_the_menus_end_is_picked_by_name(game):
    for number in range(10, 35):
        await game.gm("object create", name=f"Rat {number}")
    form = await press(game, game.gm, "gm_damage")
    assert "Rat 10" not in json.dumps(form.form)
    assert (await game.gm.submit(form, note="Singed")).private
    await game.gm.submit(await press(game, game.gm, "gm_damage"), named="rat 10", note="Singed")
    assert "Singed" in (await game.gm("damage list", object="Rat 10")).text


async def test_the_journal_has_whole_sheets_and_only_the_gm_gets_it(game):
    await game.mira.submit(await press(game, game.mira, "edit_outfit:1"), competences="Knots", gear="Rope")
    await game.gm.submit(await press(game, game.gm, "edit_gm_sheet:1"), notes="Fears goats")
    export = await game.gm("campaign export")
    journal = (await export.files())["saltmarsh.md"].decode()
    assert export.private and all(each in journal for each in ("Knots", "Rope", "Fears goats"))
    assert (await game.mira("campaign export")).refused("GM")


async def test_a_comma_is_asked_about_once_and_the_form_then_reads_back_as_it_is(game):
    own = await game.mira("object show")
    form = await game.mira.click(own, "Gear and looks")
    asked = await game.mira.submit(form, competences="Climbing, lockpicking\n- Sailing", gear="- Rope, 50 feet")
    await game.mira.click(asked, "Yes, split them")
    await game.mira.click(asked, "No, keep as typed")
    again = await game.mira.submit(await game.mira.click(own, "Gear and looks"), emoji="🎩")
    ada = (await saved(game.gm))["objects"][0]
    assert (ada["competences"], ada["gear"]) == (["Climbing", "lockpicking", "Sailing"], ["Rope, 50 feet"])
    assert ada["emoji"] == "🎩" and "commas" not in again.text


async def test_a_refusal_gives_way_to_what_comes_of_fixing_it(game):
    form = await game.mira.click(await game.mira("object show"), "Gear and looks")
    card = await game.mira.submit(form, gear="Rope", portrait=[("a.png", b"no picture")])
    await game.mira.submit(await game.mira.click(card, "Fix it"), emoji="hat")
    assert card.refused("one emoji") and "isn't a picture" not in card.text
    await game.mira.submit(await game.mira.click(card, "Fix it"), emoji="🎩", portrait=[("b.png", picture("blue"))])
    assert "Fix it" not in card.buttons and "🎩 Ada" in card.text and "Rope" in card.text
    assert await portrait_on(card) == (0, 0, 1)


async def test_a_refusal_goes_when_what_comes_of_fixing_it_is_public(game):
    card = await game.mira.submit(await game.mira("object edit"), stats="HP 7/10")
    await game.mira.submit(await game.mira.click(card, "Fix it"), stats="HP 7")
    assert "Done" in card.text and not card.buttons


def test_a_templates_only_box_is_not_called_other():
    assert [str(field.label) for field in template({"other": ""}).fields] == ["Stats"]
    assert [str(field.label) for field in template({"skill": "", "other": ""}).fields] == ["Skills", "Other stats"]
