"""Saving a roll, and making one again. Each is rolled just as its command would roll it."""

from collections.abc import Iterable

from core.basics import text
from core.basics.refusal import Refusal
from core.basics.secrecy import TABLE
from core.basics.words import msg
from core.engine.draft import Draft
from core.games.shape import Terms
from core.objects.players import require_voice
from core.objects.records import Object
from core.repeats.events import RollSaved, SavedRollRemoved, SavedRollRenamed
from core.repeats.finding import kept_by, owner_of, saved_roll, saved_rolls
from core.repeats.records import MOST_SAVED, Saved
from core.repeats.terms import require_suited
from core.rolls.moves import seen
from core.rolls.records import Roll
from core.rolls.scenes import scene_for
from core.tasks import moves as tasks
from core.tasks.records import Task


def roll_new(draft: Draft, obj: Object, terms: Terms, what: str, private: bool = False) -> Roll | Task:
    require_voice(draft, obj)
    return tasks.roll_own(draft, terms, what, obj if terms.needs_sheet else None, private)


def roll_saved(draft: Draft, obj: Object, key: int) -> Roll | Task:
    saved = saved_roll(draft, require_voice(draft, obj), key)
    require_suited(draft, obj, saved.terms)
    return roll_new(draft, obj, saved.terms, saved.what, saved.secret)


def repeat(draft: Draft, id: int) -> Roll | Task:
    roll = repeatable(draft, id)
    obj, terms = owner_of(draft, roll), terms_of(roll)
    require_suited(draft, obj, terms)
    return roll_new(draft, obj, terms, roll.stakes.what, roll.secret)


def repeatable(draft: Draft, id: int) -> Roll:
    roll = seen(draft, id)
    if not roll.stands_alone:
        raise Refusal(msg("That roll can't be made again. /play can make a new one."))
    return roll


def terms_of(roll: Roll) -> Terms:
    """Without the points that were spent on it."""
    return roll.terms.repeated(roll.result)


def save_roll(draft: Draft, id: int, what: str) -> None:
    roll = repeatable(draft, id)
    obj, terms = owner_of(draft, roll), terms_of(roll)
    require_suited(draft, obj, terms)
    save(draft, obj, terms, what, roll.secret)


def save(draft: Draft, obj: Object, terms: Terms, what: str, private: bool = False) -> None:
    """It takes the place of one with the same name, if the caller agrees."""
    require_voice(draft, obj)
    what, terms = text.sentence(what), terms.unaided().under(draft.rules)
    terms.check(scene_for(draft, obj))
    namesake = _namesake(draft, obj, what)
    if namesake:
        draft.confirm(msg("{name} already has a roll saved as “{what}”.", name=obj.name, what=what), msg("Replace it"))
    rolls = kept_by(draft, obj).rolls
    if not namesake and len(rolls) >= MOST_SAVED:
        raise Refusal(
            msg("{name} can keep {most} saved rolls. Remove one in /play first.", name=obj.name, most=MOST_SAVED)
        )
    audience = _keeper(draft, obj) if private or obj.hidden else TABLE
    saved = Saved(key=draft.entry, what=what, terms=terms, audience=audience)
    _keep(draft, obj, [saved if each is namesake else each for each in rolls] if namesake else [*rolls, saved])
    draft.tell(RollSaved(what=what), obj, _keeper(draft, obj))


def rename(draft: Draft, obj: Object, key: int, what: str) -> None:
    saved, what = saved_roll(draft, require_voice(draft, obj), key), text.sentence(what)
    if _namesake(draft, obj, what) not in (None, saved):
        raise Refusal(msg("{name} already has a roll saved as “{what}”. Pick another name.", name=obj.name, what=what))
    _keep(draft, obj, (each.but(what=what) if each is saved else each for each in kept_by(draft, obj).rolls))
    draft.tell(SavedRollRenamed(old=saved.what, what=what), obj, _keeper(draft, obj))


def remove(draft: Draft, obj: Object, key: int) -> None:
    saved = saved_roll(draft, require_voice(draft, obj), key)
    _keep(draft, obj, (each for each in kept_by(draft, obj).rolls if each is not saved))
    draft.tell(SavedRollRemoved(what=saved.what), obj, _keeper(draft, obj))


def _namesake(draft: Draft, obj: Object, what: str) -> Saved | None:
    return next((each for each in saved_rolls(draft, obj) if text.fold(each.what) == text.fold(what)), None)


def _keep(draft: Draft, obj: Object, rolls: Iterable[Saved]) -> None:
    draft.put(kept_by(draft, obj).but(rolls=tuple(rolls)))


def _keeper(draft: Draft, obj: Object) -> int:
    """The GM's secrets belong to the seat, except those of their own character."""
    return draft.me if obj.controller == draft.me else draft.viewer
