"""Keeping people erased when a backup that still knows them is restored."""

import re
import sqlite3
from pathlib import Path
from typing import NamedTuple, Self

from bot.hosting.inspecting import existing
from bot.storage.copies import peek, require_own_log
from bot.storage.forgotten import Forgotten, fingerprint
from bot.storage.scrubbing import TYPED
from bot.storage.tables import library_items
from bot.trouble import Trouble

ACCOUNT = re.compile(r"(?<![0-9])[0-9]{17,19}(?![0-9])")


class Erased(NamedTuple):
    fingerprints: set[str]
    seats: set[tuple[int, int]]  # by campaign and number. These go with a database that is moved by itself.
    known: bool  # false if nothing is left that could say

    @classmethod
    def since(cls, moment: int, file: Path) -> Self:
        forgotten = Forgotten(file)
        try:
            require_own_log(file)
            with peek(existing(file)) as connection:
                seats, known = set(connection.execute("SELECT campaign, id FROM people WHERE account IS NULL")), True
        except (Trouble, sqlite3.Error):
            seats, known = set(), forgotten.file.exists()
        return cls(forgotten.erased_since(moment), seats, known)

    def accounts_in(self, copy: Path) -> set[int]:
        with peek(copy) as connection:
            people = connection.execute("SELECT campaign, id, account FROM people WHERE account IS NOT NULL").fetchall()
            seen = {account for _, _, account in people} | _unseated(connection) if self.fingerprints else set()
        seated = {account for campaign, id, account in people if (campaign, id) in self.seats}
        return seated | {account for account in seen if fingerprint(account) in self.fingerprints}


def _unseated(connection: sqlite3.Connection) -> set[int]:
    """Those who are mentioned anywhere, or have kept a library."""
    texts = {**TYPED, library_items: ("data",)}
    return {account for (account,) in connection.execute("SELECT DISTINCT account FROM library_changes")} | {
        int(digits)
        for table, columns in texts.items()
        for column in columns
        for (text,) in connection.execute(f"SELECT {column} FROM {table.name} WHERE {column} IS NOT NULL")
        for digits in ACCOUNT.findall(text)
    }
