"""The files that a library takes. They are read in a worker, which imports only the module of what it runs."""

from collections.abc import Callable

import core.features  # noqa: F401 (a file can hold any feature's pieces)
from core.adventures import files as adventures
from core.adventures.kinds import unfinished
from core.basics import toml
from core.library import download
from core.library.items import KeptAdventure, KeptPiece, Packed, packed
from core.prep.pieces import Piece


def reader_for(filename: str) -> tuple[Callable[[bytes], list[Packed]], int]:
    """With the largest file that it takes."""
    if filename.lower().endswith(".json"):
        return read_download, download.LARGEST_FILE
    return read_written, adventures.LARGEST_FILE


def read_download(data: bytes) -> list[Packed]:
    return download.read(data)


def read_written(data: bytes) -> list[Packed]:
    challenge = Piece.KINDS.get("challenge")
    if challenge and toml.sections(data) & {"approaches", "goal"}:
        piece = toml.read(data, challenge)
        if faults := unfinished(piece):
            raise toml.faulty(*faults[: toml.FAULTS_TOLD])
        return [packed(KeptPiece(piece=piece))]
    return [packed(KeptAdventure(adventure=adventures.read(data)))]
