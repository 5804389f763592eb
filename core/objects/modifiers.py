"""Standing modifiers, and bars on trying a task again."""

from core.basics import limits, text
from core.basics.questions import wording
from core.basics.refusal import Refusal
from core.basics.translations import means
from core.basics.words import msg
from core.engine import names
from core.engine.draft import Draft
from core.games.sheet import Modifier
from core.objects.events import Cleared, Modified, ModifiedUntilCleared, in_brief
from core.objects.records import Object

LONGEST_LABEL = 100  # of a suggestion


def impose(draft: Draft, obj: Object, value: int, reason: str, lasting: bool = False) -> None:
    """The GM's own modifier."""
    draft.require_gm()
    if value == 0 or abs(value) > 3:
        raise Refusal(msg("A modifier runs from -3 to +3, and 0 would change nothing. To remove one, use /gm clear."))
    add(draft, obj, Modifier(value=value, reason=text.name(reason), lasting=lasting))


def add(draft: Draft, obj: Object, modifier: Modifier) -> None:
    if len(obj.modifiers) >= limits.MODIFIERS:
        raise Refusal(
            msg(
                "The limit is {most} standing modifiers. The GM can remove some of {name}'s with /gm clear.",
                most=limits.MODIFIERS,
                name=obj.name,
            )
        )
    obj = draft.put(obj.but(modifiers=(*obj.modifiers, modifier)))
    kind = ModifiedUntilCleared if modifier.lasting else Modified
    draft.tell(kind(value=modifier.value, reason=modifier.reason, cause=modifier.cause), obj)


def labels(obj: Object) -> list[str]:
    """What `clear` knows each by: the modifiers, then the bars."""
    reasons = [*(str(modifier.why) for modifier in obj.modifiers), *obj.barred]
    return [text.clip(reason, LONGEST_LABEL) for reason in reasons]


def clear(draft: Draft, obj: Object, typed: str | None = None) -> None:
    """One standing modifier or bar, or all of them."""
    draft.require_gm()
    if not (obj.modifiers or obj.barred):
        raise Refusal(msg("{name} has no standing modifiers.", name=obj.name))
    if typed is None:
        draft.tell(
            Cleared(modifiers=obj.modifiers, what=in_brief(obj.barred)), draft.put(obj.but(modifiers=(), barred=()))
        )
        return
    places = [(label, place) for place, label in enumerate(labels(obj))]
    # A reason of ours was suggested in the caller's language.
    ours = [place for place, each in enumerate(obj.modifiers) if each.cause and means(typed, wording(each.why))]
    places = [(typed if place in ours else label, place) for label, place in places]
    missing = msg("There is no modifier called “{name}”.", name=names.quoted(typed))
    clear_one(draft, obj, names.pick(missing, typed, places, msg("See /object show.")))


def clear_one(draft: Draft, obj: Object, place: int) -> None:
    """By its place among the modifiers and then the bars."""
    modifiers, barred = list(obj.modifiers), list(obj.barred)
    if place < len(modifiers):
        cleared = Cleared(modifiers=(modifiers.pop(place),))
    else:
        cleared = Cleared(what=barred.pop(place - len(modifiers)))
    draft.tell(cleared, draft.put(obj.but(modifiers=tuple(modifiers), barred=tuple(barred))))
