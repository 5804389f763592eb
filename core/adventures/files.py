"""Adventure files."""

from core.adventures.format import Adventure
from core.basics import toml

LARGEST_FILE = 500_000


def read(data: bytes) -> Adventure:
    return toml.read(data, Adventure)
