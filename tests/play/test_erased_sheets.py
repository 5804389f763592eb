"""What erasing a person takes off the sheets."""

from tests.play.test_sheets import picture, portrait_on, press
from tests.play.test_typed_text import imported, saved

GREEN = (0, 1, 0)


async def erase(person):
    await person.click(await person.click(await person("privacy"), "Erase me"), "Erase")


async def everything(game):
    """As tuples, since a row's own repr cuts long values short."""
    return str(await game.stored())


async def upload(game, person, object, colour):
    """Returns the picture as it is stored."""
    await person("object edit", object=object, portrait=("me.png", picture(colour)))
    portraits = (await saved(game.gm))["portraits"]
    return max(portraits, key=lambda each: each["version"])["picture"]


async def test_every_portrait_that_they_uploaded_goes_and_undo_brings_none_back(game):
    gms = await upload(game, game.gm, "Ada", "lime")
    hers = [await upload(game, game.mira, "Ada", colour) for colour in ("red", "blue")]
    last = await game.entries()
    await upload(game, game.jonas, "Bram", "lime")
    stored = await everything(game)
    assert all(each in stored for each in hers)

    await erase(game.mira)
    stored = await everything(game)
    assert gms in stored and not any(each in stored for each in hers)
    own = await game.gm("object show", object="Ada")
    assert await portrait_on(own) is None
    assert "old_portrait" not in (await game.gm.click(own, "Gear and looks")).form
    assert await portrait_on(await game.jonas("object show")) == GREEN
    for entry, shown in ((last, None), (last - 1, GREEN)):
        await game.gm("undo", entry=entry)
        assert await portrait_on(await game.gm("object show", object="Ada")) == shown


async def test_a_portrait_goes_from_an_import_and_from_a_dead_object_that_was_never_theirs(game):
    face = await upload(game, game.gm, "Ada", "red")
    await imported(game, await saved(game.gm))
    await game.gm("object kill", object="Ada")
    assert (await everything(game)).count(face) == 2
    await erase(game.gm)
    assert face not in await everything(game)


async def test_a_mention_goes_from_gear_competences_the_gms_notes_and_saved_rolls(game):
    mention = f"<@{game.jonas.id}>"
    form = await press(game, game.mira, "edit_outfit:1")
    await game.mira.submit(form, competences=f"Likes {mention}", gear=f"Hat of {mention}")
    await game.gm.submit(await press(game, game.gm, "edit_gm_sheet:1"), notes=f"Owes {mention}")
    await game.mira.submit(await game.mira.click(await game.mira("roll", dice="d8"), "Save"), what=f"Hit {mention}")

    await erase(game.jonas)
    assert str(game.jonas.id) not in await everything(game)
    export = await saved(game.gm)
    ada, [roll] = export["objects"][0], export["saved_rolls"][0]["rolls"]
    texts = [*ada["competences"], *ada["gear"], *ada["gm_notes"], roll["what"]]
    assert len(texts) == 4 and all("former player" in text for text in texts)
