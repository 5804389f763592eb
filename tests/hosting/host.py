"""Someone at a terminal, with the installed `tablekeeper` and a stand-in for Discord."""

import asyncio
import os
import re
import time
from asyncio.subprocess import DEVNULL, PIPE, STDOUT
from contextlib import suppress
from functools import partial
from typing import NamedTuple
from unittest.mock import patch

from discord.gateway import DiscordWebSocket
from discord.http import Route
from discord.utils import DISCORD_EPOCH
from sqlalchemy import text
from typer.testing import CliRunner

from bot import cli
from bot.storage.database import Database
from tests import forking
from tests.forking import TABLEKEEPER
from tests.wire.loopback import Discord, launch
from tests.wire.loopback.process import Bot


class Ran(NamedTuple):
    code: int
    output: str

    def said(self, code, *words):
        assert self.code == code, self.output
        for word in words:
            assert word in self.output, self.output
        return True


class TimelyDiscord(Discord):
    """Its ids tell the time, as the real ones do. That is how a card is placed before or after a backup."""

    _last = 0

    def next_id(self):
        self._last = max(self._last + 1, int(time.time() * 1000 - DISCORD_EPOCH) << 22)
        return str(self._last)


class Host:
    def __init__(self, discord, folder):
        self.discord, self.folder, self.file = discord, folder, folder / "tablekeeper.db"
        self.url = f"sqlite:///{self.file}"
        guild = discord.guild("Table")
        gm = guild.member("Gwen")
        self.slash, self.click = partial(gm.slash, guild.channel("play")), gm.click

    def _environment(self, settings):
        discord = self.discord
        wiring = {"DISCORD_API_BASE": discord.api_base, "DISCORD_GATEWAY_URL": discord.gateway_url}
        return {"DISCORD_TOKEN": discord.token, **settings, **wiring}

    async def spawn(self, *arguments, stdin=DEVNULL, **settings):
        env = os.environ | self._environment(settings)
        process = await asyncio.create_subprocess_exec(
            TABLEKEEPER, *arguments, env=env, stdin=stdin, stdout=PIPE, stderr=STDOUT, start_new_session=True
        )
        self.discord.cleanup.push_async_callback(Bot(process).stop)
        return process

    async def hear(self, process, words):
        return (await asyncio.wait_for(process.stdout.readuntil(words.encode()), 120)).decode()

    async def run(self, *arguments, typing="", apart=False, **settings):
        """Starting Python costs more than most commands do, so only the bot gets a process, unless `apart`."""
        if apart or not arguments:
            process = await self.spawn(*arguments, stdin=PIPE, **settings)
            output = (await asyncio.wait_for(process.communicate(typing.encode()), 120))[0].decode()
            ran = Ran(await process.wait(), output)
        else:
            ran = await asyncio.to_thread(_run_here, arguments, typing, self._environment(settings))
        assert "Traceback" not in ran.output and self.discord.token not in ran.output, ran.output
        return ran

    async def start(self, **settings):
        return await launch(self.discord, TABLEKEEPER, env=settings, start=forking.start)

    async def gm(self, command, **options):
        reply = await self.slash(command, **options)
        assert not reply.ephemeral, reply.text
        return reply.text.replace("*", "")

    async def award(self, karma):
        """Returns how much Ada then has."""
        return int(re.search(r"now has (\d+)", await self.gm("gm karma", object="Ada", amount=karma))[1])

    def files(self):
        return {path.name: path.read_bytes() for path in self.folder.iterdir() if _holds_data(path)}


def _run_here(arguments, typing, env):
    """The logging and the addresses that a command sets up must not outlive it."""
    with (
        patch.object(cli, "start_logging"),
        patch.object(Route, "BASE", Route.BASE),
        patch.object(DiscordWebSocket, "DEFAULT_GATEWAY", DiscordWebSocket.DEFAULT_GATEWAY),
    ):
        result = CliRunner().invoke(cli.app, arguments, input=typing, env=env, catch_exceptions=False)
    return Ran(result.exit_code, result.output)


def _holds_data(path):
    return path.is_file() and not path.name.endswith(("-shm", ".lock"))


async def relay(reader, writer, port, host="127.0.0.1"):
    """Passes a connection on. Cancelled, it closes only the far side."""

    async def pump(source, sink):
        with suppress(OSError):
            while data := await source.read(1 << 16):
                sink.write(data)
        sink.close()

    far_reader, far_writer = await asyncio.open_connection(host, port)
    with suppress(asyncio.CancelledError):
        await asyncio.gather(pump(reader, far_writer), pump(far_reader, writer))
    far_writer.close()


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
