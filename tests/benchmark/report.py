"""Figures go to stdout as Markdown, and progress to stderr."""

import os
import platform
import re
import sqlite3
import sys
from importlib.metadata import version
from pathlib import Path


def machine():
    model = re.search(r"model name\s*: (.+)", Path("/proc/cpuinfo").read_text())
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    return (
        f"Measured on {len(os.sched_getaffinity(0))} cores of {model[1] if model else platform.machine()} with "
        f"{memory:.0f} GiB, under {platform.system()}, Python {platform.python_version()}, SQLite "
        f"{sqlite3.sqlite_version} and discord.py {version('discord.py')}. The stand-in for Discord shares those "
        f"cores. The load average at the start was {os.getloadavg()[0]:.1f}."
    )


def section(title, method, header, rows, *notes):
    lines = [header, ["---", *["---:"] * (len(header) - 1)], *rows]
    table = "\n".join(f"| {' | '.join(map(_cell, line))} |" for line in lines)
    print("", f"## {title}", "", method, "", "\n\n".join([table, *notes]), sep="\n", flush=True)


def size(count):
    return f"{count / 1e6:.1f} MB" if count >= 1e6 else f"{count / 1e3:.0f} kB"


def progress(text):
    print(f"[{text}]", file=sys.stderr, flush=True)


def _cell(value):
    if isinstance(value, str):
        return value
    return f"{value:,.{0 if isinstance(value, int) or value >= 100 else 1 if value >= 10 else 2}f}"
