"""Reading the caller's own library. Other processes may change it, so it is asked for afresh by every move."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from core.adventures.format import Adventure
from core.basics.refusal import Refusal
from core.basics.text import fold, matching
from core.basics.words import msg
from core.engine.archive import Personal
from core.engine.draft import Draft
from core.library.items import Item, KeptAdventure

GONE = msg("That is no longer in your library: it was removed or replaced. /library shows what is there.")
DAMAGED = msg("That item is damaged, and can't be used. Remove it in /library.")


class Entry(NamedTuple):
    id: int
    sort: str
    name: str
    size: int  # in bytes


class Library(NamedTuple):
    account: int
    changes: int  # how many there have been
    entries: tuple[Entry, ...]


@dataclass(frozen=True)
class Contents(Personal[Library]):
    pass


@dataclass(frozen=True)
class Opened(Personal[dict[int, Item | None]]):
    """Those of these that are there. One that is damaged is None."""

    ids: tuple[int, ...]


def library(draft: Draft) -> Library:
    return draft.ask(Contents(_owner(draft)))


def entries(draft: Draft, sort: str = "") -> list[Entry]:
    """By sort, and then by name."""
    found = (entry for entry in library(draft).entries if sort in ("", entry.sort))
    return sorted(found, key=lambda entry: (entry.sort, fold(entry.name), entry.id))


def entry_by_id(draft: Draft, id: int) -> Entry:
    for entry in library(draft).entries:
        if entry.id == id:
            return entry
    raise Refusal(GONE)


def opened(draft: Draft, ids: Iterable[int]) -> dict[int, Item | None]:
    wanted = tuple(id for id in ids if 0 <= id < 2**63)
    return draft.ask(Opened(_owner(draft), wanted)) if wanted else {}


def item_by_id(draft: Draft, id: int) -> Item:
    found = opened(draft, [id])
    item = found.get(id)
    if item is None:
        raise Refusal(DAMAGED if found else GONE)
    return item


def adventure_by_id(draft: Draft, id: int) -> Adventure:
    item = item_by_id(draft, id)
    if not isinstance(item, KeptAdventure):
        raise Refusal(msg("That isn't an adventure."))
    return item.adventure


def adventure_names(draft: Draft) -> list[str]:
    return [entry.name for entry in entries(draft, KeptAdventure.KIND)]


def adventure_called(draft: Draft, name: str) -> Adventure | None:
    found = matching(name, ((entry.name, entry) for entry in entries(draft, KeptAdventure.KIND)))
    return adventure_by_id(draft, found[0].id) if found else None


def _owner(draft: Draft) -> int:
    return draft.account(draft.me) or 0
