"""Questions about a campaign's past.

The past is too large to hold in memory and the core may not read it. So a move that needs some raises `Unread`;
the keeper fetches the answer and runs the move again from the start.
"""

from dataclasses import dataclass
from typing import Generic, TypeVar

from core.basics.dice import Seal
from core.engine.record import Record, Shelf

A = TypeVar("A")
R = TypeVar("R", bound=Record)


class Question(Generic[A]):
    """Its answer is an `A`."""


class Unread(Exception):
    def __init__(self, question: Question[A]) -> None:
        self.question = question


@dataclass(frozen=True)
class Personal(Question[A]):
    """About an account and no campaign, so it is answered outside one too."""

    account: int


@dataclass(frozen=True)
class ById(Question[list[Record]]):
    kind: type[Record]
    ids: tuple[int, ...]


@dataclass(frozen=True)
class Seals(Question[list[Seal]]):
    """The seal in force, then the one before it if there is one."""


@dataclass(frozen=True)
class Shelved(Question[list[R]]):
    """Every record on a shelf, newest first; or only those that hold `value` at `path`."""

    kind: type[R]
    shelf: Shelf
    path: tuple[str, ...] = ()
    value: int = 0
    most: int | None = None
