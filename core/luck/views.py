"""The dice themselves, as anyone at the table may see them."""

from typing import NamedTuple

from core.basics.dice import Seal
from core.engine.archive import Seals
from core.engine.draft import Draft
from core.luck.statistics import Luck, luck
from core.objects.records import Object
from core.objects.tally import Tally


class LuckView(NamedTuple):
    name: str  # of the object, or empty for the whole table
    luck: Luck
    secret: bool


class SealView(NamedTuple):
    seal: Seal
    has_audit: bool  # an earlier seed has been revealed


def luck_view(draft: Draft, obj: Object | None) -> LuckView:
    """Secret rolls are in no tally until they are revealed."""
    tallies = draft.all(Tally)
    if obj is None:
        return LuckView("", luck(tallies.values()), secret=False)
    return LuckView(obj.label, luck([tallies[obj.id]] if obj.id in tallies else []), obj.hidden)


def seal_view(draft: Draft) -> SealView:
    seal, *earlier = draft.ask(Seals())
    return SealView(seal, bool(earlier))
