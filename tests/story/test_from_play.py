"""The story with no command but /play."""

from tests.play.harness import parts
from tests.play.test_sheets import THUMBNAIL, picture


async def pressed(person, *labels):
    seen = await person("play")
    for label in labels:
        seen = await person.click(seen, label)
    return seen


async def test_a_chapter_is_played_and_told_from_the_panels(game):
    await game.mira("object edit", portrait=("ada.png", picture("red")))
    await game.gm.submit(await pressed(game.gm, "More…", "New chapter"), name="The marsh")
    await game.gm.submit(await pressed(game.gm, "More…", "Say"), voice=["narrator"], line="Fog.\r\n\r\n# More fog.")
    said = await game.mira.submit(await pressed(game.mira, "Say"), line="Who goes there?")
    assert "Ada\n“Who goes there?”" in said.text and parts(said.messages[-1], THUMBNAIL)
    await game.gm.submit(await pressed(game.gm, "More…", "Say"), voice=["2"], line="Only me.")
    form = await pressed(game.jonas, "More…", "Notes", "Add a note")
    await game.jonas.submit(form, text="Bring a lamp", readers=["table"])
    assert "New chapter" not in (await pressed(game.mira, "More…")).buttons

    for person in (game.gm, game.mira):
        recap = await pressed(person, "Recap")
        assert not recap.private and "> Fog.\n> \\# More fog." in recap.markdown
        assert all(each in recap.text for each in ("The marsh", "Who goes there?", "Bram: “Only me.”", "Bring a lamp"))

    await game.mira.click(await game.mira.click(await game.mira("privacy"), "Erase me"), "Erase")
    assert "Who goes there?" in said.text and not parts(said.messages[-1], THUMBNAIL)
