"""Timers for housekeeping."""

import asyncio
from collections.abc import Callable
from contextvars import Context


def later(seconds: float, chore: Callable[[], object]) -> asyncio.TimerHandle:
    """A plain timer would belong to the interaction that set it: it would speak that person's language, and the demo,
    which shows a move once all that it started has ended, would wait for it."""
    return Context().run(asyncio.get_running_loop().call_later, seconds, chore)
