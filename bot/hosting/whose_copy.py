"""Telling whose a copy is from the games in it. Its name proves nothing."""

import sqlite3
from contextlib import suppress
from pathlib import Path

from bot.storage.copies import peek
from bot.storage.forgotten import Forgotten

LAST_MOVES = """\
SELECT id, (SELECT interaction FROM ledger WHERE campaign = campaigns.id ORDER BY number DESC LIMIT 1)
FROM campaigns WHERE whole"""


def campaigns_known_to(file: Path) -> set[int]:
    """Those that the database holds, and those that were deleted from it on purpose."""
    known = Forgotten(file).deleted()
    with suppress(sqlite3.Error):
        known.update(_last_moves(file) if file.is_file() else ())
    return known


def is_foreign(copy: Path, known: set[int]) -> bool:
    """Whether it holds campaigns, and none of them is known."""
    with suppress(sqlite3.Error):
        held = _last_moves(copy)
        return bool(held) and known.isdisjoint(held)
    return False


def carries_on(newer: Path, older: Path) -> bool:
    """Whether the newer has every campaign and move of the older, so that nothing is lost if it takes its place."""
    with suppress(sqlite3.Error), peek(newer) as connection:
        moves = _last_moves(older)
        return moves.keys() <= _last_moves(newer).keys() and all(
            connection.execute("SELECT 1 FROM ledger WHERE interaction = ?", [move]).fetchone()
            for move in moves.values()
            if move
        )
    return False


def _last_moves(file: Path) -> dict[int, int | None]:
    with peek(file) as connection:
        return dict(connection.execute(LAST_MOVES))
