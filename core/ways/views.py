"""The list of ways. Everyone sees the same, and the GM can change it."""

from typing import NamedTuple

from core.engine.draft import Draft
from core.games.effects import Effect
from core.games.general_ways import GENERAL
from core.games.ways import Way
from core.ways.finding import Known, effects_naming, known_ways


class WayView(NamedTuple):
    key: int
    way: Way
    named_by: tuple[Effect, ...]  # those on the table's list of effects that it unlocks too
    may_change: bool


class WaysView(NamedTuple):
    ways: list[WayView]
    may_change: bool
    has_general: bool
    has_dropped: bool


def ways_view(draft: Draft) -> WaysView:
    dropped = set(draft.campaign.dropped_ways)
    ways = [way_view(draft, each) for each in known_ways(draft)]
    return WaysView(ways, draft.is_gm, has_general=bool(GENERAL.keys() - dropped), has_dropped=bool(dropped))


def way_view(draft: Draft, known: Known) -> WayView:
    named_by = tuple(record.effect for record in effects_naming(draft, known.way))
    return WayView(known.key, _without_english_twins(draft, known.way), named_by, draft.is_gm)


def _without_english_twins(draft: Draft, way: Way) -> Way:
    """A general way holds each skill in English as well as in the table's language. It is shown once."""
    translated = draft.language.catalogue.gettext
    twins = {skill for skill in way.skills if translated(skill) != skill and translated(skill) in way.skills}
    return way.but(skills=tuple(skill for skill in way.skills if skill not in twins)) if twins else way
