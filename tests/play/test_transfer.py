import gzip
import os
import tempfile
from pathlib import Path

import pytest

from bot.chat.call import Call
from bot.jobs import queue as jobs
from bot.luck import audit_files
from bot.transfer import unpacking
from core.luck import audit


@pytest.fixture
async def exported(game):
    await game.gm("gm karma", object="Ada", amount=2)
    await game.mira("damage add", note="*Scar*")
    await game.gm("object create", name="Spy", hidden=True)
    game.dice(5, 5)
    await game.mira("gbb", what="Leap")
    await game.gm("task gbb", what="Climb", object="Ada")
    export = await game.gm("campaign export")
    assert export.private
    return await export.files()


async def import_(game, *parts):
    named = [part if isinstance(part, tuple) else ("export", part) for part in parts]
    files = {f"part{number}" if number > 1 else "file": part for number, part in enumerate(named, 1)}
    game.new = game.guild.create_text_channel("new")
    return await game.jonas.at(game.new)("campaign import", **files)


async def test_the_journal_reads_as_a_story(exported):
    journal = exported["saltmarsh.md"].decode()
    assert journal.startswith("# Saltmarsh\n") and "### Ada\n\n- player 2 · 2 karma" in journal
    assert r"Damage: \*Scar\*" in journal and all(each in journal for each in ("Ada · Leap", "Success", "[5] [5]"))
    assert "Spy enters play, controlled by the GM. (secret)" in journal


@pytest.mark.parametrize(
    "saved",
    [
        lambda data: [data],
        lambda data: [b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n")],
        lambda data: [gzip.compress(data)[:100], gzip.compress(data)[100:]],
    ],
    ids=["as given", "saved by Notepad", "compressed, in parts"],
)
async def test_an_import_plays_on_under_a_new_gm_and_seal(game, exported, saved):
    opening = await import_(game, *saved(exported["saltmarsh.json"]))
    assert "Saltmarsh is imported" in opening.text
    assert opening.text.split()[-1] not in (await game.gm("fair show")).text
    mira, jonas = game.mira.at(game.new), game.jonas.at(game.new)
    await game.restart()
    assert (await mira("object show")).text == (await game.mira("object show")).text
    assert "Spy" in (await jonas("object list")).text and "Spy" not in (await mira("object list")).text
    assert "Leap" in (await mira("history")).text
    assert (await jonas("undo", entry=4)).refused("imported")
    assert "Roll 2" in (await mira.click(await mira("todo"), "Roll")).text
    assert "Climb" in (await game.mira("todo")).text


async def test_a_faulty_file_is_refused_with_its_cause_and_nothing_is_kept(game, exported, monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(scratch := tmp_path / "scratch"))
    scratch.mkdir()
    before, data = await game.stored(), exported["saltmarsh.json"]
    assert (await import_(game, data[:-50])).refused("isn't a whole export")
    assert (await import_(game, data.replace(b'"Spy"', b'"ada"').replace(b'"hidden":true', b'"hidden":false'))).refused(
        "two objects are called"
    )
    assert (await game.gm("campaign import", file=("x.json", data))).refused("already has")
    assert await game.stored() == before and list(scratch.iterdir()) == []


async def test_an_export_in_many_parts_imports_in_any_order_and_a_missing_one_is_named(game, exported, monkeypatch):
    monkeypatch.setattr(Call, "largest_file", len(gzip.compress(exported["saltmarsh.json"])) // 7)
    files = await (await game.gm("campaign export")).files()
    parts = [(name, data) for name, data in reversed(files.items()) if ".json.gz.part" in name]
    assert len(parts) > 4 and gzip.decompress(b"".join(data for _, data in parts[::-1])) == exported["saltmarsh.json"]
    assert (await import_(game, *parts[:-2], parts[-1])).refused("Part 2", "missing")
    assert (await import_(game, *parts[1:])).refused("stops short")
    assert "Saltmarsh is imported" in (await import_(game, *parts)).text


async def test_export_writes_nothing_that_import_could_not_take(game, exported, monkeypatch):
    monkeypatch.setattr(Call, "largest_file", 20)
    refusal = await game.gm("campaign export")
    assert refusal.refused("10 parts") and await refusal.files() == {}


async def test_a_servers_imports_have_a_quota_that_deletion_frees(game, exported, monkeypatch):
    await import_(game, exported["saltmarsh.json"])
    first, before = game.jonas.at(game.new), await game.stored()
    size = sum(row.imported for row in before["campaigns"])
    assert size > sum(len(row.data) for row in before["facts"]) / 2
    monkeypatch.setattr(unpacking, "QUOTA", 2 * size - 1)
    assert (await import_(game, exported["saltmarsh.json"])).refused("limit", "/campaign delete")
    assert await game.stored() == before
    warning = await first("campaign delete")
    await first.click(warning, warning.buttons[0])
    assert "is imported" in (await import_(game, exported["saltmarsh.json"])).text


async def test_a_campaigns_name_never_shapes_a_path(server):
    await server.gm("campaign start", name="../../竜\\x")
    assert list(await (await server.gm("campaign export")).files()) == ["x.json", "x.md"]


async def test_a_long_audit_comes_as_files_that_each_pass_alone(game, monkeypatch):
    game.seal_dice()
    for _ in range(5):
        await game.mira("gbb")
    monkeypatch.setattr(Call, "largest_file", audit_files.MARGIN + 160)
    files = await (await game.gm("fair reveal")).files()
    audits = [audit.read(data) for data in files.values()]
    assert list(files) == ["audit-1.json", "audit-2.json", "audit-3.json"]
    assert [draw.roll for each in audits for draw in each.draws] == [1, 2, 3, 4, 5]
    assert [fault for each in audits for fault in each.faults()] == []


async def test_a_folder_that_a_crash_left_goes_with_a_later_job(game, monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    left, in_use = (Path(tempfile.mkdtemp(prefix=jobs.PREFIX)) for _ in range(2))
    os.utime(left, (0, 0))
    await game.gm("campaign export")
    assert list(tmp_path.glob(f"{jobs.PREFIX}*")) == [in_use]


async def test_a_temporary_folder_that_fails_is_not_blamed_on_the_database(game, monkeypatch, tmp_path):
    monkeypatch.setattr(jobs, "_new_folder", lambda: tmp_path / "unwritable")
    assert (await game.gm("campaign export")).refused("disk may be full")
