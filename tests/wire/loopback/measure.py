"""A bounded load on a bot, and what it cost. CPU and memory come from Linux's /proc."""

import asyncio
import gc
import math
import os
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from .reply import NoReply, Reply
from .server import Discord

Action = Callable[[int], Awaitable[Reply]]

# Fields of /proc/<pid>/stat, counted from the one after the process's name.
PARENT, CPU_TICKS, RESIDENT_PAGES = 1, slice(11, 15), 21


class Report(NamedTuple):
    answered: int
    failed: int
    per_second: float
    p50_ms: float  # to final content
    p99_ms: float
    ack_p99_ms: float
    http_calls: float  # this and the CPU times are per interaction sent
    cpu_ms: float
    stand_in_cpu_ms: float
    rss_mb: float


class Usage(NamedTuple):
    cpu_seconds: float
    rss_mb: float


class Outcome(NamedTuple):
    reply: Reply
    lag: float  # how late it was sent, which counts as waiting


async def load(
    discord: Discord,
    action: Action,
    *,
    pids: Sequence[int],
    count: int,
    concurrency: int = 1,
    rate: float | None = None,
    seconds: float = 60,
) -> Report:
    """Run `action(0)` to `action(count - 1)`, `concurrency` at a time or `rate` a second, for `seconds` at most."""
    calls_before, before = len(discord.calls), usage(pids)
    gc.disable()  # the stand-in's own pauses would pass for the bot's
    try:
        began, own_before = time.perf_counter(), time.process_time()
        outcomes = await _drive(action, count, concurrency, rate, seconds)
        elapsed, own_cpu = time.perf_counter() - began, time.process_time() - own_before
        await discord.settle()  # work that follows the reply is part of its cost
    finally:
        gc.enable()
    after, sent = usage(pids), len(outcomes)
    answered = [outcome for outcome in outcomes if outcome]
    acks = [lag + (reply.ack_latency or 0) for reply, lag in answered]
    finals = [lag + (reply.final_latency or reply.ack_latency or 0) for reply, lag in answered]
    return Report(
        answered=len(answered),
        failed=sent - len(answered),
        per_second=len(answered) / elapsed,
        p50_ms=_percentile_ms(finals, 0.5),
        p99_ms=_percentile_ms(finals, 0.99),
        ack_p99_ms=_percentile_ms(acks, 0.99),
        http_calls=(len(discord.calls) - calls_before) / sent,
        cpu_ms=(after.cpu_seconds - before.cpu_seconds) * 1000 / sent,
        stand_in_cpu_ms=own_cpu * 1000 / sent,
        rss_mb=after.rss_mb,
    )


def usage(pids: Sequence[int]) -> Usage:
    """Of these processes and all their descendants, so far."""
    stats = {}
    for path in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError, IndexError):  # the process has just ended
            stats[int(path.parent.name)] = path.read_text().rsplit(")", 1)[1].split()
    family = [pid for pid in pids if pid in stats]
    for parent in family:  # the list grows as children are found
        family += [pid for pid, stat in stats.items() if int(stat[PARENT]) == parent and pid not in family]
    ticks = sum(int(field) for pid in family for field in stats[pid][CPU_TICKS])
    pages = sum(int(stats[pid][RESIDENT_PAGES]) for pid in family)
    return Usage(ticks / os.sysconf("SC_CLK_TCK"), pages * os.sysconf("SC_PAGE_SIZE") / 2**20)


async def _drive(
    action: Action, count: int, concurrency: int, rate: float | None, seconds: float
) -> list[Outcome | None]:
    """An entry for each action sent: None if it went unanswered."""
    outcomes: list[Outcome | None] = []
    slots = asyncio.Semaphore(concurrency)

    async def act(number: int, due: float | None) -> None:
        try:
            reply = await action(number)
            outcomes.append(Outcome(reply, reply.sent_at - due if due else 0))
        except NoReply:
            outcomes.append(None)
        slots.release()

    began = time.perf_counter()
    async with asyncio.TaskGroup() as group:
        for number in range(count):
            due = began + number / rate if rate else None
            if due:
                await asyncio.sleep(due - time.perf_counter())
            else:
                await slots.acquire()
            if time.perf_counter() - began > seconds:
                break
            group.create_task(act(number, due))
    return outcomes


def _percentile_ms(latencies: list[float], share: float) -> float:
    if not latencies:
        return math.nan
    return sorted(latencies)[math.ceil(share * len(latencies)) - 1] * 1000
