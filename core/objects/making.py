"""Bringing an object into play, however it comes about."""

from core.basics import limits, text
from core.basics.refusal import Refusal
from core.basics.words import msg
from core.engine import names
from core.engine.draft import Draft
from core.games.sheet import Stat
from core.objects.events import Created
from core.objects.finding import visible
from core.objects.hooks import ARRIVING
from core.objects.records import Object


def new_name(draft: Draft, typed: str, besides: Object | None = None) -> str:
    """Refuses another object's name, and asks before one that may be a slip for it."""
    name = text.name(typed)
    others = [obj.name for obj in visible(draft, draft.viewer) if not besides or obj.id != besides.id]
    for other in others:
        if text.fold(other) == text.fold(name):
            raise Refusal(msg("There is already an object called {name}. Pick another name.", name=other))
    if near := names.near(name, others):
        warning = msg("{known} exists already. Is “{name}” meant to be another?", known=others[near[0]], name=name)
        draft.confirm(warning, msg("Yes, keep the name") if besides else msg("Yes, add it"))
    return name


def make(
    draft: Draft,
    name: str,
    *,
    controller: int | None = None,
    hidden: bool = False,
    is_group: bool = False,
    descriptions: tuple[str, ...] = (),
    stats: tuple[Stat, ...] = (),
    like: Object | None = None,
) -> Object:
    """The caller has checked the name. With `like`, it starts with a copy of that object's sheet."""
    if len(draft.all(Object)) >= limits.OBJECTS:
        raise Refusal(msg("The limit is {most:,} living objects. The GM can /object kill some.", most=limits.OBJECTS))
    obj = Object(
        id=draft.next_id(Object),
        name=name,
        controller=controller,
        hidden=hidden,
        is_group=is_group,
        descriptions=descriptions,
        stats=stats,
    )
    obj = draft.put(_with_sheet_of(obj, like) if like else obj)
    draft.tell(Created(person=controller), obj)
    if controller:
        ARRIVING(draft, obj)
    return obj


def _with_sheet_of(obj: Object, model: Object) -> Object:
    return obj.but(
        emoji=model.emoji,
        descriptions=model.descriptions,
        stats=model.stats,
        competences=model.competences,
        gear=model.gear,
        gm_notes=model.gm_notes,
        fighting=model.fighting,
    )
