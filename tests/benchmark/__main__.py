"""python -m tests.benchmark [part ...]"""

import argparse
import asyncio
import time
from functools import partial

from tests.benchmark import battle, cli, commands, editor, loading, memory, odds, roll, stalls, taps, uploads
from tests.benchmark.report import machine, progress

MODULES = (roll, battle, taps, commands, editor, loading, memory, stalls, uploads, odds, cli)
PARTS = {part.__name__.rpartition(".")[2]: part.run for part in MODULES}


def main():
    parser = argparse.ArgumentParser("python -m tests.benchmark", description="Prints its figures as Markdown.")
    parser.add_argument("parts", nargs="*", metavar="part", help=f"any of {', '.join(PARTS)}; all if left out")
    parser.add_argument("--postgres", metavar="URL", help="a scratch database for `roll`, which leaves its rows there")
    options = parser.parse_args()
    if unknown := [name for name in options.parts if name not in PARTS]:
        parser.error(f"there is no part called {unknown[0]}; choose from {', '.join(PARTS)}")
    parts = PARTS | {"roll": partial(roll.run, options.postgres)}
    print(machine())
    for name in options.parts or parts:
        began = time.perf_counter()
        asyncio.run(parts[name]())
        progress(f"{name} took {time.perf_counter() - began:.0f} s")


if __name__ == "__main__":
    main()
