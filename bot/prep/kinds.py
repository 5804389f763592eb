"""How a feature tells /prep about its kind of piece."""

from collections.abc import Callable, Sequence
from functools import singledispatch
from typing import NamedTuple

from bot.chat.card import Button, Reply
from core.basics.hooks import Gather
from core.basics.words import Words
from core.engine.draft import Draft
from core.prep.pieces import Piece
from core.prep.records import Prep


class Summary(NamedTuple):
    """A piece in words, for its owner. The name and the notes are shown by whoever asks."""

    icon: str  # one emoji for the kind
    kind: Words  # such as "Task"
    brief: str = ""  # one short line of markdown, for lists
    lines: Sequence[str] = ()  # markdown for its own page, in place of `brief`. At most 2,500 characters in all


class Adder(NamedTuple):
    """An entry in /prep's Add menu."""

    key: str
    label: Words
    detail: Words
    open: Callable[[Draft], Reply]  # a form or a private card, which ends in `core.prep.moves.add`
    order: int = 50


@singledispatch
def summary(piece: Piece) -> Summary:
    """It needs no campaign, so that a library can show it too."""
    raise TypeError(f"a {piece.KIND} needs a @summary.register")


@singledispatch
def remarks(piece: Piece, draft: Draft) -> list[str]:
    """Lines of markdown for its page, on how it stands to this campaign, such as names that mean nobody yet."""
    return []


@singledispatch
def play_now(piece: Piece, draft: Draft) -> Reply:
    """Makes the move, and gives its cards. The caller is the GM, and /prep takes the piece off the list.

    A kind that stays may answer with a form or a private card instead, to ask where it goes.
    """
    raise TypeError(f"a {piece.KIND} needs a @play_now.register")


@singledispatch
def editor(piece: Piece, draft: Draft, prep: Prep) -> Reply:
    """A form or a private card, which ends in `core.prep.moves.held` and `change`. /prep edits the notes itself."""
    raise TypeError(f"a {piece.KIND} needs an @editor.register")


ADDERS = Gather[[Draft], Adder]()
ITEM_BUTTONS = Gather[[Draft, Prep], Button]()  # more for one item's page, such as keeping it in a library
LIST_BUTTONS = Gather[[Draft], Button]()  # more for the foot of the list, such as downloading it
