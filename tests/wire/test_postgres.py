"""Several processes on one PostgreSQL database, and a database that restarts under them."""

import asyncio
import os
import shutil
import signal
import socket
import subprocess
import tempfile
from pathlib import Path

import pytest

from tests.wire.harness import Table, until


def table_on(shard, discord):
    while (int((guild := discord.guild("Table")).id) >> 22) % 2 != shard:
        discord.next_id()  # a server takes two ids, so skip one to change shard
    return Table(discord, guild)


async def test_two_processes_share_two_shards(host, postgres_url):
    host.env |= {"DATABASE_URL": postgres_url, "SHARD_COUNT": "2"}
    # Together and on an empty database, so that both find it in need of migrating.
    even, odd = await asyncio.gather(host.start(SHARD_IDS="0"), host.start(SHARD_IDS="1"))
    assert sum(call.route.startswith("PUT") for call in host.discord.calls) == 1
    tables = await asyncio.gather(*(table_on(shard, host.discord).begin() for shard in (0, 1)))
    await host.assert_kept(*await asyncio.gather(*(table.mira("gbb") for table in tables * 20)))
    assert await host.entries() == 44

    assert "already serves shard 1" in await host.refusal(SHARD_IDS="1")
    assert "different SHARD_COUNT" in await host.refusal(SHARD_COUNT="3", SHARD_IDS="2")
    assert "different SHARD_COUNT" in await host.refusal(SHARD_COUNT="")

    task = await tables[1].gm("task gbb", what="Swim", object="Ada")
    await odd.stop(signal.SIGKILL)
    await host.assert_kept(await tables[0].mira("gbb"))
    gateway = host.discord.gateway
    sessions = set(gateway.sessions)
    await host.spawn(SHARD_IDS="1")
    await until(lambda: gateway.sessions.keys() - sessions)
    roll = await tables[1].mira.click(task, "Roll")
    assert "Roll 21" in roll.text and even.process.returncode is None
    await host.assert_kept(roll)


@pytest.fixture
def pg_ctl(host):
    """A server of this test's own, since it gets stopped."""
    if not os.environ.get("TEST_POSTGRES_URL"):
        pytest.skip("PostgreSQL: set TEST_POSTGRES_URL to test a database restart")
    program = shutil.which("pg_ctl") or max(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"), default=None)
    if not program:
        pytest.skip("PostgreSQL: a database restart needs pg_ctl, from the server's package")
    user = "postgres" if os.geteuid() == 0 else None  # the server refuses to run as root
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    host.env["DATABASE_URL"] = f"postgresql://tests@127.0.0.1:{port}/postgres"

    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def run(*arguments, check=True):
            command = [program, "--pgdata=data", "--log=log", "--silent", *arguments]
            subprocess.run(command, cwd=folder, user=user, check=check)

        def start():
            run("start", "-o", f"-h 127.0.0.1 -p {port} -k ''")

        run("initdb", "-o", "--auth=trust --username=tests --no-sync")
        start()
        yield start, lambda: run("stop", "--mode=immediate")
        run("stop", "--mode=immediate", check=False)


async def test_play_goes_on_after_the_database_crashes(host, pg_ctl):
    start, crash = pg_ctl
    await host.start()
    table = await Table(host.discord).begin()
    gm, mira = table.gm, table.mira
    await gm("gm karma", object="Ada", amount=1)

    crash()
    start()
    assert "now has 2" in (await gm("gm karma", object="Ada", amount=1)).text  # nobody noticed

    crash()
    for reply in (await gm("gm karma", object="Ada", amount=5), await gm("history")):
        assert reply.ephemeral and "database can't be reached" in reply.text
    start()
    assert "**2 karma**" in (await mira("karma")).text
    assert "now has 3" in (await gm("gm karma", object="Ada", amount=1)).text
    assert await host.one("SELECT karma FROM objects") == 3
    assert "already serves shard 0" in await host.refusal()  # the claim was taken again
