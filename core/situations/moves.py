"""Dropping and lifting situations."""

from core.basics.refusal import Refusal
from core.basics.words import msg
from core.effects.naming import within_limit
from core.engine.draft import Draft
from core.games.situations import Situation
from core.prep.finding import of_kind
from core.prep.moves import use_up
from core.situations.book import mark_of
from core.situations.events import SituationDropped, SituationLifted
from core.situations.pieces import SituationPiece
from core.situations.places import place_at


def drop(draft: Draft, situation: Situation, on: str) -> None:
    """A copy goes into play, in the stead of any namesake there. `on` is a place's key."""
    draft.require_gm()
    place = place_at(draft, on)
    if situation in place.situations:
        raise Refusal(msg("{name} is in force there already.", name=situation.label))
    if namesake := place.called(situation.name):
        place.hold(tuple(situation if each == namesake else each for each in place.situations))
    else:
        place.hold(within_limit((*place.situations, situation)))
    draft.tell(SituationDropped(situation=situation.name, where=place.where), audience=place.audience)
    for prep, piece in of_kind(draft, SituationPiece):
        if piece.situation == situation:
            use_up(draft, prep)


def lift(draft: Draft, mark: str, on: str) -> None:
    draft.require_gm()
    place = place_at(draft, on)
    lifted = next((each for each in place.situations if mark_of(each) == mark), None)
    if lifted is None:
        raise Refusal(msg("That situation has been lifted or changed already."))
    place.hold(tuple(each for each in place.situations if each != lifted))
    draft.tell(SituationLifted(situation=lifted.name, where=place.where), audience=place.audience)
