"""What adventures need to know of each kind of piece. A feature above registers its own."""

from collections.abc import Iterator, Sequence
from functools import singledispatch
from typing import Literal, NamedTuple

from core.basics import text
from core.basics.toml import Place
from core.basics.words import Words
from core.games.rating import Rating
from core.games.tasc.hand import SKILL
from core.games.ways import several
from core.prep.pieces import Piece
from core.prep.sheets import SheetPiece
from core.prep.tasks import TaskPiece


class Reference(NamedTuple):
    """A name in a piece, which something else must answer to."""

    place: Place
    to: Literal["creature", "sheet", "stat", "situation"]
    name: str
    rating: Rating | None = None  # what the stat is rolled as
    owners: tuple[str, ...] = ()  # whose stat it is. With none, it is a player's
    optional: bool = False  # it plays without

    @property
    def parts(self) -> list["Reference"]:
        """A TASC roll may name several skills, for its player to pick from."""
        return [self._replace(name=name) for name in several(self.name)] if self.rating is SKILL else [self]


@singledispatch
def references(piece: Piece, place: Place, game: str) -> Iterator[Reference]:
    return iter(())


@singledispatch
def unfinished(piece: Piece) -> Sequence[Words]:
    """What prep lets a draft lack, and a file may not."""
    return ()


@singledispatch
def pinned(piece: Piece, game: str) -> Piece:
    """So that it plays in the game it was written for, in a campaign of another."""
    return piece


def stat(place: Place, typed: str | None, rating: Rating, owners: tuple[str, ...] = ()) -> Iterator[Reference]:
    if typed and text.number(typed) is None:
        yield Reference(place, "stat", typed, rating, owners)


@references.register
def _of_a_task(piece: TaskPiece, place: Place, game: str) -> Iterator[Reference]:
    who = tuple(several(piece.who))
    yield from (Reference(place.field("who"), "sheet", name) for name in who)
    if piece.against:
        yield Reference(place.field("against"), "sheet", piece.against)
    for term, rating in piece.terms_in(game).RATINGS.items():
        yield from stat(place.field(term), piece.given.get(term), rating, who)
        theirs = f"against_{term}"
        yield from stat(place.field(theirs), piece.given.get(theirs), rating, (piece.against,))
    if tag := piece.given.get("situation"):
        yield Reference(place.field("situation"), "situation", tag)


@pinned.register
def _a_task(piece: TaskPiece, game: str) -> Piece:
    return piece.retyped(game=piece.terms_in(game).system)


@pinned.register
def _a_sheet(piece: SheetPiece, game: str) -> Piece:
    return piece.in_game(game)
