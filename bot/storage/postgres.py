"""What only PostgreSQL needs: its URL's options, a session of our own, and the locks on shards."""

from collections.abc import Sequence
from contextlib import AsyncExitStack
from typing import Any
from urllib.parse import urlencode

from sqlalchemy import URL, text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.certificates import trusting_context
from bot.trouble import Trouble

# Advisory lock classes.
MIGRATING, SERVING, SHARD = 74_001, 74_002, 74_003

# Hosts hand out URLs with libpq's options. asyncpg reads these itself, and has no use for the idle ones.
UNDERSTOOD = {
    "application_name", "options", "passfile", "target_session_attrs",
    "sslcert", "sslcrl", "sslkey", "sslmode", "sslnegotiation", "sslpassword", "sslrootcert",
}  # fmt: skip
IDLE = {"channel_binding", "connect_timeout", "gssencmode", "keepalives", "keepalives_idle", "pgbouncer", "supa"}
ADDRESS = {"host", "port", "user", "password"}

# The server drops a connection, and so its locks, after 40 seconds of silence. Its default is two hours.
KEEPALIVES = {
    "tcp_keepalives_idle": 20,
    "tcp_keepalives_interval": 5,
    "tcp_keepalives_count": 4,
    "tcp_user_timeout": 40_000,
}
POOLED = """\
DATABASE_URL leads to a transaction pooler, which can't hold the locks that keep two bots apart.
Use the database's direct URL, or a session pooler's.
On Neon, take -pooler out of the host; on Supabase, use port 5432."""
SERVED = """\
Another Tablekeeper already serves shard {shard}. Stop it, or check your SHARD_IDS.
If it has just lost its connection, the shard is free again within a minute."""


def split_options(url: URL) -> tuple[URL, dict[str, Any]]:
    """The address for SQLAlchemy, and the arguments for asyncpg."""
    options = {name: values[-1] for name, values in url.normalized_query.items() if name not in ADDRESS}
    url = url.difference_update_query(options)
    if mode := options.pop("ssl", None):
        options["sslmode"] = {"true": "require", "false": "disable"}.get(mode, mode)
    if unknown := options.keys() - UNDERSTOOD - IDLE:
        raise Trouble(f"The database URL has an option that isn't supported: {min(unknown)}. Remove it.")
    arguments: dict[str, Any] = {"timeout": 5, "command_timeout": 30}
    if options.get("connect_timeout", "").isdecimal():
        arguments["timeout"] = int(options["connect_timeout"]) or None
    if options.get("sslrootcert") == "system":
        arguments["ssl"] = trusting_context()
    understood = {name: value for name, value in options.items() if name in UNDERSTOOD}
    return url, arguments | {"dsn": f"postgresql://?{urlencode(understood)}"}


async def require_own_session(arguments: dict[str, Any]) -> None:
    """Behind a transaction pooler two connections share a session, or one connection changes sessions."""
    import asyncpg  # type: ignore[import-untyped]

    async def session(connection: Any) -> object:
        async with connection.transaction():
            return await connection.fetchval("SELECT pg_backend_pid()")

    async with AsyncExitStack() as opened:
        # A cached statement has a name, which would be left in a session that others share.
        first = await asyncpg.connect(**arguments, statement_cache_size=0)
        opened.push_async_callback(first.close)
        second = await asyncpg.connect(**arguments, statement_cache_size=0)
        opened.push_async_callback(second.close)
        before = await session(first)
        async with second.transaction():
            if await session(second) == before or await session(first) != before:
                raise Trouble(POOLED)


async def require_unicode(connection: AsyncConnection) -> None:
    if await connection.scalar(text("SHOW server_encoding")) not in ("UTF8", "SQL_ASCII"):
        raise Trouble("That PostgreSQL database can't hold every name. Make one with ENCODING 'UTF8'.")


async def hold_shards(connection: AsyncConnection, count: int, shards: Sequence[int]) -> None:
    for name, value in KEEPALIVES.items():
        await connection.execute(text(f"SET {name} = {value}"))
    await connection.execute(text(f"SELECT pg_advisory_lock_shared({SERVING}, {count})"))
    others = await connection.scalar(
        text(
            f"SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND classid = {SERVING} "
            f"AND objid <> {count} AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"
        )
    )
    if others:
        raise Trouble("Another Tablekeeper uses this database with a different SHARD_COUNT. Stop it first.")
    for shard in shards:
        if not await connection.scalar(text(f"SELECT pg_try_advisory_lock({SHARD}, {shard})")):
            raise Trouble(SERVED.format(shard=shard))
    await connection.commit()
