"""What a worker runs. It starts with nothing imported, and a file may hold any feature's kind of piece."""

import core.features  # noqa: F401
from core.adventures import files
from core.adventures.format import Adventure
from core.basics.refusal import Refusal
from core.basics.words import Words, msg


def read(data: bytes) -> Adventure:
    return files.read(data)


def write(adventure: Adventure) -> tuple[bytes, Words]:
    """With what would be said against the file, if anything. A change of rules can leave prep unplayable."""
    data = files.write(adventure)
    if len(data) > files.LARGEST_FILE:
        return data, msg(
            "It is over the limit of {most:,} bytes. Split it into several files.", most=files.LARGEST_FILE
        )
    try:
        files.read(data)
    except Refusal as refusal:
        return data, refusal.message
    return data, ""
