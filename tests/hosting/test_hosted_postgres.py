"""PostgreSQL as providers hand it out: far away, with options in its URL, and behind a pooler."""

import asyncio
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import pytest
from sqlalchemy import make_url, text

from bot.storage import prepared, writer
from bot.storage.database import Database
from bot.storage.store import Store
from bot.trouble import Trouble
from tests.hosting.host import relay, sql
from tests.wire.harness import until


def through(port, url):
    return make_url(url).set(host="127.0.0.1", port=port).render_as_string(hide_password=False)


async def test_a_providers_options_work(postgres_url):
    options = "sslmode=prefer&channel_binding=require&connect_timeout=9&application_name=bot&options=-c work_mem%3D7MB"
    query = "SELECT current_setting('application_name'), current_setting('work_mem')"
    async with Store(f"{postgres_url}?{options}") as store, store.database.reading() as connection:
        assert (await connection.execute(text(query))).all() == [("bot", "7MB")]


async def test_a_root_certificate_is_read_from_where_the_url_says(postgres_url):
    with pytest.raises(Trouble, match="No such file"):
        async with Store(f"{postgres_url}?sslmode=verify-full&sslrootcert=missing.pem"):
            pass


async def test_the_server_gives_up_on_a_silent_bot_within_a_minute(postgres_url):
    database = Database(postgres_url)
    async with database.engine.connect() as connection:
        await database.hold_shards(connection, 1, [0])
        names = "keepalives_idle", "keepalives_interval", "keepalives_count", "user_timeout"
        idle, interval, count, timeout = [int(await connection.scalar(text(f"SHOW tcp_{name}"))) for name in names]
    await database.engine.dispose()
    assert 0 < idle + interval * count < 60 and 0 < timeout < 60_000


async def test_a_connection_that_was_dropped_unseen_is_replaced_before_the_next_move(postgres_url, monkeypatch):
    monkeypatch.setattr(writer, "IDLE", 0)
    monkeypatch.setattr(prepared, "ANSWER_WITHIN", 0.2)
    url, relays = make_url(postgres_url), []

    async def accept(reader, client):
        relays.append((asyncio.current_task(), client))
        await relay(reader, client, url.port or 5432, url.host)

    server = await asyncio.start_server(accept, "127.0.0.1")
    async with Store(through(server.sockets[0].getsockname()[1], url)) as store:
        for task, _ in relays:
            task.cancel()  # the server's side closes, and ours hears nothing
        await store.write({"campaigns": [{"id": 7, "guild": 1, "whole": True, "imported": 0}]})
    server.close()
    assert await sql(postgres_url, "SELECT id FROM campaigns") == [(7,)]


@pytest.fixture
async def pooled(postgres_url, request):
    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")
    if not program:
        pytest.skip("PostgreSQL: a pooler's tests need pgbouncer")
    url = make_url(postgres_url)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    password = f"password={url.password}" if url.password else ""
    settings = f"""
[databases]
* = host={url.host} port={url.port or 5432} user={url.username} {password}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
{request.param}
"""
    user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
    with tempfile.TemporaryDirectory() as folder, Path("pooler.log").open("w") as log:  # noqa: ASYNC230
        Path(folder).chmod(0o755)
        Path(folder, "pooler.ini").write_text(settings)
        with subprocess.Popen([program, "pooler.ini"], cwd=folder, user=user, stderr=log) as pooler:  # noqa: ASYNC220
            try:
                await until(lambda: "process up" in Path("pooler.log").read_text())
                yield through(port, url)
            finally:
                pooler.kill()


@pytest.mark.parametrize(
    "pooled",
    [f"pool_mode = transaction\n{more}" for more in ("", "server_round_robin = 1", "default_pool_size = 1")],
    indirect=True,
)
async def test_a_transaction_pooler_is_named_every_time(pooled, postgres_url):
    for _ in range(3):
        with pytest.raises(Trouble, match="transaction pooler"):
            async with Store(pooled):
                pass
    async with Store(postgres_url):  # no lock was left behind
        pass


@pytest.mark.parametrize("pooled", ["pool_mode = session"], indirect=True)
async def test_a_session_pooler_works_and_keeps_two_bots_apart(pooled):
    for _ in range(2):
        async with Store(pooled):
            with pytest.raises(Trouble, match="already serves"):
                async with Store(pooled):
                    pass
