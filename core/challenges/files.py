"""The challenge file format, and the challenges that ship in it."""

from functools import cache
from importlib.resources import files

from core.basics import toml
from core.basics.text import matching
from core.basics.words import Message, listed, msg
from core.challenges.checks import require_sound
from core.challenges.plans import Plan

LARGEST_FILE = 100_000


def read(data: bytes) -> Plan:
    plan = toml.read(data, Plan)
    if not plan.approaches:
        raise toml.faulty(msg("approaches: add at least one [[approaches]] section"))
    return require_sound(plan)


@cache
def shipped() -> list[Plan]:
    folder = files("core.challenges") / "shipped"
    return [read(path.read_bytes()) for path in sorted(folder.iterdir(), key=str) if path.name.endswith(".toml")]


def shipped_named(name: str) -> Plan | None:
    return next(iter(matching(name, ((plan.name, plan) for plan in shipped()))), None)


def ways_to_start() -> Message:
    titles = listed(plan.name for plan in shipped())
    return msg("Pick one of these: {names}. Or attach a file, or write one with /challenge create.", names=titles)
