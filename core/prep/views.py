"""Prep as the GM is shown it. Nobody else is shown anything, not even that there is none."""

from typing import NamedTuple

from core.basics import text
from core.basics.refusal import Refusal
from core.basics.words import msg
from core.engine import names
from core.engine.archive import Shelved
from core.engine.draft import Draft
from core.prep.finding import in_order
from core.prep.moves import held
from core.prep.pieces import Piece
from core.prep.records import Prep
from core.prep.sheets import SheetPiece

MOST_PLAYED = 20


class Item(NamedTuple):
    id: int
    version: int
    piece: Piece
    number: int | None  # its turn among those to come. None if it is only at hand
    movable: bool


def items(draft: Draft) -> list[Item]:
    """Those to come, in the GM's order. Then those at hand: sheets, and what has been played and stays."""
    draft.require_gm()
    kept = in_order(draft)
    to_come = [_item(prep, number) for number, prep in enumerate(filter(_is_to_come, kept), 1)]
    return [*to_come, *(_item(prep, None) for prep in kept if not _is_to_come(prep))]


def up_next(draft: Draft) -> Item | None:
    draft.require_gm()
    return next((_item(prep, 1) for prep in in_order(draft) if _is_to_come(prep)), None)


def played_with_notes(draft: Draft) -> list[Piece]:
    """The latest first."""
    draft.require_gm()
    at_hand = [prep for prep in in_order(draft) if prep.used and prep.piece.notes]
    played = [*at_hand, *draft.ask(Shelved(Prep, "played", most=MOST_PLAYED))]
    return [prep.piece for prep in sorted(played, key=lambda prep: -prep.version)[:MOST_PLAYED]]


def named(draft: Draft, typed: str) -> Prep:
    """By its name or, as a suggestion gives it, its id."""
    listed = items(draft)
    if (id := text.number(typed)) is not None and id < 0:
        return held(draft, id)
    if not listed:
        raise Refusal(msg("Your prep is empty. Add to it with /prep."))
    missing = msg("Your prep has nothing called “{name}”.", name=names.quoted(typed))
    known = [(name, each.id) for each in listed for name in dict.fromkeys([each.piece.name, each.piece.shown_name])]
    return held(draft, names.pick(missing, typed, known, msg("See /prep.")))


def _is_to_come(prep: Prep) -> bool:
    return not (prep.used or isinstance(prep.piece, SheetPiece))


def _item(prep: Prep, number: int | None) -> Item:
    return Item(prep.id, prep.version, prep.piece, number, movable=not isinstance(prep.piece, SheetPiece))
