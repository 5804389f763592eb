"""SQLite is slow, locked, read-only, full or moved. Players are told, nothing is lost, and no restart is needed."""

import asyncio
import base64
import os
import shutil
import subprocess

import pytest

from bot.storage.copies import back_up, peek
from tests.wire.harness import PATIENCE, Table, until
from tests.wire.loopback.protocol import Callback


async def assert_refused(table, cause):
    """A command, and a form, whose text must not be lost."""
    newcomer = table.guild.member("Jonas")
    form = await newcomer.click(table.opening, "Create my character")
    replies = await table.gm("gm karma", object="Ada", amount=5), await newcomer.submit(form, {"name": "Bram"})
    for reply in replies:
        await asyncio.wait_for(reply.answered.wait(), PATIENCE)
        assert reply.ephemeral and cause in reply.text and "not saved" in reply.text
    assert "Bram" in replies[1].text
    assert "**1 karma**" in (await table.mira("karma")).text


async def assert_turned_away(table, cause):
    reply = await table.gm("gm karma", object="Ada", amount=5)
    assert reply.ephemeral and cause in reply.text and "not saved" in reply.text


async def assert_recovered(host, table):
    assert "now has 3" in (await table.gm("gm karma", object="Ada", amount=2)).text
    assert await host.sql("SELECT name, karma FROM objects") == [("Ada", 3)]
    assert await host.entries() == 4
    assert await host.one("PRAGMA integrity_check") == "ok"


@pytest.fixture
async def table(table):
    await table.gm("gm karma", object="Ada", amount=1)
    return table


async def test_locked(host, table):
    with host.locked():
        await assert_refused(table, "database is locked")
    await assert_recovered(host, table)


async def test_full(host, table):
    import resource

    if not hasattr(resource, "prlimit"):
        pytest.skip("Only Linux can limit the file sizes of a running process")
    pid = host.bot.process.pid
    _, hard = usual = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    # Room for the log and for SQLite's shared index. The database and its journal are already larger.
    with peek(host.file) as reader:  # after a lull the -wal would start over, and have room for a move
        reader.executescript("BEGIN; SELECT * FROM people")
        await host.sql("VACUUM")
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (32 << 10, hard))
        await assert_refused(table, "disk may be full")
    resource.prlimit(pid, resource.RLIMIT_FSIZE, usual)
    await assert_recovered(host, table)


@pytest.fixture
def small_disk(host):
    disk = host.folder / "disk"
    disk.mkdir()
    command = ["mount", "-t", "tmpfs", "-o", "size=2m", "tmpfs", disk]
    if not shutil.which("mount") or subprocess.run(command, capture_output=True).returncode:
        pytest.skip("A disk that really fills needs the right to mount one")
    host.folder, host.file = disk, disk / host.file.name
    yield disk
    subprocess.run(["umount", "--lazy", disk], check=True)


async def test_a_disk_that_really_fills(small_disk, host, table):
    await until(lambda: "backup failed" in host.log and "MiB free" in host.log)
    await host.sql("PRAGMA wal_checkpoint(TRUNCATE)")  # or a move could reuse the -wal's room
    filler = small_disk / "filler"
    with pytest.raises(OSError, match="No space"):
        filler.write_bytes(bytes(shutil.disk_usage(small_disk).total))
    await assert_turned_away(table, "is full")
    filler.unlink()
    await assert_recovered(host, table)


@pytest.mark.parametrize("name", ["tablekeeper.db", "tablekeeper.db-wal"])
async def test_moved_and_put_back(host, table, name):
    moved = (host.folder / name).rename(host.folder / "elsewhere")
    await assert_turned_away(table, "moved or replaced")
    assert (await table.gm("history")).ephemeral and not (host.folder / name).exists()
    assert host.log.count("tablekeeper restore") == 1
    moved.rename(host.folder / name)
    await assert_recovered(host, table)


