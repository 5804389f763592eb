"""Finding objects. A hidden object and a missing one look the same.

`by_name` and `by_id` find one object, in play or not. Their `living_` forms refuse one that has left play.
"""

import re
from dataclasses import dataclass

from core.basics.refusal import Refusal
from core.basics.secrecy import sees
from core.basics.text import fold, matching, tidy
from core.basics.words import Message, Words, listed, msg
from core.engine.archive import Question
from core.engine.draft import Draft
from core.engine.names import near, quoted, unknown
from core.objects.players import active
from core.objects.records import Object


@dataclass(frozen=True)
class Departed(Question[list[Object]]):
    """The latest objects to have left play that the viewer may see; only those with this folded name, if given."""

    viewer: int
    key: str | None = None


NO_OBJECT = msg("You have no object yet. Make one with /object create, or name one with the object option.")
NO_OBJECT_GM = msg("Say which object, with the object option. To make one your own, see /object use.")


def visible(draft: Draft, viewer: int) -> list[Object]:
    """The living objects, oldest first."""
    living = draft.all(Object)
    ordered = map(living.__getitem__, sorted(living))
    return [obj for obj in ordered if not obj.hidden or sees(viewer, obj.audience)]


def group_of(draft: Draft, obj: Object) -> Object | None:
    """It may be hidden from the caller."""
    return draft.all(Object).get(obj.group) if obj.group else None


def namesakes(draft: Draft, name: str) -> list[Object]:
    """The living objects that the caller knows by this name. A hidden name reserves nothing, so there may be two."""
    key = fold(name)
    return [obj for obj in draft.all(Object).values() if fold(obj.name) == key and draft.sees(obj.audience)]


def candidates(draft: Draft, typed: str) -> list[Object]:
    """The living objects that this could mean: by name, or by the name and id that tell twins apart."""
    found = namesakes(draft, typed)
    if not found and (parts := re.fullmatch(r"(.+) #([0-9]{1,9})", fold(typed))):
        found = [obj for obj in namesakes(draft, parts[1]) if obj.id == int(parts[2])]
    if not found:  # as cards show it, after its emoji
        found = [obj for obj in visible(draft, draft.viewer) if obj.emoji and fold(obj.label) == fold(typed)]
    if len({obj.hidden for obj in found}) == 1:  # a hidden twin must be asked about, however it is spelled
        return matching(typed, ((obj.name, obj) for obj in found)) or found
    return found


def by_name(draft: Draft, typed: str | None) -> Object:
    """With no name, the caller's active object."""
    if typed is None:
        if obj := active(draft, draft.me):
            return obj
        raise Refusal(NO_OBJECT_GM if draft.is_gm else NO_OBJECT)
    found = candidates(draft, typed) or draft.ask(Departed(draft.viewer, fold(typed)))[:1]
    if not found:
        names = [obj.name for obj in visible(draft, draft.viewer)]
        missing = msg("There is no object called “{name}”.", name=quoted(typed))
        raise unknown(missing, typed, names, msg("See /object list, or make it with /object create."))
    if len(found) > 1:
        twins = listed(map(_how_to_name, found[:3]))
        raise Refusal(msg("More than one object has that name. Type one of these: {names}.", names=twins))
    draft.named_secret |= found[0].hidden
    return found[0]


def by_id(draft: Draft, id: int) -> Object:
    obj = draft.get(Object, id)
    if not draft.sees(obj.audience):
        raise Refusal(msg("This campaign has no such object."))
    return obj


def living_by_name(draft: Draft, typed: str | None) -> Object:
    return _require_living(by_name(draft, typed))


def living_by_id(draft: Draft, id: int) -> Object:
    return _require_living(by_id(draft, id))


def living_or_new(draft: Draft, typed: str, among: list[Object], make: Words) -> Object | None:
    """None if a new one is meant. A near miss of one of `among` is asked about, with `make` as the other answer."""
    if candidates(draft, typed):
        return living_by_name(draft, typed)
    alike = {str(among[place].id): among[place] for place in near(typed, [obj.name for obj in among])}
    if not alike:
        return None
    options: dict[str, Words] = {key: obj.name for key, obj in alike.items()}
    question = msg("Nothing is called “{name}”. Which did you mean?", name=tidy(typed))
    return alike.get(draft.choose(question, options | {"new": make}))


def tagged(obj: Object) -> str:
    """A name that no twin answers to."""
    return f"{obj.name} #{obj.id}"


def departure(obj: Object) -> Message:
    """How it came to be out of play."""
    match obj.state:
        case "dead":
            return msg("{name} is dead.", name=obj.name)
        case "split":
            return msg("{name} was split up.", name=obj.name)
        case "merged":
            return msg("{name} was merged into another object.", name=obj.name)
        case "disbanded":
            return msg("{name} was disbanded.", name=obj.name)
        case "dismissed":
            return msg("{name} has left play.", name=obj.name)
    return msg("{name} no longer exists.", name=obj.name)


def _how_to_name(twin: Object) -> Message:
    if twin.hidden:
        return msg("“{name}” for the hidden one", name=tagged(twin))
    return msg("“{name}”", name=tagged(twin))


def _require_living(obj: Object) -> Object:
    if not obj.alive:
        raise Refusal(listed([departure(obj), msg("Pick a living object from /object list.")], " "))
    return obj
