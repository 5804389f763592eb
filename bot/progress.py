"""Telling whoever waits at the command line that a long job is still going."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

Watch = Callable[[str], None]  # is told, often, what a job is doing


@contextmanager
def progress() -> Iterator[Watch]:
    """A job that ends within a second shows nothing. A terminal has one line rewritten, and a log gets a few."""
    terminal, began, width = sys.stderr.isatty(), time.monotonic(), 0
    due = began + 1

    def show(doing: str) -> None:
        nonlocal due, width
        if (now := time.monotonic()) >= due:
            line = f"{doing} ({now - began:.0f} s)"
            due, width = now + (0.2 if terminal else 5), max(width, len(line))
            print(line.ljust(width), end="\r" if terminal else "\n", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if terminal and width:
            print(" " * width, end="\r", file=sys.stderr, flush=True)
