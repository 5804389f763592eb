"""An object's usual rolls, for someone who may make them."""

from typing import NamedTuple

from core.basics.words import Words
from core.engine.draft import Draft
from core.games.boxes import Box
from core.objects.players import require_voice
from core.objects.records import Object
from core.repeats.finding import recent_rolls, saved_rolls
from core.repeats.moves import terms_of
from core.repeats.records import MOST_SAVED, Saved
from core.repeats.terms import boxes_for, saving_boxes

MOST_RECENT = 3


class Usual(NamedTuple):
    key: int  # a saved roll's, or the id of a recent one
    what: str
    terms: Words
    secret: bool


class UsualRolls(NamedTuple):
    object: int
    name: str
    game: str  # the campaign's
    saved: list[Usual]
    recent: list[Usual]  # those that differ from each other, and from all that are saved


class NewRollView(NamedTuple):
    name: str
    boxes: list[Box]
    saving_boxes: list[Box]


def new_roll_view(draft: Draft, obj: Object, system: str) -> NewRollView:
    return NewRollView(obj.name, boxes_for(draft, obj, system), saving_boxes(draft, obj, system))


def saved_view(draft: Draft, obj: Object) -> UsualRolls:
    """It reads no history, and so has no recent rolls."""
    saved = saved_rolls(draft, require_voice(draft, obj))
    return UsualRolls(obj.id, obj.label, draft.campaign.system, [_usual(each) for each in saved], [])


def usual_view(draft: Draft, obj: Object) -> UsualRolls:
    view = saved_view(draft, obj)
    known = [(each.terms, each.what) for each in saved_rolls(draft, obj)]
    known += [(terms, "") for terms, _ in known]  # a roll that had no name is saved under one
    recent = []
    for roll in recent_rolls(draft, obj):
        terms, what = terms_of(roll), roll.stakes.what
        if (terms, what) not in known:
            known.append((terms, what))
            recent.append(Usual(roll.id, what, terms.label(), roll.secret))
    return view._replace(recent=recent[: min(MOST_RECENT, MOST_SAVED - len(view.saved))])


def _usual(saved: Saved) -> Usual:
    return Usual(saved.key, saved.what, saved.terms.label(), saved.secret)
