"""Writes that SQLAlchemy compiles once and the driver then runs directly.

Run through SQLAlchemy, a statement crosses to SQLite's thread and back three times, and those crossings were most of
what a roll cost. Here a whole commit crosses once.
"""

import sqlite3
from collections.abc import Iterable, Mapping
from typing import Any

from sqlalchemy import ClauseElement, Dialect

from bot.storage.rows import Values

Writes = Mapping[str, list[Values]]  # rows, by the name of the statement that takes them
Bound = tuple[str, list[list[Any]]]

ANSWER_WITHIN = 5  # seconds


class Prepared:
    def __init__(self, statements: Mapping[str, ClauseElement], dialect: Dialect) -> None:
        """Statements run in the order given."""
        self._statements, self._dialect = statements, dialect
        self._compiled: dict[str, tuple[str, list[tuple[str, Any]]]] = {}

    async def commit(self, driver: Any, batch: list[Writes]) -> None:
        work = [
            self._bound(name, rows)
            for name in self._statements
            if (rows := [row for writes in batch if name in writes for row in writes[name]])
        ]
        if self._dialect.name == "sqlite":
            await driver._execute(_transact, driver._conn, work)  # aiosqlite has no public way to run a function
        else:
            async with driver.transaction():
                for statement in work:
                    await driver.executemany(*statement)

    async def is_lost(self, driver: Any, ask: bool) -> bool:
        """A server that restarts says so. A network that drops the connection doesn't, so it may pay to `ask`."""
        if self._dialect.name == "sqlite":
            return False
        if ask:
            try:
                await driver.execute("SELECT 1", timeout=ANSWER_WITHIN)
            except Exception:
                driver.terminate()
        return bool(driver.is_closed())

    def _bound(self, name: str, rows: Iterable[Values]) -> Bound:
        if name not in self._compiled:
            compiled: Any = self._statements[name].compile(dialect=self._dialect)
            self._compiled[name] = compiled.string, [(key, compiled.binds[key].value) for key in compiled.positiontup]
        sql, parameters = self._compiled[name]
        return sql, [[row.get(key, constant) for key, constant in parameters] for row in rows]


def _transact(connection: sqlite3.Connection, work: list[Bound]) -> None:
    with connection:  # the first write begins the transaction
        for statement in work:
            connection.executemany(*statement)


def broke_a_constraint(error: Exception) -> bool:
    return isinstance(error, sqlite3.IntegrityError) or str(getattr(error, "sqlstate", "")).startswith("23")
