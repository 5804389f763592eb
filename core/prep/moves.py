"""Keeping pieces for later, and changing the list. Only the GM may."""

from collections.abc import Sequence

from core.basics import limits
from core.basics.refusal import Refusal
from core.basics.secrecy import GM
from core.basics.words import first_few, msg
from core.engine.draft import Draft
from core.engine.stale import require_version
from core.prep.events import Prepared, PreparedMany, PrepEdited, PrepMoved, PrepRemoved
from core.prep.finding import called, in_order
from core.prep.pieces import Piece
from core.prep.records import Prep


def add(draft: Draft, piece: Piece) -> Prep:
    """At the end of the list. One that stays takes the place of its namesake, if the GM agrees."""
    draft.require_gm()
    if (namesake := _namesake(draft, piece)) and namesake.piece != piece:
        draft.confirm(msg("Your prep already has “{name}”.", name=namesake.piece.name), msg("Replace it"))
    prep = _keep(draft, piece)
    draft.tell(Prepared(what=piece.shown_name), audience=GM)
    return prep


def add_all(draft: Draft, pieces: Sequence[Piece]) -> list[Prep]:
    """In their order, with one question and one line of history."""
    draft.require_gm()
    clashes = [piece.name for piece in pieces if (old := _namesake(draft, piece)) and old.piece != piece]
    if clashes:
        draft.confirm(msg("Your prep already has these: {names}.", names=first_few(clashes)), msg("Replace them"))
    kept = [_keep(draft, piece) for piece in pieces]
    if kept:
        draft.tell(PreparedMany(count=len(kept)), audience=GM)
    return kept


def held(draft: Draft, id: int, version: int | None = None) -> Prep:
    """One that is still in the list and, with a version, as the GM last saw it."""
    draft.require_gm()
    prep = draft.all(Prep).get(id)
    if prep is None:
        raise Refusal(msg("That is no longer in your prep: it was played or removed. /prep shows what is left."))
    if version is not None:
        require_version(prep, version)
    return prep


def being_edited(draft: Draft, id: int, version: int) -> Prep:
    """For a form that was opened on this version. What was typed is not thrown away if there is a later one."""
    prep = held(draft, id)
    if prep.version != version:
        warning = msg("“{name}” has changed since you opened that form.", name=prep.piece.name)
        draft.confirm(warning, msg("Keep what I typed"))
    return prep


def change(draft: Draft, prep: Prep, piece: Piece) -> Prep:
    draft.require_gm()
    if piece == prep.piece:
        return prep
    if (namesake := _namesake(draft, piece)) and namesake.id != prep.id:
        raise Refusal(msg("Your prep already has “{name}”. Pick another name.", name=namesake.piece.name))
    piece.check(draft.campaign.system, draft.rules)
    draft.tell(PrepEdited(what=piece.shown_name), audience=GM)
    return draft.put(prep.but(piece=piece))


def remove(draft: Draft, prep: Prep) -> None:
    draft.require_gm()
    draft.put(prep.but(gone=True))
    draft.tell(PrepRemoved(what=prep.piece.shown_name), audience=GM)


def use_up(draft: Draft, prep: Prep) -> None:
    """It is being played. History tells that as it would if nothing had been prepared."""
    draft.require_gm()
    if not prep.piece.STAYS:
        draft.put(prep.but(used=True, gone=True))
    elif not prep.used:
        draft.put(prep.but(used=True))


def move(draft: Draft, prep: Prep, after: Prep | None) -> Prep:
    """With nothing to follow, to the top. One that has been played comes up again."""
    draft.require_gm()
    if after is prep:
        return prep
    others = [each for each in in_order(draft) if each.id != prep.id]
    index = others.index(after) + 1 if after else 0
    place = _between(others, index)
    if place is None:
        others = [draft.put(each.but(place=number)) for number, each in enumerate(others, 1)]
        place = index + 0.5
    draft.tell(PrepMoved(what=prep.piece.shown_name), audience=GM)
    return draft.put(prep.but(place=place, used=False))


def _between(others: list[Prep], index: int) -> float | None:
    """None if there is no room left before this one of them."""
    places = [each.place for each in others] or [0]
    low = places[index - 1] if index else places[0] - 2
    high = places[index] if index < len(places) else places[-1] + 2
    middle = low / 2 + high / 2
    return middle if low < middle < high else None


def _namesake(draft: Draft, piece: Piece) -> Prep | None:
    found = called(draft, type(piece), piece.name) if piece.STAYS else None
    return found[0] if found else None


def _keep(draft: Draft, piece: Piece) -> Prep:
    piece.check(draft.campaign.system, draft.rules)
    if namesake := _namesake(draft, piece):
        return draft.put(namesake.but(piece=piece))
    kept = draft.all(Prep).values()
    if len(kept) >= limits.PREP:
        raise Refusal(msg("Prep holds at most {most} items. Play or remove some in /prep first.", most=limits.PREP))
    last = max((prep.place for prep in kept), default=0)
    return draft.put(Prep(id=draft.next_id(Prep, secret=True), piece=piece, place=last + 1))
