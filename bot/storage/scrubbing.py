"""Taking a person out of stored text: words go in place of their account's id, and their portraits are emptied."""

import re
import secrets
from collections.abc import Sequence

from sqlalchemy import Column, ColumnElement, Table, or_, select, tuple_, union
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import tables
from bot.storage.rows import AnyRow, Values
from core.basics.text import fold

CAMPAIGNS_A_SEARCH = 50
ROWS_A_COMMIT = 50
JSON_STRING = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"')

# Every column that can hold what people typed.
TYPED: dict[Table, tuple[str, ...]] = {
    tables.objects: ("name", "folded_name", "data"),
    tables.damage_notes: ("text",),
    tables.records: ("data",),
    tables.ledger: ("befores",),
    tables.facts: ("data",),
}
JSON = ("data", "befores")
NO_PORTRAIT = '"picture":"","uploader":null'


class Scrubber:
    def __init__(self, account: int, person: int | None = None) -> None:
        """`person` is who the account is in the campaign to be scrubbed, if it has played there."""
        self._account = account
        self._signs = [str(account), f'"uploader":{person}'] if person else [str(account)]
        self._portrait = re.compile(rf'"picture":"[^"]*","uploader":{person}\b')
        self._pattern = re.compile(rf"<(@!?){account}>|(?<![0-9]){account}(?![0-9])")
        # No longer than the shortest id, so that text stays within its limit. The number keeps two names two.
        self._stand_in = f"former player {100 + secrets.randbelow(900)}"

    async def campaigns_among(self, connection: AsyncConnection, ids: Sequence[int]) -> set[int]:
        """Those that know the account or mention it. People get mentioned where they never played."""
        known = select(tables.people.c.campaign).where(
            tables.people.c.account == self._account, tables.people.c.campaign.in_(ids)
        )
        mentioning = (select(each.c.campaign).where(each.c.campaign.in_(ids), self._found_in(each)) for each in TYPED)
        return set(await connection.scalars(union(known, *mentioning)))

    async def rows_after(
        self, connection: AsyncConnection, table: Table, campaign: int, last: AnyRow | None
    ) -> Sequence[AnyRow]:
        """The next few that may hold something to scrub."""
        keys: list[Column[object]] = list(table.primary_key)
        query = select(*keys, *(table.c[name] for name in TYPED[table]))
        query = query.where(table.c.campaign == campaign, self._found_in(table))
        if last:
            query = query.where(tuple_(*keys[1:]) > tuple(last[1 : len(keys)]))
        return (await connection.execute(query.order_by(*keys).limit(ROWS_A_COMMIT))).all()

    def scrubbed(self, table: Table, row: AnyRow) -> Values:
        """For the statement that `saving` names "scrub" and the table."""
        old = row._mapping
        new = {name: (self.json if name in JSON else self.text)(old[name]) for name in TYPED[table]}
        if "folded_name" in new:
            new["folded_name"] = fold(new["name"])
        keys = {f"is_{key.name}": old[key.name] for key in table.primary_key}
        return keys | {f"new_{name}": text for name, text in new.items()}

    def _found_in(self, table: Table) -> ColumnElement[bool]:
        return or_(*(table.c[name].like(f"%{sign}%") for name in TYPED[table] for sign in self._signs))

    def text(self, text: str) -> str:
        return self._pattern.sub(rf"\g<1>{self._stand_in}", text)

    def json(self, data: str) -> str:
        """The id is replaced only within strings, so that it is still JSON."""
        digits, data = str(self._account), self._portrait.sub(NO_PORTRAIT, data)
        return JSON_STRING.sub(lambda string: self.text(string[0]) if digits in string[0] else string[0], data)
