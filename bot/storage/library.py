"""People's libraries. Any process may serve a person, so nothing here is cached."""

import secrets
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from pydantic_core import from_json
from sqlalchemy import ClauseElement, Connection, bindparam, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.rows import FAULTS, AnyRow
from bot.storage.saving import matching
from bot.storage.scrubbing import Scrubber
from bot.storage.tables import library_changes as changes
from bot.storage.tables import library_items as items
from bot.storage.writer import Conflict
from core.engine.archive import Personal
from core.engine.upgrades import FORM
from core.library.finding import Contents, Entry, Library, Opened
from core.library.items import Item, unpacked
from core.library.keeping import Change

if TYPE_CHECKING:
    from bot.storage.store import Store

SINCE = "0007"  # the migration that made its tables
LIBRARIES_A_SEARCH = 20


_OWNED, _CHANGED = matching(items, "account"), matching(changes, "account")
_ONE_ITEM = matching(items, "account", "id")
STATEMENTS: dict[str, ClauseElement] = {
    "library changes": changes.insert(),  # first, so that the loser of a race waits here and touches nothing
    "old library items": items.delete().where(*_ONE_ITEM),
    "library items": items.insert(),
    "scrub library items": items.update().where(*_ONE_ITEM).values(name=bindparam("as"), data=bindparam("to")),
    "erase library items": items.delete().where(*_OWNED),
    "erase library changes": changes.delete().where(*_CHANGED),
}
CHANGES = select(func.coalesce(func.max(changes.c.number), 0)).where(*_CHANGED)
ENTRIES = select(items.c.id, items.c.kind, items.c.name, items.c.size).where(*_OWNED)
DATA = select(items.c.id, items.c.form, items.c.data).where(*_OWNED)
SOME_DATA = DATA.where(items.c.id.in_(bindparam("ids", expanding=True)))


async def answer(connection: AsyncConnection, question: Personal[Any]) -> object:
    owner = {"is_account": question.account}
    match question:
        case Contents():
            # The count comes first. If a change slips in between, a commit that trusts these entries then fails.
            count = await connection.scalar(CHANGES, owner) or 0
            return Library(question.account, count, tuple(map(Entry._make, await connection.execute(ENTRIES, owner))))
        case Opened(_, ids):
            return {row.id: to_item(row) for row in await connection.execute(SOME_DATA, owner | {"ids": ids})}
    raise TypeError(question)


def to_item(row: AnyRow) -> Item | None:
    """None if it is damaged, which must not keep its owner from the rest."""
    try:
        return unpacked(from_json(row.data), row.form)
    except FAULTS:
        return None


def unreadable_items(connection: Connection) -> int:
    rows = connection.execute(select(items.c.form, items.c.data).execution_options(yield_per=50))
    return sum(to_item(row) is None for row in rows)


class Libraries:
    def __init__(self, store: "Store") -> None:
        self._store = store

    async def rows(self, account: int) -> Sequence[AnyRow]:
        """For `to_item`."""
        async with self._store.database.reading() as connection:
            return (await connection.execute(DATA.order_by(items.c.kind, items.c.name), {"is_account": account})).all()

    async def count(self, account: int) -> int:
        async with self._store.database.reading() as connection:
            return await connection.scalar(select(func.count()).where(items.c.account == account)) or 0

    async def has_seen(self, interaction: int) -> bool:
        async with self._store.database.reading() as connection:
            return bool(await connection.scalar(select(1).where(changes.c.interaction == interaction)))

    async def commit(self, change: Change, interaction: int) -> bool:
        """False, with nothing written, if the library has changed since it was read or this interaction has been."""
        account = change.library.account
        new = [
            {"account": account, "id": secrets.randbits(62), "form": FORM}
            | {"kind": item.sort, "name": item.name, "size": item.size, "data": item.data}
            for item in change.added
        ]
        mark = {"account": account, "number": change.library.changes + 1, "interaction": interaction}
        old = [{"is_account": account, "is_id": entry.id} for entry in change.removed]
        try:
            await self._store.write({"library changes": [mark], "old library items": old, "library items": new})
        except Conflict:
            return False
        return True

    async def erase(self, account: int) -> bool:
        """Their own goes, and mentions of them leave everyone else's. Returns whether there was anything."""
        async with self._store.database.reading() as connection:
            owners = list(await connection.scalars(select(items.c.account).distinct()))
            found = account in owners or bool(await connection.scalar(CHANGES, {"is_account": account}))
        if found:
            theirs = [{"is_account": account}]
            await self._store.write({"erase library items": theirs, "erase library changes": theirs})
        scrubber = Scrubber(account)
        for start in range(0, len(owners), LIBRARIES_A_SEARCH):
            among = items.c.account.in_(owners[start : start + LIBRARIES_A_SEARCH])
            async with self._store.database.reading() as connection:
                rows = (await connection.execute(select(items).where(among, items.c.data.like(f"%{account}%")))).all()
            for row in rows:
                found, text = True, {"as": scrubber.text(row.name), "to": scrubber.json(row.data)}
                await self._store.write({"scrub library items": [{"is_account": row.account, "is_id": row.id} | text]})
        return found
