"""Erasure, as it shows in SQLite's files and in other processes."""

import asyncio
import signal
import sqlite3
from contextlib import closing

from tests.wire.harness import Seat, until
from tests.wire.test_postgres import table_on


async def erase(seat):
    warning = await seat.click(await seat("privacy"), "Erase me")
    return await seat.click(warning, "Erase")


def files_holding(host, account):
    forms = (account.encode(), int(account).to_bytes(8, "big"))
    files = (host.file, host.file.with_name(f"{host.file.name}-wal"))
    return [file.name for file in files if any(form in file.read_bytes() for form in forms)]


async def test_the_id_is_in_neither_of_sqlites_files(host, table):
    mira = table.mira.member
    for number in range(40):
        await table.gm("object create", name=f"{number * 7 % 40} {'x' * number} of <@{mira.id}>")
        await table.mira("damage add", note=f"{number} by <@{mira.id}>")
    assert files_holding(host, mira.id)
    assert "erased from 1" in (await erase(table.mira)).text
    assert files_holding(host, mira.id) == []
    assert "former player" in (await table.gm("object show", object="Ada")).text


async def test_a_long_read_delays_only_the_emptying_of_the_log(host, table):
    account = table.mira.member.id
    with closing(sqlite3.connect(host.file, isolation_level=None)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM people").fetchall()
        assert "erased from 1" in (await erase(table.mira)).text
        assert "now has 1" in (await table.gm("gm karma", object="Ada", amount=1)).text
        assert host.file.with_name(f"{host.file.name}-wal").stat().st_size
    await until(lambda: not files_holding(host, account))


async def test_other_processes_forget_at_once_or_when_they_wake(host, postgres_url):
    host.env |= {"DATABASE_URL": postgres_url, "SHARD_COUNT": "2"}
    _, odd = await asyncio.gather(host.start(SHARD_IDS="0"), host.start(SHARD_IDS="1"))
    table = await table_on(1, host.discord).begin()
    jonas = Seat(table.guild.member("Jonas"), table.channel)
    await jonas("object create", name="Bram")

    async def mentioned_then_in_a_dm(seat, name):
        await table.gm("damage add", object=name, note=f"Owes <@{seat.member.id}>")
        assert seat.member.id in (await table.gm("object show", object=name)).text
        return Seat(seat.member, host.discord.dm(seat.member))  # which goes to shard 0

    async def assert_forgotten(seat, name):
        await table.gm("gm karma", object=name, amount=1)
        sheet = (await table.gm("object show", object=name)).text
        assert "former player" in sheet and seat.member.id not in sheet
        tables = await host.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
        assert seat.member.id not in str([await host.sql(f"SELECT * FROM {name}") for (name,) in tables])

    assert "erased from 1" in (await erase(await mentioned_then_in_a_dm(table.mira, "Ada"))).text
    await assert_forgotten(table.mira, "Ada")

    dm = await mentioned_then_in_a_dm(jonas, "Bram")
    odd.process.send_signal(signal.SIGSTOP)
    try:
        await erase(dm)
        async with asyncio.timeout(30):
            while await host.sql("SELECT account FROM errands") != [(None,)]:  # noqa: ASYNC110
                await asyncio.sleep(0.1)
        assert jonas.member.id not in str(await host.sql("SELECT * FROM damage_notes"))
    finally:
        odd.process.send_signal(signal.SIGCONT)
    async with asyncio.timeout(30):
        while await host.sql("SELECT * FROM errands"):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
    await assert_forgotten(jonas, "Bram")
