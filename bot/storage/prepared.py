"""Writes that SQLAlchemy compiles once and the driver then runs directly.

Run through SQLAlchemy, a statement crosses to SQLite's thread and back three times, and those crossings were most of
what a roll cost. Here a whole commit crosses once.
"""

import sqlite3
from collections.abc import Mapping
from typing import Any, NamedTuple

from sqlalchemy import ClauseElement, Dialect

from bot.storage.rows import Values

Writes = Mapping[str, list[Values]]  # rows, by the name of the statement that takes them
Bound = tuple[str, list[list[Any]]]

ANSWER_WITHIN = 5  # seconds


class Compiled(NamedTuple):
    sql: str
    parameters: list[tuple[str, Any]]  # in order, each with its value if the statement fixes it
    keys: set[str]  # that each row must have


class Prepared:
    def __init__(self, statements: Mapping[str, ClauseElement], dialect: Dialect) -> None:
        """Statements run in the order given."""
        self._statements, self._dialect = statements, dialect
        self._compiled: dict[str, Compiled] = {}

    async def commit(self, driver: Any, batch: list[Writes]) -> None:
        for writes in batch:
            if unknown := writes.keys() - self._statements.keys():
                raise TypeError(f"there is no statement called {unknown}")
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

    def _bound(self, name: str, rows: list[Values]) -> Bound:
        sql, parameters, keys = self._compiled.get(name) or self._compile(name)
        for row in rows:
            if row.keys() != keys:
                raise TypeError(f"a row for {name} differs from its statement in {row.keys() ^ keys}")
        return sql, [[row.get(key, constant) for key, constant in parameters] for row in rows]

    def _compile(self, name: str) -> Compiled:
        compiled: Any = self._statements[name].compile(dialect=self._dialect)
        parameters = [(key, compiled.binds[key].value) for key in compiled.positiontup]
        keys = {key for key in compiled.positiontup if compiled.binds[key].required}
        return self._compiled.setdefault(name, Compiled(compiled.string, parameters, keys))


def _transact(connection: sqlite3.Connection, work: list[Bound]) -> None:
    with connection:  # the first write begins the transaction
        for statement in work:
            connection.executemany(*statement)


def broke_a_constraint(error: Exception) -> bool:
    return isinstance(error, sqlite3.IntegrityError) or str(getattr(error, "sqlstate", "")).startswith("23")
