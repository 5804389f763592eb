"""Work on files takes turns: one job for each server at a time, and few in all."""

import asyncio
import logging
import shutil
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar
from weakref import WeakKeyDictionary

from bot.chat.call import Call
from bot.chat.card import Attachment, Reply
from bot.jobs import snapshot, worker
from bot.jobs.packing import Part
from bot.storage.keeper import Keeper
from core.basics.refusal import Refusal
from core.basics.words import Words, msg

log = logging.getLogger(__name__)
T = TypeVar("T")

LONGEST_WAIT = 5 * 60  # seconds, of the 15 minutes for which Discord lets the bot answer
READING = worker.Limits(seconds=8 * 60, mebibytes=300)
PREFIX = "tablekeeper-job-"
ABANDONED = 60 * 60  # seconds after which a job's folder must be one that a crash left

WAITING = msg("Waiting for other work to finish. Play can go on, and this will start by itself…")
BUSY = msg("The bot has been busy with other work for too long, so nothing was done. Try again in a few minutes.")
NO_ROOM = msg("The bot's computer couldn't hold that file, and its disk may be full. Tell whoever hosts the bot.")


class Job:
    def __init__(self, call: Call, folder: Path) -> None:
        self.call, self.folder = call, folder  # the folder is removed with the job

    def say(self, doing: Words) -> None:
        if self.call.responder:
            self.call.responder.progress(str(doing))

    async def read_database(self, reader: snapshot.Reader[T], report: worker.Report = lambda _: None) -> T:
        """In a worker, on a connection of its own."""
        database = self.call.keeper.store.database
        async with database.reading():  # refuses a file that was moved, in whose place a worker would make another
            pass
        return await worker.run(partial(snapshot.read, database.address, reader), READING, report)

    async def send(self, reply: Reply) -> None:
        """At once, so that a job's files are never all in memory together."""
        if self.call.responder:
            await self.call.responder.deliver(reply)


class Queue:
    def __init__(self, at_once: int) -> None:
        self._at_once = at_once
        self._places = WeakKeyDictionary[Keeper, asyncio.Semaphore]()

    @asynccontextmanager
    async def job(self, call: Call, doing: Words) -> AsyncIterator[Job]:
        """A server joins the common line with one job at a time, so its backlog delays only itself."""
        places = self._places.setdefault(call.keeper, asyncio.Semaphore(self._at_once))
        async with AsyncExitStack() as held:
            if call.responder:
                call.responder.progress(str(WAITING))
            try:
                async with asyncio.timeout(LONGEST_WAIT):
                    await held.enter_async_context(call.keeper.turn((self, call.visit.guild)))
                    await held.enter_async_context(places)
            except TimeoutError:
                raise Refusal(BUSY) from None
            try:
                job = Job(call, await asyncio.to_thread(_new_folder))
                held.push_async_callback(asyncio.to_thread, shutil.rmtree, job.folder, ignore_errors=True)
                job.say(doing)
                yield job
            except OSError as error:
                log.warning("A temporary file failed: %s", error)
                raise Refusal(NO_ROOM) from None


HEAVY = Queue(2)  # whole campaigns
LIGHT = Queue(2)  # files that take a moment, and must not wait behind those


async def attached(part: Part) -> Attachment:
    return Attachment(part.name, await asyncio.to_thread(part.read))


def _new_folder() -> Path:
    for folder in Path(tempfile.gettempdir()).glob(f"{PREFIX}*"):
        with suppress(OSError):
            if time.time() - folder.stat().st_mtime > ABANDONED:
                shutil.rmtree(folder)
    return Path(tempfile.mkdtemp(prefix=PREFIX))
