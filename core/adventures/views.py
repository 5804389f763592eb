"""What anyone may know of the ready-made characters."""

from typing import NamedTuple

from core.adventures import cast
from core.adventures.records import ReadyMade
from core.basics.words import Mention
from core.engine.draft import Draft
from core.games.sheet import Stat, describe


class Offer(NamedTuple):
    id: int
    name: str
    label: str
    pitch: str  # the first line of its description
    strengths: list[str]
    taker: Mention | None


def offers(draft: Draft) -> list[Offer]:
    return [_offer(draft, each) for each in cast.whole(draft)]


def _offer(draft: Draft, offered: ReadyMade) -> Offer:
    sheet = offered.character
    pools = _best(sheet.qualities + sheet.talents, 1)
    strengths = [*pools, *_best(sheet.skills, 2), *sheet.competences] or _best(sheet.stats, 3)
    taker = Mention(draft.account(offered.taker)) if offered.taker else None
    return Offer(offered.id, sheet.name, sheet.label, sheet.description.partition("\n")[0], strengths[:3], taker)


def _best(stats: tuple[Stat, ...], most: int) -> list[str]:
    return [describe(stat) for stat in sorted(stats, key=lambda stat: -stat.value)[:most]]
