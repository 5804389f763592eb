"""Remakes the manual's pictures from the real bot: `python -m tests.demo.pictures`.

`first_evening` takes the steps of docs/first-evening.md, and tests/test_docs.py holds the page to it.
"""

import asyncio
from copy import copy
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tests.demo.browser import visiting
from tests.demo.gallery import photograph

IMAGES = Path(__file__).parents[2] / "docs" / "images"
SHARPNESS = 1.5


def only(seen, words):
    """The last message of an answer that says this."""
    for message in reversed(seen.messages):
        one = copy(seen)
        one.messages = [message]
        if words in one.text:
            return one
    raise AssertionError(f"nothing says {words!r} in: {seen.text}")


async def first_evening(game, shot):
    gwen, mira, jonas = game.gm, game.mira, game.jonas

    async def play_next():
        return await gwen.click(await gwen("play"), "Play now")

    async def both_roll(task, *faces):
        game.dice(*faces)
        return await mira.click(task, "Roll"), await jonas.click(task, "Roll")

    offer = await gwen("play")
    await shot("start", offer)
    begun = await gwen.click(offer, "Start")

    await shot("characters", only(begun, "Take a character"))
    await mira.click(begun, "Take Tib")
    await jonas.click(begun, "Take Nan")

    stair = only(await gwen.click(begun, "Play now"), "Yet to roll")
    await shot("task", stair)
    tib, nan = await both_roll(stair, 5, 4, 1, 1)
    await shot("rolls", only(tib, "Success"), only(nan, "Nan earns 1 karma"))

    await shot("panel", await gwen("play"))
    await both_roll(await play_next(), 6, 3, 4, 4)  # the Chamberlain
    await play_next()  # Market Day
    await play_next()  # the warning

    form = await mira.click(await mira("play"), "Try something")
    idea = only(await mira.submit(form, what="Look for her from the maypole", aid=["Climbing"]), "set the terms")
    await shot("attempt", idea)
    game.dice(3, 4)
    await mira.click(await gwen.click(idea, "0"), "Roll")

    _, nan = await both_roll(await play_next(), 6, 2, 2, 3)  # the eel stalls
    await jonas.submit(await jonas.click(nan, "Add damage"), note="Eel in the boot")

    await play_next()  # Five Minutes to Noon
    game.dice(6, 5, 4, 4, 2, 2, 1, 2, 1, 1)  # initiative
    battle = await play_next()
    game.dice(5, 4)
    battle = await mira.pick(battle, "Gander 1")
    await shot("battle", battle)
    await mira.submit(await mira.click(battle, "Write fate"), fate="Swept down the stairs with a very long brush")
    game.dice(4, 5)
    battle = await jonas.pick(battle, "The Duchess")
    game.dice(6, 4)
    battle = await mira.click(await gwen.pick(battle, "Tib"), "Roll")
    await jonas.submit(await jonas.click(await jonas("play"), "Say"), line="Your egg would be warmer in my pie dish.")
    await gwen.click(await gwen.click(battle, "GM…"), "End battle")

    bunting = await play_next()
    game.dice(2, 3)
    await mira.click(bunting, "Roll")
    game.dice(4, 4)
    landing = await jonas.pick(await jonas.click(bunting, "Spend karma"), "Spend 1 karma and roll")
    assert "Success" in landing.text
    await play_next()  # the royal command

    await shot("recap", only(await gwen.click(await gwen("play"), "Recap"), "Five Minutes to Noon"))


async def lucky7(game, shot):
    await game.gm("campaign start", name="Saltmarsh", system="lucky7")
    form = await game.mira.click(await game.mira("play"), "Create my character")
    await game.mira.submit(form, name="🧗 Ada", quality="Grace: 3", skill="Sailing: 2")
    task = await game.gm("task lucky7", what="Swing across", difficulty=13, quality="Grace", skill="Sailing")
    game.dice(2, 6, 5)
    await shot("lucky7", only(await game.mira.click(task, "Roll"), "Success"))


async def tasc(game, shot):
    await game.gm("campaign start", name="Saltmarsh", system="tasc")
    form = await game.mira.click(await game.mira("play"), "Create my character")
    await game.mira.submit(form, name="🧗 Ada", talent="Body: 4", skill="Fighting: 2")
    task = await game.gm("task tasc", what="Hold the bridge", skill="Fighting", needs=2)
    how = await game.mira.click(task, "Roll")
    await shot("how", only(how, "All out"))
    game.dice(7, 10, 2, 5)
    rolled = await game.mira.pick(how, "Plainly · ST 6, CT 2")
    await shot("tasc", only(rolled, "SP"))
    await shot("challenge", await game.gm("challenge start", challenge="The Salt Guild's Vault"))


async def remake(folder):
    for scene in (first_evening, lucky7, tasc):
        await photograph(scene, folder, ["phone-dark"], SHARPNESS, campaign=False)
    async with visiting(folder, height=640) as visitor:
        await visitor.page.screenshot(path=folder / "demo.png")
    for picture in folder.glob("*.png"):
        small = Image.open(picture).convert("RGB").quantize(256, Image.Quantize.FASTOCTREE)
        small.save(IMAGES / picture.name, optimize=True)


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        asyncio.run(remake(Path(temporary)))
