"""The dice themselves, as anyone at the table may see them."""

from typing import NamedTuple

from core.basics.dice import Seal
from core.engine.archive import Seals, Shelved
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
    if obj is None:
        tallies = [*draft.all(Tally).values(), *draft.ask(Shelved(Tally, "past tallies"))]
        return LuckView("", luck(tallies), secret=False)
    return LuckView(obj.label, luck(draft.many(Tally, [obj.id])), obj.hidden)


def seal_view(draft: Draft) -> SealView:
    seal, *earlier = draft.ask(Seals())
    return SealView(seal, bool(earlier))
