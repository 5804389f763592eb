"""The terms of a new roll, gathered by a form."""

from collections.abc import Mapping

from core.engine.draft import Draft
from core.games import GAMES, usual_terms
from core.games.boxes import Box, aid_boxes, filled, term_boxes
from core.games.plain import PlainTerms
from core.games.shape import Terms
from core.objects.records import Object
from core.rolls.scenes import sheet_of


def boxes_for(draft: Draft, obj: Object, system: str) -> list[Box]:
    terms, sheet = _blank(draft, system), sheet_of(draft, obj)
    return [*term_boxes(terms, [sheet]), *aid_boxes(terms, sheet)]


def typed_terms(draft: Draft, obj: Object, system: str, typed: Mapping[str, str]) -> Terms:
    return filled(_blank(draft, system), typed, sheet_of(draft, obj))


def _blank(draft: Draft, system: str) -> Terms:
    return usual_terms(system).under(draft.rules) if system in GAMES else PlainTerms(dice="")
