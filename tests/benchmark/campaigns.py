"""A database with a small campaign and a large one, played in-process and kept for later runs."""

import hashlib
import os
import shutil
from collections import defaultdict
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory, gettempdir

from bot.storage import saving
from bot.storage.store import Store
from core.basics.dice import SealedDice, Seeds
from core.basics.questions import Undecided
from core.engine.draft import Draft
from core.engine.table import Table
from tests.benchmark.mix import Mix
from tests.benchmark.report import progress
from tests.benchmark.running import DATABASE, ROOT
from tests.benchmark.seating import seat

# The small one fills two pages of every list. The large one leaves room under the limit of 1,000 living objects.
SMALL = {"living": 25, "open_tasks": 14, "entries": 400}
LARGE = {"living": 985, "open_tasks": 100, "entries": 100_000}
DESCRIBED = (
    "The small campaign has {living} living objects, {open_tasks} open tasks and {entries} ledger entries. ".format(
        **SMALL
    )
    + "The large one has {living} living objects (over 1,000 with the dead), {open_tasks} open tasks and {entries:,} "
    "ledger entries.".format(**LARGE)
)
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
    pending, noted, opening = defaultdict(list), set(), mix.opening()
    pending["campaigns"] = [{"id": table.id, "guild": int(seats.gm.guild.id), "whole": True, "imported": 0}]
    pending["seeds"] = [{"campaign": table.id, "since": 1, "seed": seed.public, "secret": seed.secret}]
    while table.entry < size["entries"]:
        account, move = next(opening, None) or mix.next(table)
        interaction = table.id + table.entry
        draft = _made(move, table, account, partial(SealedDice, seed, interaction))
        writes = saving.writes_for(draft, interaction, FIRST_DAY + 600 * table.entry)
        # A commit deletes old notes before it adds any, so it can rewrite each object's only once.
        if len(pending["ledger"]) >= MOVES_A_COMMIT or any(row["is_object"] in noted for row in writes["old notes"]):
            await store.write(pending)
            pending, noted = defaultdict(list), set()
        noted.update(row["object"] for row in writes["damage_notes"])
        for name, rows in writes.items():
            pending[name] += rows
        table = draft.finished()
    await store.write(pending)


def _made(move, table, account, dice):
    """Any question is answered by going on as typed."""
    replies = {}
    while True:
        draft = Draft(table, account, dice(), {}, replies)
        try:
            move(draft)
        except Undecided as asked:
            replies[str(asked.question)] = list(asked.options)[-1]
        else:
            return draft
