"""python -m tests.releases.make: keeps what this version stores and posts, for later ones to open.

tablekeeper.db, export.json     a small campaign, with something waiting in each game
everything.db, everything.json  every kind of event, and the campaigns that the controls belong to
controls.json                   every shape of button, menu and form, with its card and what it did
audit.json, challenge.toml      the other two files that people keep
"""

import asyncio
import json
import shutil
import sqlite3
from contextlib import closing
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.chat.routing import CONTROLS
from core.engine.events import Event
from tests.play.harness import playing
from tests.releases import posted, story
from tests.releases.replay import PEOPLE, agreed, upgraded

UNTOLD = {"inherited", "restored"}  # only 1.0.0 tells the first, and only the host's restore the second
UNPOSTED = {"reply", "reopen", "unseal"}  # a restart forgets two, and the last needs a roll hidden by 1.0.0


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
    await agreed(gm, await gm("object kill", object="Cleo"))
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
    board = await gm("challenge start", challenge="The Dark Lighthouse")
    await agreed(mira, await mira.pick(board, "Search the tower"))
    await gm.click(await gm("battle start"), "Add the party")
    await gm("battle add", object="Orc", hp=2)
    await gm("task gbb", what="Climb")
    await jonas("attempt", what="Swim")
    await mira("damage add", note="A *deep* cut.")
    await gm("gm modifier", object="Ada", value=-1, reason="Limping", lasts="until cleared")
    await gm("gm karma", object="Ada", amount=7, reason="the last entry")


async def make_small(folder, scratch):
    async with playing(f"sqlite:///{scratch}/small.db") as game:
        await play(game)
        (folder / "export.json").write_bytes((await (await game.gm("campaign export")).files())["saltmarsh.json"])
    keep(scratch / "small.db", folder / "tablekeeper.db")


async def make_everything(folder, scratch):
    async with playing(f"sqlite:///{scratch}/large.db") as game:
        controls = posted.Controls(game)
        export = await story.everything(game)
        audit = await story.sealed(game, controls)
        await posted.post_everything(game, controls)
        then = {
            "server": game.guild.id,
            "people": {name: getattr(game, name).id for name in PEOPLE},
            "channels": {name: channel.id for name, channel in game.guild.channels.items()},
            "controls": controls.noted,
        }
    untold = set(Event.KINDS) - UNTOLD - {line["event"]["kind"] for line in json.loads(export)["history"]}
    assert not untold, f"story.py must also bring about {untold}"
    unposted = set(CONTROLS) - UNPOSTED - {control["id"].split(":")[1] for control in controls.noted}
    assert not unposted, f"posted.py must also post {unposted}"
    keep(scratch / "large.db", folder / "everything.db")
    await try_controls(folder, then, scratch)
    (folder / "everything.json").write_bytes(export)
    (folder / "audit.json").write_bytes(audit)
    (folder / "controls.json").write_text(one_control_a_line(then), encoding="utf-8")
    shutil.copy(Path(__file__).with_name("challenge.toml"), folder)


async def try_controls(folder, then, scratch):
    """Adds to each what it does, and the dice that it draws."""
    async with upgraded(folder, then, scratch) as server:
        for control in then["controls"]:
            seen, did = await server.use(control)
            assert did["facts"] or did["form"] or control["shows"], f"{control['id']} did nothing: {seen.text}"
            assert control["shows"] in seen.text, f"{control['id']} lacks {control['shows']}: {seen.text}"
            dice = [face for _, face in server.game._last.drawn] if server.game._last else []
            control |= {"dice": dice, "did": did, "card": control.pop("card")}


def one_control_a_line(then):
    head = json.dumps({key: value for key, value in then.items() if key != "controls"})
    lines = ",\n".join(json.dumps(control, ensure_ascii=False) for control in then["controls"])
    return f'{head[:-1]}, "controls": [\n{lines}\n]}}\n'


def keep(database, place):
    with closing(sqlite3.connect(database)) as made:
        made.execute("VACUUM INTO ?", [str(place)])


async def main():
    release = Path(__file__).with_name(version("tablekeeper"))
    with TemporaryDirectory() as scratch, TemporaryDirectory() as made:
        await make_small(Path(made), Path(scratch))
        await make_everything(Path(made), Path(scratch))
        release.mkdir(exist_ok=True)
        for file in Path(made).iterdir():
            if not (release / file.name).exists():  # what a release made is never made again
                shutil.copy(file, release)


if __name__ == "__main__":
    asyncio.run(main())
