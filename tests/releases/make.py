"""python -m tests.releases.make: keeps a database and an export made by this version, for later ones to open."""

import asyncio
import sqlite3
from contextlib import closing
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.play.harness import playing


async def play(game):
    """Every kind of record, with something left waiting in each game. The dice are the sealed ones."""
    gm, mira, jonas, leaver = game.gm, game.mira, game.jonas, game.join("Lee")
    await gm("campaign start", name="Saltmarsh")
    await gm("campaign rules", soak=True)
    await mira("object create", name="Ada", description="Climbs anything.")
    await mira("object stat", name="Observation", value=3, magnificent="sees through it")
    await jonas("object create", name="Åse 🐉")
    await jonas("object join", group="Crew")
    await jonas("object use", object="Crew")
    await leaver("object create", name="Cleo")
    await leaver.click(await leaver.click(await leaver("privacy"), "Erase me"), "Erase")
    await gm("object kill", object="Cleo")
    await gm("object create", name="Spy", hidden=True)
    await gm("effect add", name="Save the cargo", points="SP")
    await gm("gm fortune", object="Ada", amount=1)
    await mira("roll", dice="4d6kh3")
    await gm("fair reveal")
    await mira("gbb", what="Leap")
    await mira("gbb", what="Slip")
    await gm("undo")
    await mira.click(await gm("task gbb", what="Listen", object="Ada", blind=True), "Roll")
    await jonas("tasc", what="Row", dice="6")
    await mira("lucky7", what="Bluff", quality="4", difficulty=2, choose=True)
    await mira.pick(await gm("challenge start", challenge="The Dark Lighthouse"), "Search the tower")
    await gm.click(await gm("battle start"), "Add the party")
    await gm("battle add", object="Orc", hp=2)
    await gm("task gbb", what="Climb")
    await jonas("attempt", what="Swim")
    await mira("damage add", note="A *deep* cut.")
    await gm("gm modifier", object="Ada", value=-1, reason="Limping", lasts="until cleared")
    await gm("gm karma", object="Ada", amount=7, reason="the last entry")


async def main():
    folder = Path(__file__).with_name(version("tablekeeper"))
    folder.mkdir()  # what a release made is never made again
    with TemporaryDirectory() as scratch:
        async with playing(f"sqlite:///{scratch}/made.db") as game:
            await play(game)
            (folder / "export.json").write_bytes((await (await game.gm("campaign export")).files())["saltmarsh.json"])
        with closing(sqlite3.connect(f"{scratch}/made.db")) as made:
            made.execute("VACUUM INTO ?", [str(folder / "tablekeeper.db")])


if __name__ == "__main__":
    asyncio.run(main())
