"""A bot running as a real process against the stand-in."""

import asyncio
import os
import signal
import time
from asyncio.subprocess import DEVNULL
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from .server import Discord

Start = Callable[..., Awaitable[asyncio.subprocess.Process]]


@dataclass
class Bot:
    process: asyncio.subprocess.Process
    startup: float = 0  # seconds until every shard had identified and some commands were registered

    async def stop(self, first: signal.Signals = signal.SIGTERM) -> None:
        """Signal the bot's process group, and kill it if the bot is still there after 5 seconds."""
        for signum in (first, signal.SIGKILL):
            if self.process.returncode is None:
                with suppress(ProcessLookupError, TimeoutError):
                    os.killpg(self.process.pid, signum)
                    await asyncio.wait_for(self.process.wait(), 5)


async def spawn(
    discord: Discord,
    *argv: str,
    env: Mapping[str, str] | None = None,
    cwd: str | Path | None = None,
    log: IO[str] | None = None,
    start: Start = asyncio.create_subprocess_exec,
) -> Bot:
    """Start a bot beside any that are running. It is stopped, at the latest, when the stand-in closes."""
    wiring = {
        "DISCORD_API_BASE": discord.api_base,
        "DISCORD_GATEWAY_URL": discord.gateway_url,
        "DISCORD_TOKEN": discord.token,
    }
    process = await start(
        *argv,
        env={**os.environ, **(env or {}), **wiring},
        cwd=cwd,
        stdin=DEVNULL,
        stdout=log,
        stderr=log,
        start_new_session=True,
    )
    bot = Bot(process)
    discord.cleanup.push_async_callback(bot.stop)
    return bot


async def launch(
    discord: Discord,
    *argv: str,
    env: Mapping[str, str] | None = None,
    cwd: str | Path | None = None,
    log: IO[str] | None = None,
    start: Start = asyncio.create_subprocess_exec,
    timeout: float = 60,
) -> Bot:
    """Start a bot in place of any earlier one, and wait until every shard is connected."""
    discord.gateway.sessions.clear()
    began = time.perf_counter()
    bot = await spawn(discord, *argv, env=env, cwd=cwd, log=log, start=start)
    process = bot.process
    while process.returncode is None and time.perf_counter() - began < timeout:
        if discord.gateway.ready and any(discord.commands.values()):
            bot.startup = time.perf_counter() - began
            return bot
        await asyncio.sleep(0.01)
    raise RuntimeError(f"the bot did not connect: exit code {process.returncode}, last calls {discord.calls[-5:]}")
