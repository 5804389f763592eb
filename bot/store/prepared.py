"""Writes that SQLAlchemy compiles once and the driver then runs directly.

Run through SQLAlchemy, a statement crosses to SQLite's thread and back three times, and those crossings were most of
what a roll cost. Here it crosses once.
"""

import sqlite3
from collections.abc import Iterable, Mapping
from typing import Any

from sqlalchemy import ClauseElement, Dialect

from bot.store.rows import Values

Writes = Mapping[str, list[Values]]  # rows, by the name of the statement that takes them


class Prepared:
    def __init__(self, statements: Mapping[str, ClauseElement], dialect: Dialect) -> None:
        """Statements run in the order given."""
        self._statements, self._dialect = statements, dialect
        self._compiled: dict[str, tuple[str, list[tuple[str, Any]]]] = {}

    async def commit(self, driver: Any, batch: list[Writes]) -> None:
        if self._dialect.name == "sqlite":  # its first write begins the transaction
            await self._run(driver, batch)
            await driver.commit()
        else:
            async with driver.transaction():
                await self._run(driver, batch)

    def is_closed(self, driver: Any) -> bool:
        return self._dialect.name != "sqlite" and driver.is_closed()

    async def _run(self, driver: Any, batch: list[Writes]) -> None:
        for name in self._statements:
            if rows := [row for writes in batch if name in writes for row in writes[name]]:
                await driver.executemany(*self._bound(name, rows))

    def _bound(self, name: str, rows: Iterable[Values]) -> tuple[str, list[list[Any]]]:
        if name not in self._compiled:
            compiled: Any = self._statements[name].compile(dialect=self._dialect)
            self._compiled[name] = compiled.string, [(key, compiled.binds[key].value) for key in compiled.positiontup]
        sql, parameters = self._compiled[name]
        return sql, [[row.get(key, constant) for key, constant in parameters] for row in rows]


def broke_a_constraint(error: Exception) -> bool:
    return isinstance(error, sqlite3.IntegrityError) or str(getattr(error, "sqlstate", "")).startswith("23")
