"""What the caller is shown of their own library, and the table of points that wait."""

from collections import Counter
from typing import NamedTuple

from core.basics.words import Listed, Mention
from core.engine.draft import Draft
from core.library import finding
from core.library.finding import Entry
from core.library.items import Item, KeptAdventure, KeptPiece
from core.library.records import BroughtPoints, points_in_words
from core.objects.finding import by_id
from core.objects.players import active
from core.prep.sheets import Character, Creature

PAGE = 8


class Shown(NamedTuple):
    entry: Entry
    item: Item | None  # None if it is damaged, or an adventure, which is too large to open for a list


class Sort(NamedTuple):
    example: Shown
    items: int


class LibraryView(NamedTuple):
    shown: list[Shown]
    sort: str  # the only one shown, if any
    page: int
    pages: int
    sorts: list[Sort]  # to choose among, once there is more than a page
    items: int
    size: int
    own: tuple[int, str] | None  # the id and name of the character that the caller plays here
    in_campaign: bool


class ItemView(NamedTuple):
    entry: Entry
    item: Item | None
    in_campaign: bool
    may_bring: bool
    may_prepare: bool


class BroughtView(NamedTuple):
    id: int
    version: int
    name: str
    points: Listed
    state: str
    gm: Mention


def library_view(draft: Draft, sort: str, page: int) -> LibraryView:
    """Only this page's items are opened, and the smallest of each sort, which lends it its name."""
    everything = finding.entries(draft)
    counts = Counter(entry.sort for entry in everything)
    sort = sort if sort in counts else ""
    wanted = [entry for entry in everything if sort in ("", entry.sort)]
    last = max(0, len(wanted) - 1) // PAGE
    page = max(0, min(page, last))
    here = wanted[page * PAGE : (page + 1) * PAGE]
    smallest = {entry.sort: entry for entry in sorted(everything, key=lambda entry: -entry.size)}
    examples = [smallest[each] for each in counts] if len(counts) > 1 and (sort or last) else []
    items = finding.opened(draft, (entry.id for entry in (*here, *examples) if entry.sort != KeptAdventure.KIND))
    own = active(draft, draft.me)
    return LibraryView(
        [Shown(entry, items.get(entry.id)) for entry in here],
        sort,
        page,
        last + 1,
        [Sort(Shown(entry, items.get(entry.id)), counts[entry.sort]) for entry in examples],
        len(everything),
        sum(entry.size for entry in everything),
        (own.id, own.name) if own and own.controller == draft.me else None,
        draft.in_campaign,
    )


def item_view(draft: Draft, id: int) -> ItemView:
    entry, item = finding.entry_by_id(draft, id), finding.opened(draft, [id]).get(id)
    piece = item.piece if isinstance(item, KeptPiece) else None
    is_gm = draft.in_campaign and draft.is_gm
    may_bring = (draft.in_campaign and isinstance(piece, Character)) or (is_gm and isinstance(piece, Creature))
    return ItemView(entry, item, draft.in_campaign, may_bring, may_prepare=is_gm and item is not None)


def brought_view(draft: Draft, brought: BroughtPoints) -> BroughtView:
    obj, points = by_id(draft, brought.id), points_in_words(brought.karma, brought.fortune)
    gm = Mention(draft.account(draft.campaign.gm))
    return BroughtView(brought.id, brought.version, obj.label, points, brought.state, gm)
