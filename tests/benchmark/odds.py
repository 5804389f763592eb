"""The CPU that the hardest odds take before anything is cached."""

import asyncio
import sys
from statistics import median

from tests.benchmark.report import section
from tests.benchmark.running import ROOT

PROCESSES = 3
PROGRAM = """
import time
from core.games.lucky7.odds import odds
from core.games.tasc.pool import Pool
from tests.benchmark import how
began = time.process_time()
{}
print(time.process_time() - began)
"""
CASES = {
    "Lucky 7, five dice, needing 16": "odds(5, 16)",
    "Lucky 7, five dice, needing 150 (difficulty 100 with every penalty)": "odds(5, 150)",
    "TASC, 20d20, with the joint chances": "pool = Pool(20, 20, 14, 6); pool.odds(1); pool.joint()",
    "TASC, 20d100, overlapping, with the joint chances": "pool = Pool(20, 100, 41, 61); pool.odds(1); pool.joint()",
    "TASC, 20d100, each of 99 ways to split a skill": (
        "pool = Pool(20, 100, 100, 100); [pool.lowered(split).odds(1) for split in pool.splits(99)]"
    ),
    "How?, 4d10, the usual four skills and their ways": "how.ask(how.USUAL)",
    "How?, 20d20, six skills and their ways": "how.ask(how.LARGE)",
    "How?, the same against an opponent": "how.ask(how.LARGE, opposed=True)",
    "How?, 20d100 against an opponent, 100 skills with 75 ways each": "how.ask(how.LARGEST, opposed=True)",
}


async def run():
    section(
        "Exact odds, the first time",
        f"Each is the median of {PROCESSES} fresh processes, without their imports.",
        ["Terms", "CPU, ms"],
        [[name, median([await _cpu_ms(code) for _ in range(PROCESSES)])] for name, code in CASES.items()],
    )


async def _cpu_ms(code):
    argv = sys.executable, "-c", PROGRAM.format(code)
    process = await asyncio.create_subprocess_exec(*argv, cwd=ROOT, stdout=asyncio.subprocess.PIPE)
    return float((await process.communicate())[0]) * 1000
