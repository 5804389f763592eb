"""Statements that SQLAlchemy compiles once and the driver then runs directly.

Run through SQLAlchemy, a statement crosses to SQLite's thread and back three times, and those crossings were most of
what a roll cost. Here a whole commit crosses once.
"""

import sqlite3
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from operator import itemgetter
from typing import Any, NamedTuple, cast

from sqlalchemy import ClauseElement, Dialect, Select

from bot.storage.rows import Values

Writes = Mapping[str, list[Values]]  # rows, by the name of the statement that takes them
Bound = tuple[str, list[Sequence[Any]]]
Found = list[Any]  # a query's rows

ANSWER_WITHIN = 5  # seconds


class Query(NamedTuple):
    statement: Select[*tuple[Any, ...]]
    values: Values


class Compiled(NamedTuple):
    sql: str
    fixed: Values  # the parameters whose values the statement itself gives
    in_order: Callable[[Values], Sequence[Any]]
    keys: set[str]  # that each row must have


class Prepared:
    def __init__(self, statements: Mapping[str, ClauseElement], dialect: Dialect) -> None:
        """Statements run in the order given."""
        self._statements, self._dialect = statements, dialect
        self._compiled: dict[ClauseElement, Compiled] = {}

    async def commit(self, driver: Any, batch: list[Writes], queries: list[Query]) -> list[Found]:
        """The queries see the writes."""
        rows = defaultdict[str, list[Values]](list)
        for writes in batch:
            for name, more in writes.items():
                rows[name] += more
        if unknown := rows.keys() - self._statements.keys():
            raise TypeError(f"there is no statement called {unknown}")
        work = [self._bound(each, rows[name]) for name, each in self._statements.items() if rows.get(name)]
        asked = [self._bound(statement, [values]) for statement, values in queries]
        if self._dialect.name == "sqlite":  # aiosqlite has no public way to run a function
            return cast(list[Found], await driver._execute(_transact, driver._conn, work, asked))
        async with driver.transaction():
            for statement in work:
                await driver.executemany(*statement)
            return [await driver.fetch(sql, *values) for sql, (values,) in asked]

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

    def _bound(self, statement: ClauseElement, rows: list[Values]) -> Bound:
        sql, fixed, in_order, keys = self._compiled.get(statement) or self._compile(statement)
        for row in rows:
            if row.keys() != keys:
                raise TypeError(f"a row differs from its statement in {row.keys() ^ keys}")
        return sql, list(map(in_order, [fixed | row for row in rows] if fixed else rows))

    def _compile(self, statement: ClauseElement) -> Compiled:
        compiled: Any = statement.compile(dialect=self._dialect)
        keys = compiled.positiontup
        fixed = {key: compiled.binds[key].value for key in keys if not compiled.binds[key].required}
        in_order = itemgetter(*keys) if len(keys) > 1 else lambda row: [row[keys[0]]]
        return self._compiled.setdefault(statement, Compiled(compiled.string, fixed, in_order, set(keys) - set(fixed)))


def _transact(connection: sqlite3.Connection, work: list[Bound], asked: list[Bound]) -> list[Found]:
    with connection:  # the first write begins the transaction
        for statement in work:
            connection.executemany(*statement)
        return [connection.execute(sql, values).fetchall() for sql, (values,) in asked]


def broke_a_constraint(error: Exception) -> bool:
    return isinstance(error, sqlite3.IntegrityError) or str(getattr(error, "sqlstate", "")).startswith("23")
