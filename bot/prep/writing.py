"""What every form that writes a piece ends in."""

from typing import TypeVar

from bot.chat.card import Card, Place
from bot.prep.showing import item_card, kept
from core.basics.refusal import Refusal
from core.basics.words import msg
from core.engine.draft import Draft
from core.prep import moves
from core.prep.pieces import Piece

P = TypeVar("P", bound=Piece)


def piece_in(draft: Draft, id: int, kind: type[P]) -> P:
    piece = moves.held(draft, id).piece
    if not isinstance(piece, kind):
        raise Refusal(msg("I don't recognise that control. Run the command again for a fresh card."))
    return piece


def written(draft: Draft, id: int, version: int, piece: Piece) -> Card:
    """With no id, it is a new one."""
    if not id:
        return kept(draft, moves.add(draft, piece))
    moves.change(draft, moves.being_edited(draft, id, version), piece)
    return item_card(draft, id).at(Place.REFRESH)
