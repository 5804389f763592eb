"""What a worker runs. It starts with nothing imported, and a file may hold any feature's kind of piece."""

import core.features  # noqa: F401
from core.adventures import files
from core.adventures.format import Adventure


def read(data: bytes) -> Adventure:
    return files.read(data)
