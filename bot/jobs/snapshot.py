"""A worker's own view of the database, so that long reading never takes a connection that play needs."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.database import Database, Unavailable
from core.basics.refusal import Refusal
from core.basics.words import listed, msg

T = TypeVar("T")
Reader = Callable[[AsyncConnection], Awaitable[T]]

NO_FILE = msg("No file was made. Try again soon, or tell whoever hosts the bot.")


def read(address: str, reader: Reader[T]) -> T:
    return asyncio.run(_read(Database(address), reader))


async def _read(database: Database, reader: Reader[T]) -> T:
    try:
        async with database.reading(snapshot=True) as connection:
            try:
                return await reader(connection)
            except OSError as error:
                if isinstance(error, ConnectionError | TimeoutError):
                    raise
                failure = error  # of the file that is being written, for which the database must not be blamed
        raise failure
    except Unavailable as outage:
        raise Refusal(listed([outage.message, NO_FILE], " ")) from None
    finally:
        await database.engine.dispose()
