import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.storage.store import Store
from core.basics.text import fold, spelling

FIRST_RELEASE = Path(__file__).parents[1] / "releases" / "1.0.0" / "tablekeeper.db"


async def test_names_stored_by_the_first_release_are_found_by_todays_spellings(tmp_path):
    file = shutil.copy(FIRST_RELEASE, tmp_path)
    with closing(sqlite3.connect(file)) as database, database:
        for id, name in enumerate(["İpek", "ıpek <:axe:123456789012345678>"], 1):
            database.execute("UPDATE objects SET name = ?, folded_name = ? WHERE id = ?", (name, spelling(name), id))
        names = database.execute("SELECT name FROM objects ORDER BY id").fetchall()
    async with Store(f"sqlite:///{file}"):
        pass
    with closing(sqlite3.connect(file)) as database:
        stored = database.execute("SELECT name, folded_name FROM objects ORDER BY id").fetchall()
    assert stored == [(name, fold(name)) for (name,) in names]
    assert [folded for _, folded in stored[:2]] == ["ipek", "ipek :axe:"]