@pytest.mark.parametrize("put", [shutil.move, shutil.copyfile])
async def test_replaced_by_a_backup(host, table, put):
    backup = host.folder / "friday.db"
    back_up(host.file, backup, lambda _: None)
    saved = backup.read_bytes()
    put(backup, host.file)
    await assert_turned_away(table, "moved or replaced")
    await host.bot.stop()
    assert host.file.read_bytes() == saved
    assert "tablekeeper restore" in await host.refusal()


async def test_overwritten_by_an_earlier_copy_of_itself(host, table):
    earlier = host.file.read_bytes()
    await asyncio.gather(*(table.mira("gbb") for _ in range(50)))
    await host.sql("PRAGMA wal_checkpoint(FULL)")
    await table.mira("gbb")
    host.file.write_bytes(earlier)
    await assert_turned_away(table, "moved or replaced")


async def test_read_only(host, table):
    if os.geteuid() == 0:
        if not shutil.which("setpriv"):
            pytest.skip("Root ignores file modes, and setpriv is not here to take that power from the bot")
        host.command[:0] = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"]
    await host.bot.stop()  # a mode applies only when the file is opened
    host.file.chmod(0o400)
    await host.start()
    await assert_refused(table, "database is read-only")
    await asyncio.gather(*(table.gm("history") for _ in range(3)))  # leaves read-only connections in the pool
    for file in host.folder.glob("tablekeeper.db*"):
        file.chmod(0o600)
    await assert_recovered(host, table)


async def test_a_slow_database_defers_and_each_answer_keeps_its_privacy(host, table):
    gm, mira = table.gm, table.mira
    task = await gm("task gbb", what="Swim", object="Ada")
    secret = await mira("gbb", what="Peek", private=True)
    with host.locked():
        # The first move holds the campaign's turn until it gives up, and the others wait behind it.
        first = asyncio.create_task(gm("gm karma", object="Ada", amount=1))
        waiting = asyncio.gather(
            mira("karma"),
            gm.click(table.opening, "Create my character"),
            mira("gbb", what="Shout"),
            mira("gbb", what="Whisper", private=True),
            mira.click(task, "Roll"),
            mira.click(secret, "Reveal"),
            mira("gm karma", object="Ada", amount=1),
            mira.click(task, "GM…"),
        )
        assert "locked" in (await first).text
    replies = purse, form, shout, whisper, roll, revealed, bad_command, bad_click = await waiting
    await until(lambda: all(reply.answered.is_set() for reply in replies) and "Shout" in shout.text)
    await host.discord.settle()

    assert {reply.callback_type for reply in replies} == {Callback.DEFERRED_MESSAGE, Callback.DEFERRED_UPDATE}
    assert all(reply.ephemeral for reply in (purse, form, whisper, bad_command, bad_click))
    assert "karma" in purse.text and "try again" in form.text and "Whisper" in whisper.text
    assert "Only the GM" in bad_command.text and bad_click.text
    rolls = [text for text in table.public if "against 8" in text]
    assert len(rolls) == 3 and all(any(what in text for text in rolls) for what in ("Shout", "Swim", "Peek"))
    assert not revealed.ephemeral and roll.messages == task.messages
    await host.assert_kept(shout, whisper, roll)


async def test_no_seed_reaches_the_log_when_storing_one_fails(host, table):
    """The `host` fixture looks for tokens, after every test."""
    await table.mira("gbb")
    await table.gm("fair reveal")
    await host.sql("CREATE TRIGGER broken BEFORE INSERT ON seeds BEGIN SELECT RAISE(ABORT, 'no more seeds'); END")
    for reply in (await table.gm("fair reveal"), await Table(host.discord).gm("campaign start", name="Next")):
        assert reply.ephemeral and "nothing was changed" in reply.text
    host.expected_tracebacks = 2
    await host.bot.stop()

    log, seeds = host.log, await host.sql("SELECT seed FROM seeds")
    assert "no more seeds" in log and len(seeds) == 2
    for (seed,) in seeds:
        assert not any(form in log for form in (seed.hex(), repr(seed)[2:-1], base64.b64encode(seed).decode()))
    assert "\\x" not in log  # nor one that was never stored
