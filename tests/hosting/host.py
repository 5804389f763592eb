"""Someone at a terminal, with the installed `tablekeeper` and a stand-in for Discord."""

import asyncio
import os
import re
import sys
from asyncio.subprocess import PIPE, STDOUT
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import text

from bot.store.database import Database
from tests.wire.loopback import launch

TABLEKEEPER = str(Path(sys.executable).with_name("tablekeeper"))


class Ran(NamedTuple):
    code: int
    output: str

    def said(self, code, *words):
        assert self.code == code, self.output
        for word in words:
            assert word in self.output, self.output
        return True


class Host:
    def __init__(self, discord, folder):
        self.discord, self.folder, self.file = discord, folder, folder / "tablekeeper.db"
        self.url = f"sqlite:///{self.file}"
        guild = discord.guild("Table")
        self._channel, self._gm = guild.channel("play"), guild.member("Gwen")

    async def spawn(self, *arguments, **settings):
        discord = self.discord
        wiring = {"DISCORD_API_BASE": discord.api_base, "DISCORD_GATEWAY_URL": discord.gateway_url}
        env = {**os.environ, "DISCORD_TOKEN": discord.token, **settings, **wiring}
        return await asyncio.create_subprocess_exec(TABLEKEEPER, *arguments, env=env, stdout=PIPE, stderr=STDOUT)

    async def run(self, *arguments, **settings):
        process = await self.spawn(*arguments, **settings)
        try:
            output = (await asyncio.wait_for(process.stdout.read(), 120)).decode()
        except TimeoutError:
            process.kill()
            raise
        assert "Traceback" not in output and self.discord.token not in output, output
        return Ran(await process.wait(), output)

    async def start(self, **settings):
        return await launch(self.discord, TABLEKEEPER, env=settings)

    async def gm(self, command, **options):
        reply = await self._gm.slash(self._channel, command, **options)
        assert not reply.ephemeral, reply.text
        return reply.text.replace("*", "")

    async def award(self, karma):
        """Returns how much Ada then has."""
        return int(re.search(r"now has (\d+)", await self.gm("gm karma", object="Ada", amount=karma))[1])

    def files(self):
        return {path.name: path.read_bytes() for path in self.folder.iterdir() if path.is_file()}


async def sql(url, *statements):
    """Returns the rows of the last statement."""
    engine = Database(url).engine
    try:
        async with engine.begin() as connection:
            results = [await connection.execute(text(statement)) for statement in statements]
            return results[-1].all() if results[-1].returns_rows else None
    finally:
        await engine.dispose()


def damage(file):
    """Overwrites the last page, as a failing disk might."""
    file.write_bytes(file.read_bytes()[:-4096] + b"\xff" * 4096)
