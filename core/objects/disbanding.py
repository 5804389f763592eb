"""A group ends. What it had goes to its members, or the GM first agrees to lose it."""

from collections.abc import Mapping

from core.basics.refusal import Refusal
from core.basics.words import msg
from core.engine.draft import Draft
from core.objects import sharing
from core.objects.events import Cleared, Disbanded, in_brief
from core.objects.leaving import agree, release_members, retire
from core.objects.players import members
from core.objects.reasons import Reason
from core.objects.records import Object
from core.objects.typed_shares import heir_names, read_shares


def heirs_of(draft: Draft, group: Object) -> list[Object]:
    """Refuses what can't be disbanded."""
    draft.require_gm()
    if not group.is_group:
        raise Refusal(msg("{name} isn't a group. Perhaps you want /object split or /object kill.", name=group.name))
    return members(draft, group)


def roster(heirs: list[Object]) -> int:
    """Tells whether the members are still those whom a form listed."""
    return hash(tuple(heir.id for heir in heirs)) % 10**9


def disband_as_listed(draft: Draft, group: Object, version: int, listed: int, typed_points: Mapping[str, str]) -> None:
    """From a form, which holds the version and the roster that it was drawn from."""
    heirs = heirs_of(draft, group)
    sharing.require_unchanged(group, version)
    if listed != roster(heirs):
        raise Refusal(msg("{name}'s members changed while the form was open. Run the command again.", name=group.name))
    disband(draft, group, typed_points)


def disband(draft: Draft, group: Object, typed_points: Mapping[str, str]) -> None:
    heirs = heirs_of(draft, group)
    shares = read_shares(typed_points, heir_names(heirs))
    draft.tell(Disbanded(), group)
    emptied = sharing.empty(draft, group, Reason(cause="disbanded"))
    # With nobody to take them, the notes stay on its sheet.
    losses = retire(draft, emptied if heirs else emptied.but(damage=group.damage), "disbanded")
    losses += sharing.leave_words(group, sharing.words_of(group))
    losses += sharing.leave_stats(draft, group, list(group.stats))
    losses += sharing.give_points(draft, group, heirs, shares)
    if heirs:
        losses += sharing.deal_notes(draft, group, heirs)
    if bars := in_brief(group.barred):
        losses.append(msg("{name}'s bars won't pass to its members: {bars}.", name=group.name, bars=bars))
        draft.tell(Cleared(what=bars), group)
    release_members(draft, group)
    agree(draft, msg("Disband {name}?", name=group.name), losses, msg("Disband"))
