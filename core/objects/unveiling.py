"""Showing a hidden object to more people, without its past."""

import re

from core.basics.secrecy import sees
from core.basics.text import fold
from core.basics.words import Message, msg
from core.engine.draft import Draft
from core.games.sheet import Modifier
from core.objects.events import in_brief
from core.objects.finding import Departed
from core.objects.hooks import UNVEILING
from core.objects.records import Object


def unveil(draft: Draft, obj: Object, viewer: int, label: Message) -> Object:
    """The object as this new viewer may know it. The caller stores it."""
    lines = [*obj.descriptions, *obj.aids, *(note.text for note in obj.damage)]
    lines += [line for stat in obj.stats for line in (stat.name, stat.magnificent)]
    if secrets := secrets_named(draft, lines, viewer, besides=obj):
        warning = msg(
            "{name}'s sheet names what is still hidden: {secrets}. "
            "To keep that secret, cancel, and change the sheet with /object edit or /damage heal.",
            name=obj.name,
            secrets=in_brief(secrets),
        )
        draft.confirm(warning, label)
    UNVEILING(draft, obj)
    return without_past(obj)


def without_past(obj: Object) -> Object:
    """Its points and modifiers stand, but no longer say where they came from. The GM's history still does."""
    return obj.but(last_changes={}, modifiers=tuple(map(unexplained, obj.modifiers)))


def unexplained(modifier: Modifier) -> Modifier:
    return modifier.but(reason="", cause="gm")


def secrets_named(draft: Draft, lines: list[str], viewer: int, besides: Object | None = None) -> list[str]:
    """The names in these lines that the caller knows and the viewer doesn't."""
    if not lines:
        return []
    sheet = " | ".join(map(fold, lines))
    others = [*draft.all(Object).values(), *draft.ask(Departed(draft.viewer))]
    known = {fold(each.name) for each in others if each == besides or sees(viewer, each.audience)}
    hidden = {fold(each.name): each.name for each in others if draft.sees(each.audience)}
    return [name for key, name in hidden.items() if key not in known and _holds_word(sheet, key)]


def _holds_word(sheet: str, word: str) -> bool:
    # Not \b, which would find nothing in a language that is written without spaces.
    return word in sheet and bool(re.search(f"(?<![a-z0-9]){re.escape(word)}(?![a-z0-9])", sheet))
