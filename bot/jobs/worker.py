"""Running a function in another process, within limits of time and memory.

A thread would hold the interpreter's lock, and could not be stopped. The limits are watched from outside, because only
Linux would enforce them for us.
"""

import asyncio
import multiprocessing
import os
import signal
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from core.basics.refusal import Refusal
from core.basics.words import msg
from core.languages import LANGUAGE, speaking

T = TypeVar("T")
Report = Callable[[float], None]  # takes the share of the work that is done, from 0 to 1

MIB = 1 << 20
GLANCE = 0.02  # seconds between looks at a worker
STARTING = 60  # seconds to load the code, which don't count against the work
IDLE = 20  # seconds for which a worker waits for another job, since starting takes longer than most jobs do
LEAN = 90 * MIB  # a worker that has grown past this is not kept

STOPPED = msg(
    "That work stopped short, perhaps because the bot's computer ran out of memory. Tell whoever hosts the bot."
)


class Limits(NamedTuple):
    seconds: int
    mebibytes: int  # of the whole process


class Failed(Exception):
    """A bug in the work. The message is its traceback."""


async def run(work: Callable[[], T], limits: Limits, report: Report = lambda _: None) -> T:
    """`work` and its result must be small, and able to be pickled: large things go by file.

    It may call `progress`, and speaks the language that is being spoken here.
    """
    worker = _resting.pop() if _resting else await asyncio.to_thread(Worker)
    try:
        outcome = await worker.do(work, limits, report)
    except BaseException as error:
        await worker.stop()
        if not isinstance(error, EOFError | OSError):
            raise
        if worker.resting:  # it had given up waiting, and never began this
            return await run(work, limits, report)
        raise Refusal(STOPPED) from None
    if worker.memory() < LEAN and not _resting:
        worker.resting = True
        _resting.append(worker)
    else:
        await worker.stop()
    if isinstance(outcome, Exception):
        raise outcome
    return outcome  # type: ignore[no-any-return]


def progress(share: float) -> None:
    """For the work to say how far it is. Outside a worker it does nothing."""
    if _to_the_bot:
        _to_the_bot.send(("progress", share))


class Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs,), daemon=True)
        self._process.start()
        theirs.close()
        self.resting = False

    async def do(self, work: Callable[[], Any], limits: Limits, report: Report) -> Any:
        """What the work returned or raised."""
        deadline = time.perf_counter() + STARTING
        self._pipe.send((work, LANGUAGE.get()))
        while True:
            if message := await asyncio.to_thread(self._listen):
                news, value = message
                if news == "done":
                    return value
                if news == "begun":
                    self.resting, deadline = False, time.perf_counter() + limits.seconds
                else:
                    report(value)
            if time.perf_counter() > deadline:
                raise Refusal(
                    msg("That file needs more than the limit of {most} seconds of work.", most=limits.seconds)
                )
            if self.memory() > limits.mebibytes * MIB:
                raise Refusal(
                    msg("That file needs more than the limit of {most} MiB of memory.", most=limits.mebibytes)
                )

    def _listen(self) -> Any:
        return self._pipe.poll(GLANCE) and self._pipe.recv()

    def memory(self) -> int:
        import psutil  # only a bot that is given files needs it

        try:
            return psutil.Process(self._process.pid).memory_info().rss
        except psutil.Error:  # it has ended
            return 0

    async def stop(self) -> None:
        """Windows can't remove the files that it holds until it has gone."""
        self._process.kill()
        await asyncio.to_thread(self._process.join, 5)


_resting: list[Worker] = []  # at most one
_to_the_bot: Any = None


def _serve(pipe: Any) -> None:
    global _to_the_bot
    _to_the_bot = pipe
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the bot, which lets work under way finish
    threading.Thread(target=_end_with_the_bot, daemon=True).start()
    with suppress(EOFError, OSError):
        while pipe.poll(IDLE):
            work, language = pipe.recv()
            pipe.send(("begun", None))
            with speaking(language):
                pipe.send(("done", _outcome(work)))


def _outcome(work: Callable[[], Any]) -> Any:
    try:
        return work()
    except (Refusal, OSError) as error:
        return error
    except MemoryError:
        return Refusal(STOPPED)
    except Exception:
        return Failed(traceback.format_exc())


def _end_with_the_bot() -> None:
    if bot := multiprocessing.parent_process():
        bot.join()
        os._exit(1)
