import asyncio
import os
import time
from functools import partial

import psutil
import pytest

from bot.jobs import worker
from core.basics.refusal import Refusal

ROOMY = worker.Limits(seconds=30, mebibytes=200)


@pytest.mark.parametrize(
    ("work", "limits", "cause"),
    [
        (partial(time.sleep, 60), ROOMY._replace(seconds=0), "limit of 0 seconds"),
        (partial(sorted, range(20_000_000)), ROOMY, "limit of 200 MiB"),
        (partial(os._exit, 1), ROOMY, "stopped short"),
    ],
    ids=["time", "memory", "crash"],
)
async def test_work_past_a_limit_is_ended_and_the_next_is_unharmed(work, limits, cause):
    pid = await worker.run(os.getpid, ROOMY)
    with pytest.raises(Refusal, match=cause):
        await worker.run(work, limits)
    assert await worker.run(os.getpid, ROOMY) not in (pid, os.getpid())
    assert not psutil.pid_exists(pid)


async def test_a_cancelled_job_ends_its_worker():
    pid = await worker.run(os.getpid, ROOMY)
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(worker.run(partial(time.sleep, 60), ROOMY), 0.1)
    await worker.run(os.getpid, ROOMY)
    assert not psutil.pid_exists(pid)


async def test_a_worker_that_ended_while_it_rested_is_replaced():
    pid = await worker.run(os.getpid, ROOMY)
    psutil.Process(pid).kill()
    assert await worker.run(os.getpid, ROOMY) != pid


async def test_progress_is_passed_on_and_a_bug_is_not_blamed_on_the_file():
    heard = []
    await worker.run(partial(worker.progress, 0.5), ROOMY, heard.append)
    assert heard == [0.5]
    with pytest.raises(worker.Failed, match="ZeroDivisionError"):
        await worker.run(partial(divmod, 1, 0), ROOMY)
