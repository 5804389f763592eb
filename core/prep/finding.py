"""What is in prep. These read it for anyone, so the caller answers for who is shown it."""

from typing import TypeVar

from core.basics.text import matching
from core.engine.draft import Draft
from core.prep.pieces import Piece
from core.prep.records import Prep

P = TypeVar("P", bound=Piece)


def in_order(draft: Draft) -> list[Prep]:
    return sorted(draft.all(Prep).values(), key=lambda prep: (prep.place, -prep.id))


def of_kind(draft: Draft, kind: type[P]) -> list[tuple[Prep, P]]:
    return [(prep, prep.piece) for prep in in_order(draft) if isinstance(prep.piece, kind)]


def called(draft: Draft, kind: type[P], name: str) -> tuple[Prep, P] | None:
    return next(iter(matching(name, ((piece.name, (prep, piece)) for prep, piece in of_kind(draft, kind)))), None)
