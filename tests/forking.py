"""`tablekeeper` in a process of its own, forked from one that has already imported it.

Importing is most of what a start costs. The tests of starting itself, in tests/hosting, run the installed command.
"""

import asyncio
import multiprocessing
import os
import signal
import sys
from pathlib import Path

TABLEKEEPER = str(Path(sys.executable).with_name("tablekeeper"))
# Only what a first start imports anyway, so that a test can still see what the bot leaves unloaded.
IMPORTED = ["bot.cli", "bot.hosting.serving", "bot.hosting.starting", "alembic.command", "uvloop", __name__]


async def start(*argv, env, cwd, stdout, **others):
    """As `asyncio.create_subprocess_exec`, which any other command is left to."""
    if argv != (TABLEKEEPER,) or sys.platform != "linux":  # elsewhere, system libraries may not survive a fork
        return await asyncio.create_subprocess_exec(*argv, env=env, cwd=cwd, stdout=stdout, **others)
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(IMPORTED)
    process = context.Process(target=_run, args=(env, cwd or Path.cwd(), stdout.name if stdout else os.devnull))
    await asyncio.to_thread(process.start)
    return Forked(process)


class Forked:
    def __init__(self, process):
        self._process, self.pid = process, process.pid

    @property
    def returncode(self):
        return self._process.exitcode

    async def wait(self):
        while self.returncode is None:  # noqa: ASYNC110 (the state belongs to another process)
            await asyncio.sleep(0.01)
        return self.returncode

    def send_signal(self, signum):
        os.kill(self.pid, signum)

    def terminate(self):
        self.send_signal(signal.SIGTERM)


def _run(env, cwd, log):
    from bot.cli import app

    os.setsid()
    signal.signal(signal.SIGHUP, signal.SIG_DFL)  # even if the tests run under nohup
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    with Path(log).open("a") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)
    app([], prog_name="tablekeeper")
