"""The book of situations as the caller may see it."""

from typing import NamedTuple

from core.basics.secrecy import TABLE
from core.engine.draft import Draft
from core.games.situations import Situation, stacked
from core.situations.book import Entry, book, mark_of
from core.situations.events import Where
from core.situations.places import Place, places, require_situations


class Lying(NamedTuple):
    """A situation where it lies."""

    mark: str
    situation: Situation


class Spot(NamedTuple):
    key: str
    where: Where
    is_task: bool
    secret: bool
    lying: tuple[Lying, ...]

    def namesake(self, situation: Situation) -> Lying | None:
        return next((each for each in self.lying if each.situation.is_called(situation.name)), None)


class Item(NamedTuple):
    key: str
    situation: Situation
    own: bool  # it is in the GM's prep


class BookView(NamedTuple):
    for_gm: bool
    items: tuple[Item, ...]
    spots: tuple[Spot, ...]
    aim: Spot  # where a situation is dropped with one pick


class PageView(NamedTuple):
    for_gm: bool
    item: Item
    notes: str
    spots: tuple[Spot, ...]
    aim: Spot


def book_view(draft: Draft, aim: str) -> BookView:
    """A player's has only what is in force."""
    spots = _spots(draft)
    lying = {each for place in places(draft) for each in place.readable}
    items = (_item(entry) for entry in book(draft) if draft.is_gm or entry.situation in lying)
    return BookView(draft.is_gm, tuple(items), spots, _aimed_at(spots, aim))


def page_view(draft: Draft, entry: Entry, aim: str) -> PageView:
    spots, notes = _spots(draft), entry.prep.piece.notes if entry.prep else ""
    return PageView(draft.is_gm, _item(entry), notes, spots, _aimed_at(spots, aim))


def in_force(draft: Draft) -> tuple[Situation, ...]:
    """Anywhere that the caller can see."""
    return stacked(*(place.readable for place in places(draft)))


def _item(entry: Entry) -> Item:
    return Item(entry.key, entry.situation, own=entry.prep is not None)


def _spots(draft: Draft) -> tuple[Spot, ...]:
    require_situations(draft)
    return tuple(map(_spot, places(draft)))


def _spot(place: Place) -> Spot:
    lying = tuple(Lying(mark_of(each), each) for each in place.situations)
    return Spot(place.key, place.where, place.is_task, place.audience != TABLE, lying)


def _aimed_at(spots: tuple[Spot, ...], key: str) -> Spot:
    """The whole scene, once the place that was meant is over."""
    return next((spot for spot in spots if spot.key == key), spots[0])
