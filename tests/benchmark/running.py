"""The installed `tablekeeper`, run in a temporary folder against the stand-in."""

import asyncio
import sys
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.chat.card import Tone
from bot.pictures.names import ALL, name_of
from bot.settings import Settings
from tests.wire.loopback import Discord, launch

TABLEKEEPER = str(Path(sys.executable).with_name("tablekeeper"))
ROOT = Path(__file__).parents[2]
DATABASE = "tablekeeper.db"
LONGEST_JOB = 900  # seconds
BYTECODE = {"PYTHONDONTWRITEBYTECODE": ""}  # start-up is timed with compiled code, as pip leaves it


@asynccontextmanager
async def stage():
    """A stand-in that has the dice's pictures already, and a folder. The bot is stopped before its folder goes."""
    with TemporaryDirectory(prefix="tablekeeper-") as folder:
        async with Discord(timeout=LONGEST_JOB) as discord:
            for die in ALL:
                discord.emojis.add(name_of(die))
            discord.emojis.open.set()
            yield discord, Path(folder)


def settings(url=None):
    """Each is given, so that the caller's own settings can't point a run at a real database."""
    blank = {name.upper(): "" for name in Settings.model_fields}
    return blank | BYTECODE | {"DATABASE_URL": url or f"sqlite:///{DATABASE}", "LOG_LEVEL": "WARNING"}


async def start(discord, folder, url=None, **changed):
    with (folder / "log").open("a") as log:
        return await launch(discord, TABLEKEEPER, env=settings(url) | changed, cwd=folder, log=log)


async def finished(reply):
    """A deferred click returns before its answer, and a private "Done" comes before a public one."""
    async with asyncio.timeout(LONGEST_JOB):
        await reply.answered.wait()
        while reply.text.startswith("Done. ") and reply.ephemeral:  # noqa: ASYNC110 (another process's state)
            await asyncio.sleep(0.005)
    return reply


def accepted(reply):
    """A refusal is quick, so timing one would flatter the bot."""
    if reply.ephemeral:
        card = reply.messages[0]["components"][0]
        refused = card["accent_color"] == Tone.BAD and len(card["components"]) == 1
        stale = reply.text.startswith("*") and not reply.text.startswith("**")
        if refused or stale:
            raise RuntimeError(f"the bot refused {reply.interaction['data']}: {reply.text}")
    return reply
