"""The installed `tablekeeper` as its host sees it, and a table of people who play on it."""

import asyncio
import json
import re
import signal
import sqlite3
from contextlib import asynccontextmanager, closing, contextmanager
from functools import partial
from pathlib import Path

from bot.settings import Settings
from tests import forking
from tests.forking import TABLEKEEPER
from tests.wire.loopback import launch, spawn
from tests.wire.loopback.protocol import EPHEMERAL, Component, walk

PATIENCE = 30  # seconds. Only a failing test waits this long.


class Host:
    def __init__(self, discord, folder, log):
        self.discord, self.folder, self.file = discord, folder, folder / "tablekeeper.db"
        self.command = [TABLEKEEPER]
        # Blank values keep the developer's own settings out.
        self.env = {name.upper(): "" for name in Settings.model_fields} | {"LOG_LEVEL": "DEBUG"}
        self.expected_tracebacks = 0
        self._log = log

    @property
    def log(self):
        return Path(self._log.name).read_text()

    async def start(self, **env):
        self.bot = await self._begin(launch, env)
        return self.bot

    async def spawn(self, **env):
        return await self._begin(spawn, env)

    def _begin(self, how, env):
        return how(self.discord, *self.command, env=self.env | env, cwd=self.folder, log=self._log, start=forking.start)

    async def kill_and_restart(self):
        await self.bot.stop(signal.SIGKILL)
        await self.start()

    async def refusal(self, **env):
        """What a process that must not start says before it gives up."""
        before = len(self.log)
        bot = await self.spawn(**env)
        assert await asyncio.wait_for(bot.process.wait(), PATIENCE) == 1
        return self.log[before:]

    async def sql(self, statement):
        if not self.env["DATABASE_URL"]:
            with closing(sqlite3.connect(self.file, isolation_level=None)) as connection:
                return connection.execute(statement).fetchall()
        import asyncpg

        connection = await asyncpg.connect(self.env["DATABASE_URL"])
        try:
            return [tuple(row) for row in await connection.fetch(statement)]
        finally:
            await connection.close()

    async def one(self, query):
        ((value,),) = await self.sql(query)
        return value

    async def entries(self):
        return await self.one("SELECT count(*) FROM ledger")

    async def stored_dice(self):
        """Faces, by the interaction that rolled them."""
        rows = await self.sql("SELECT interaction, dice FROM ledger WHERE dice IS NOT NULL")
        return {str(interaction): [face for _, face in json.loads(dice)] for interaction, dice in rows}

    async def assert_kept(self, *rolls):
        stored = await self.stored_dice()
        assert [stored.get(roll.interaction["id"]) for roll in rolls] == [faces(roll) for roll in rolls]

    @contextmanager
    def locked(self):
        """As by a database browser left with unsaved changes."""
        with closing(sqlite3.connect(self.file, isolation_level=None)) as connection:
            connection.execute("BEGIN IMMEDIATE")
            yield


class Table:
    """A server with a GM and a player. `table.gm("gm karma", ...)` and `table.mira("gbb")` send commands."""

    def __init__(self, discord, guild=None):
        self.guild = guild or discord.guild("Table")
        self.channel = self.guild.channel("play")
        self.gm, self.mira = Seat(self.guild.owner, self.channel), Seat(self.guild.member("Mira"), self.channel)

    async def begin(self):
        self.opening = await self.gm("campaign start", name="Saltmarsh")
        await self.mira("object create", name="Ada")
        return self

    @property
    def public(self):
        """The text of each message that everyone in the channel can see."""
        return [text_of(message) for message in self.channel.messages if not message["flags"] & EPHEMERAL]


class Seat:
    def __init__(self, member, channel):
        self.member, self.channel = member, channel
        self.click, self.select, self.submit = member.click, member.select, member.submit
        self.autocomplete = partial(member.autocomplete, channel)

    def __call__(self, path, /, **options):
        return self.member.slash(self.channel, path, **options)


def text_of(message):
    return "\n".join(item["content"] for item in walk(message["components"]) if item["type"] == Component.TEXT_DISPLAY)


def menus(reply):
    """The labels in each menu, by its placeholder."""
    items = [item for message in reply.messages for item in walk(message["components"]) if "options" in item]
    return {menu["placeholder"]: [option["label"] for option in menu["options"]] for menu in items}


def faces(reply):
    found = [int(face) for face in re.findall(r"\[(\d+)\]", reply.text)]
    assert found, reply.text
    return found


def karma_earned(*throws):
    return sum(sum(throw) in (2, 12) for throw in throws)


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():  # noqa: ASYNC110 (the state belongs to another process)
            await asyncio.sleep(0.01)


async def again_until(action, wanted):
    """The real process has real dice, so a test that needs a certain result rolls until it comes."""
    for _ in range(100):
        if wanted(reply := await action()):
            return reply
    raise AssertionError(reply.text)


@asynccontextmanager
async def crowd(tables):
    """Two rolls in flight at each table, each spending 1 karma. Yields the growing list of replies."""
    replies = []

    async def keep_rolling(table):
        while True:
            replies.append(await table.mira("gbb", karma=1))

    players = [asyncio.create_task(keep_rolling(table)) for table in tables * 2]
    try:
        yield replies
    finally:
        for player in players:
            player.cancel()
        await asyncio.gather(*players, return_exceptions=True)
