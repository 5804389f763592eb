"""What each release stored opens whole, and plays on."""

import json
import shutil
from importlib.metadata import version

from core.luck import audit
from tests.hosting.host import sql
from tests.play.harness import playing
from tests.releases.kept import RELEASES, assert_holds, each_release, in_todays_form


def accounts_of(game):
    return [game.gm.id, game.mira.id, game.jonas.id]


def released(release, game):
    """With its three people as today's."""
    export = json.loads((release / "export.json").read_bytes())
    export["people"][:3] = map(str, accounts_of(game))
    return export


async def exported(game):
    return json.loads((await (await game.gm("campaign export")).files())["saltmarsh.json"])


async def play_on(game):
    sheet = (await game.mira("object show")).text
    assert "A *deep* cut." in sheet and "-1 Limping (until cleared)" in sheet and "Observation 3" in sheet
    assert "Spy" not in (await game.mira("object list")).text
    assert "Orc ♥♥ " in (await game.mira("battle show")).text
    todo = await game.mira("todo")
    assert "Success" in (await game.mira.pick(todo, next(iter(todo.menus["Which two do you keep?"])))).text.title()
    assert "-1 Limping" in (await game.mira.click(todo, "Roll")).text


def test_this_version_has_its_files():
    assert version("tablekeeper") in [release.name for release in RELEASES], "Run: python -m tests.releases.make"


@each_release
async def test_its_database_opens_whole(release, tmp_path):
    url = f"sqlite:///{shutil.copy(release / 'tablekeeper.db', tmp_path)}"
    async with playing(url) as game:
        people = [f"UPDATE people SET account = {id} WHERE id = {n}" for n, id in enumerate(accounts_of(game), 1)]
        await sql(url, f"UPDATE channels SET id = {game.channel.id}", *people)
        await game.env.advance_time(60)  # or new interactions would repeat the ids of the stored ones
        await game.restart()
        assert_holds(await exported(game), in_todays_form(released(release, game)))
        assert "the last entry" in (await game.gm("undo")).text
        await play_on(game)
        revealed = await game.gm("fair reveal")
        if release.name == "1.0.0":  # its secret rolls came from the same seed, so the GM is warned
            revealed = await game.gm.click(revealed, "Reveal the seed")
        found = audit.read((await revealed.files())["audit.json"])
        assert len(found.draws) > 5 and found.faults() == []


@each_release
async def test_its_export_imports_whole(release, database_url):
    async with playing(database_url) as game:
        old = released(release, game)
        await game.gm("campaign import", file=("export.json", json.dumps(old).encode()))
        new = await exported(game)
        assert new["history"].pop()["event"]["kind"] == "imported"
        del old["campaign"]["version"]
        assert_holds(new, in_todays_form(old))
        await play_on(game)
