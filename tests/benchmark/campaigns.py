"""A database with a small campaign and a large one, played in-process and kept for later runs."""

import hashlib
import os
import shutil
from collections import defaultdict
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory, gettempdir

from bot.storage import saving
from bot.storage.store import Store
from core.basics.dice import SealedDice, Seeds
from core.basics.questions import Undecided
from core.engine.archive import Unread
from core.engine.draft import Draft
from core.engine.table import Table
from tests.benchmark.mix import Mix
from tests.benchmark.report import progress
from tests.benchmark.running import DATABASE, ROOT
from tests.benchmark.seating import seat

# The small one fills two pages of every list. The large one leaves a little room under the limits on objects and prep.
SMALL = {"living": 25, "open_tasks": 14, "entries": 400, "prep": 12}
LARGE = {"living": 985, "open_tasks": 100, "entries": 100_000, "prep": 190}
SIZE = "{living} living objects, {open_tasks} open tasks, {prep} items of prep and {entries:,} ledger entries"
DESCRIBED = f"The small campaign has {SIZE.format(**SMALL)}. The large one has {SIZE.format(**LARGE)}."
MOVES_A_COMMIT = 2000
FIRST_DAY = 1_700_000_000
CACHE = Path(gettempdir()) / "tablekeeper-benchmark"
SHAPED_BY = (
    "bot/storage/tables.py", "bot/storage/rows.py", "migrations/versions/*.py", "core/**/*.py",
    "tests/benchmark/campaigns.py", "tests/benchmark/mix.py", "tests/benchmark/seating.py",
)  # fmt: skip


async def furnish(discord, folder):
    """Puts the database in `folder`, and returns both campaigns' seats. Call it before making any other server."""
    small, large = seat(discord, "Small"), seat(discord, "Large")
    sources = b"".join(path.read_bytes() for pattern in SHAPED_BY for path in sorted(ROOT.glob(pattern)))
    built = CACHE / f"{hashlib.sha256(sources + large.channel.id.encode()).hexdigest()[:16]}.db"
    if not built.exists():
        progress(f"building {built}")
        CACHE.mkdir(exist_ok=True)
        with TemporaryDirectory(dir=CACHE) as scratch:
            async with Store(f"sqlite:///{scratch}/{DATABASE}") as store:
                await _play(store, small, SMALL)
                await _play(store, large, LARGE)
            for outdated in CACHE.glob("*.db"):
                outdated.unlink()
            Path(scratch, DATABASE).rename(built)
    shutil.copy(built, folder / DATABASE)
    os.sync()  # or the bot's first checkpoint would wait for all of that copy
    return small, large


async def _play(store, seats, size):
    random, table = Random(size["entries"]), Table(int(seats.channel.id))
    mix, seed = Mix(random, seats, **size), Seeds(random.randbytes(32), random.randbytes(32))
    batch, opening = Batch(store), mix.opening()
    batch.rows["campaigns"] = [{"id": table.id, "guild": int(seats.gm.guild.id), "whole": True, "imported": 0}]
    batch.rows["seeds"] = [{"campaign": table.id, "since": 1, "seed": seed.public, "secret": seed.secret}]
    while table.entry < size["entries"]:
        account, move = next(opening, None) or mix.next(table)
        interaction, luck, answers, replies = table.id + table.entry, random.getstate(), {}, {}
        while True:  # as the keeper does it, and going on as typed after any question
            draft = Draft(table, account, SealedDice(seed, interaction), answers, replies)
            try:
                move(draft)
                break
            except Unread as unread:
                await batch.commit()
                answers[unread.question] = await store.answer(table.id, unread.question)
            except Undecided as asked:
                replies[str(asked.question)] = list(asked.options)[-1]
            random.setstate(luck)
        await batch.add(saving.writes_for(draft, interaction, FIRST_DAY + 600 * table.entry))
        table = draft.finished()
    await batch.commit()


class Batch:
    """Many moves' rows, for one commit."""

    def __init__(self, store):
        self._store, self.rows, self._noted = store, defaultdict(list), set()

    async def add(self, writes):
        # A commit deletes old notes before it adds any, so it can rewrite each object's only once.
        rewrites = any(row["is_object"] in self._noted for row in writes.get("old notes", ()))
        if rewrites or len(self.rows["ledger"]) >= MOVES_A_COMMIT:
            await self.commit()
        self._noted.update(row["object"] for row in writes.get("damage_notes", ()))
        for name, rows in writes.items():
            if name != "redraws":  # these moves posted no cards
                self.rows[name] += rows

    async def commit(self):
        await self._store.write(self.rows)
        self.rows, self._noted = defaultdict(list), set()
