"""The terms of a new roll, gathered by a form, and whether kept ones still suit the sheet."""

from collections.abc import Mapping

from core.basics.refusal import Refusal
from core.basics.words import msg
from core.engine.draft import Draft
from core.games import GAMES, notation, usual_terms
from core.games.boxes import Box, aid_boxes, filled, in_its_way, term_boxes, way_boxes
from core.games.plain import PlainTerms
from core.games.shape import Terms
from core.objects.records import Object
from core.rolls.scenes import scene_for, sheet_of


def boxes_for(draft: Draft, obj: Object, system: str) -> list[Box]:
    terms, sheet = _blank(draft, system), sheet_of(draft, obj)
    return [*term_boxes(terms, [sheet]), *aid_boxes(terms, sheet)]


def saving_boxes(draft: Draft, obj: Object, system: str) -> list[Box]:
    """Those that a roll needs only if it is to be kept."""
    return way_boxes(_blank(draft, system), scene_for(draft, obj))


def typed_terms(draft: Draft, obj: Object, system: str, typed: Mapping[str, str]) -> Terms:
    scene = scene_for(draft, obj)
    return in_its_way(filled(_blank(draft, system), typed, scene.roller), typed, scene)


def _blank(draft: Draft, system: str) -> Terms:
    return usual_terms(system).under(draft.rules) if system in GAMES else PlainTerms(dice="")


def require_suited(draft: Draft, obj: Object, terms: Terms) -> None:
    """Terms that were kept can't be mended by typing, so this says what has changed and where to go."""
    sheet = sheet_of(draft, obj)
    rated = [(rating, typed) for key, rating in terms.RATINGS.items() if (typed := getattr(terms, key))]
    unsuited = [typed for rating, typed in rated if not rating.find(typed, sheet)]
    named = notation.stats_named(terms.dice) if isinstance(terms, PlainTerms) else unsuited
    gone = [name for name in named if not sheet.stat(name)]
    if terms.pointed_to and not sheet.aid(terms.pointed_to):
        gone.append(terms.pointed_to)
    if gone:
        raise Refusal(
            msg(
                "That roll uses “{gone}”, which {name}'s sheet no longer has. Make it afresh with New roll… in /play.",
                gone=gone[0],
                name=obj.name,
            )
        )
    if unsuited:
        raise Refusal(
            msg(
                "{name}'s “{stat}” has changed, and no longer suits that roll. Make it afresh with New roll… in /play.",
                stat=unsuited[0],
                name=obj.name,
            )
        )
