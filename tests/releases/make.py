"""python -m tests.releases.make: keeps what this version stores and posts, for later ones to open.

tablekeeper.db, export.json     a small campaign, with something waiting in each game
everything.db, everything.json  every kind of event, and the campaigns that the controls belong to
controls.json                   every shape of button, menu and form, with its card and what it did
audit.json, library.json,       the other files that people keep
challenge.toml, adventure.toml

It names any kind of event, record, piece or control that it fails to capture. What a release made is never made
again. Until it is out, `--again` replaces its files, and the stored shapes with them.
"""

import asyncio
import gc
import json
import logging
import shutil
import sqlite3
import sys
from contextlib import closing
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.chat.routing import CLICKED, SUBMITTED
from core.engine.events import Event
from core.prep.pieces import Piece
from core.transfer.export import SECTIONS
from tests.play.harness import playing
from tests.releases import panels, posted, shapes, story
from tests.releases.hands import HERE
from tests.releases.kept import is_told, told_entries
from tests.releases.replay import PEOPLE, Frozen, agreed, name_of, undisturbed, upgraded
from tests.releases.wandering import FORGOTTEN, Wanderer

UNTOLD = {"inherited", "restored"}  # only 1.0.0 tells the first, and only the host's restore the second
UNPOSTED = {("unseal", False), ("character", True)}  # one needs a roll hidden by 1.0.0, and only that opened the other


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
    for name in ("challenge.toml", "adventure.toml"):
        shutil.copy(HERE / name, folder)
    async with playing(f"sqlite:///{scratch}/large.db") as game:
        controls = posted.Controls(game)
        export = await story.everything(game)
        (folder / "everything.json").write_bytes(export)
        (folder / "audit.json").write_bytes(await story.sealed(game, controls))
        (folder / "library.json").write_bytes(await panels.fill_libraries(game))
        await posted.post_everything(game, controls)
        walks = await panels.walks(game)
        keep(scratch / "large.db", folder / "everything.db")
        with closing(Frozen(game, game.guild.channels, folder)) as server:
            server.freeze()
            wanderer = Wanderer(server, controls.noted)
            for walk in walks:
                await wanderer.walk(*walk)
        then = {
            "server": game.guild.id,
            "people": {name: getattr(game, name).id for name in PEOPLE},
            "channels": {name: channel.id for name, channel in game.guild.channels.items()},
            "controls": controls.noted,
        }
    if lacking := [*lacking_in(json.loads(export)), *unposted(wanderer)]:
        sys.exit("\n".join(["Nothing was kept, since these are lacking:", *lacking]))
    await try_out(folder, then, json.loads(export), scratch)
    (folder / "controls.json").write_text(one_control_a_line(then), encoding="utf-8")


def lacking_in(export):
    for kind in sorted(set(Event.KINDS) - UNTOLD - {line["event"]["kind"] for line in export["history"]}):
        yield f"the event {kind}: bring it about in story.py"
    for section in (section for section in SECTIONS if not export[section]):
        yield f"a record in {section}: make one in story.py"
    for kind in sorted(set(Piece.KINDS) - {each["piece"]["kind"] for each in export["prep"]}):
        yield f"the piece {kind}: add one to adventure.toml"


def unposted(wanderer):
    noted = {(name_of(control["id"]), control["kind"] == "form") for control in wanderer.noted}
    for is_form, handled in ((False, CLICKED), (True, SUBMITTED)):
        for name in sorted({kind.NAME for kind in handled} - FORGOTTEN):
            if (name, is_form) not in noted | UNPOSTED:
                refusal = wanderer.refusals.get(name)
                advice = f"see TYPED in wandering.py. It was told: {refusal}" if refusal else "offer it in panels.py"
                yield f"the {'form' if is_form else 'button or menu'} {name}: {advice}"


async def try_out(folder, then, export, scratch):
    """Adds what each control does and the dice that it draws, and which of its events' values history shows."""
    async with upgraded(folder, then, scratch) as server:
        for control in then["controls"]:
            seen, did = await server.use(control)
            assert not did["refused"], f"{control['id']} was refused: {seen.text}"
            assert control["shows"] in seen.text, f"{control['id']} lacks {control['shows']}: {seen.text}"
            control |= {"dice": server.dice, "did": did, "card": control.pop("card")}
        entries = await told_entries(server.person("gm", "everything"))
    values = ((line["entry"], value) for line in export["history"] for value in values_in(line["event"]))
    then["told"] = sorted({(entry, value) for entry, value in values if is_told(value, entries[entry])})


def values_in(event):
    """Its numbers and texts. A key of our own, such as `karma`, may be reworded."""
    for field, value in event.items():
        if field not in ("object", "person", "roll") and (
            type(value) is int or (type(value) is str and value[:1].isupper())
        ):
            yield str(value)


def one_control_a_line(then):
    head = json.dumps({key: value for key, value in then.items() if key != "controls"})
    lines = ",\n".join(json.dumps(control, ensure_ascii=False) for control in then["controls"])
    return f'{head[:-1]}, "controls": [\n{lines}\n]}}\n'


def keep(database, place):
    with closing(sqlite3.connect(database)) as made:
        made.execute("VACUUM INTO ?", [str(place)])


async def main():
    release = HERE / version("tablekeeper")
    if release.exists() and sys.argv[1:] != ["--again"]:
        sys.exit(f"{release.name} has its files. If it is not out yet, --again replaces them.")
    with TemporaryDirectory() as scratch, TemporaryDirectory() as made, undisturbed():
        await make_small(Path(made), Path(scratch))
        await make_everything(Path(made), Path(scratch))
        shutil.rmtree(release, ignore_errors=True)
        shutil.copytree(made, release, copy_function=shutil.copyfile)
        release.chmod(0o755)
    shapes.renew()
    print(f"Kept in {release}")


if __name__ == "__main__":
    logging.disable(logging.WARNING)  # a copy starts in a server that it has never seen, until it has moved in
    gc.freeze()
    gc.set_threshold(10_000)
    asyncio.run(main())
