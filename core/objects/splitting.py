"""An object breaks into parts. What it had is shared out, or the GM first agrees to lose it."""

import re
from collections.abc import Mapping

from core.basics import limits, text
from core.basics.refusal import Refusal
from core.basics.words import msg, plural
from core.engine.draft import Draft
from core.objects import groups, sharing, typed_lists
from core.objects.events import Split
from core.objects.finding import group_of
from core.objects.hooks import INHERITING
from core.objects.leaving import agree, release, retire
from core.objects.making import make, new_name
from core.objects.players import members
from core.objects.reasons import Reason
from core.objects.records import Object
from core.objects.typed_shares import heir_names, read_shares

WITH_SHARE = re.compile(r"([:=,;|(\[]|\s-+>?)\s*\+?[0-9]+\b")


def split(draft: Draft, obj: Object, version: int, typed_names: str, typed_points: Mapping[str, str]) -> None:
    """A part with the object's own name is that object, going on."""
    draft.require_gm()
    sharing.require_unchanged(obj, version)
    names, own_name = _part_names(typed_names), text.fold(obj.name)
    for name in names:
        if text.fold(name) != own_name:
            _require_no_share(obj, new_name(draft, name, besides=obj))
    shares = read_shares(typed_points, names)
    draft.tell(Split(parts=len(names)), obj)
    emptied = sharing.empty(draft, obj, Reason(cause="split"))
    goes_on = own_name in map(text.fold, names)
    losses = [] if goes_on else retire(draft, emptied.but(modifiers=(), group=None), "split")
    parts = [emptied if text.fold(name) == own_name else _new_part(draft, obj, name) for name in names]
    losses += sharing.give_points(draft, obj, parts, shares)
    losses += sharing.deal_notes(draft, obj, parts)
    _deal_members(draft, obj, parts)
    agree(draft, msg("Split {name}?", name=obj.name), losses, msg("Split"))


def _part_names(typed: str) -> list[str]:
    names = typed_lists.names(typed)
    if not 2 <= len(names) <= limits.PARTS or len(set(map(text.fold, names))) < len(names):
        raise Refusal(msg("Name from 2 to {most} different parts, one on each line.", most=limits.PARTS))
    return names


def _require_no_share(whole: Object, name: str) -> None:
    if (whole.karma or whole.fortune) and WITH_SHARE.search(text.plain_signs(name)):
        raise Refusal(
            msg(
                "“{line}” looks like a name and a share. Write only the name here, and its points in their own box.",
                line=name,
            )
        )


def _new_part(draft: Draft, whole: Object, name: str) -> Object:
    part = make(draft, name, controller=whole.controller, hidden=whole.hidden, is_group=whole.is_group, like=whole)
    part = draft.put(part.but(modifiers=whole.modifiers, barred=whole.barred))
    INHERITING(draft, whole, part)
    if group := group_of(draft, whole):
        groups.enrol(draft, part, group)
    return part


def _deal_members(draft: Draft, group: Object, parts: list[Object]) -> None:
    dealt = members(draft, group)
    questions = [msg("Which part does {name} go with?", name=name) for name in heir_names(dealt)]
    overall = plural(
        "Which part does {name}'s {count} member go with?",
        "Which part do {name}'s {count} members go with?",
        len(dealt),
        name=group.name,
    )
    for member, part in zip(dealt, sharing.deal(draft, overall, questions, parts, msg("No group")), strict=True):
        if part is None:
            release(draft, member, group)
        elif part.id != group.id:
            groups.enrol(draft, member, part)
