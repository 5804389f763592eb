"""One object takes another in. What that had goes along, or the GM first agrees to lose it."""

from core.basics import limits, text
from core.basics.refusal import Refusal
from core.basics.words import Words, msg
from core.engine.draft import Draft
from core.games.sheet import Sheet, Stat, describe
from core.objects import groups, modifiers, sharing
from core.objects.events import Barred, LeftPlay, Merged, StatsInherited, in_brief
from core.objects.hooks import INHERITING
from core.objects.leaving import agree, release_members, retire
from core.objects.players import members
from core.objects.reasons import NO_REASON, Reason
from core.objects.records import MOST_AIDS, MOST_GM_NOTES, Object
from core.objects.typed_shares import Shares
from core.objects.unveiling import without_past

EDITABLE = 4000  # characters in a form's box


def merge(draft: Draft, obj: Object, into: Object, karma: int | None = None, fortune: int | None = None) -> None:
    """All its points go along unless the GM says how many. Its damage always does."""
    draft.require_gm()
    if obj.id == into.id:
        raise Refusal(msg("An object can't merge into itself. Pick two different ones."))
    draft.tell(Merged(into=into.name), obj, into.audience)
    openly = sharing.keeps_secret(into, obj)
    if not openly:
        draft.tell(LeftPlay(), obj)
    emptied = sharing.empty(draft, obj, Reason(cause="merged") if openly else NO_REASON)
    losses = _merge_members(draft, obj, into) + _merge_stats(draft, obj, into)
    losses += _merge_words(draft, obj, into)
    _merge_modifiers(draft, obj, into)
    _merge_bars(draft, obj, into)
    INHERITING(draft, obj, draft.get(Object, into.id))
    stays_in_group = obj.group in (into.id, into.group)
    losses += retire(draft, emptied.but(modifiers=(), group=None if stays_in_group else obj.group), "merged")
    shares: Shares = {
        "karma": [obj.karma if karma is None else karma],
        "fortune": [obj.fortune if fortune is None else fortune],
    }
    losses += sharing.give_points(draft, obj, [into], shares)
    losses += sharing.give_notes(draft, obj, into, list(obj.damage))
    agree(draft, msg("Merge {name} into {into}?", name=obj.name, into=into.name), losses, msg("Merge"))


def _merge_members(draft: Draft, group: Object, into: Object) -> list[Words]:
    """They go along if they could have joined, and their joining gives no secret away."""
    if into.group == group.id:
        into = draft.put(into.but(group=None))
    moving = members(draft, group)
    can_hold = into.is_group or not (into.group or groups.is_character(draft, into))
    if not (moving and can_hold and sharing.keeps_secret(group, into)):
        return release_members(draft, group)
    draft.put(into.but(is_group=True))
    for member in moving:
        groups.enrol(draft, member, into)
    if into.is_group:
        return []
    return [msg("{name} will become a group, whose members can spend its points.", name=into.name)]


def _merge_words(draft: Draft, obj: Object, into: Object) -> list[Words]:
    """Descriptions, competences, gear and the GM's notes go along, as far as there is room and they are no secret."""
    into, openly = draft.get(Object, into.id), sharing.keeps_secret(obj, into)

    into = into.but(gm_notes=_joined(into.gm_notes, obj.gm_notes, MOST_GM_NOTES))
    if openly:
        into = into.but(
            descriptions=_joined(into.descriptions, obj.descriptions, limits.LINES),
            competences=_joined(into.competences, obj.competences, MOST_AIDS),
            gear=_joined(into.gear, obj.gear, MOST_AIDS),
        )
    kept = sharing.words_of(draft.put(into))
    return sharing.leave_words(obj, [line for line in sharing.words_of(obj) if line not in kept])


def _joined(own: tuple[str, ...], others: tuple[str, ...], most: int) -> tuple[str, ...]:
    lines = list(own)
    for line in others:
        if line not in lines and len(lines) < most and len("\n".join([*lines, line])) <= EDITABLE:
            lines.append(line)
    return tuple(lines)


def _merge_stats(draft: Draft, obj: Object, into: Object) -> list[Words]:
    """The stats that it lacks go along, unless they are a secret."""
    into = draft.get(Object, into.id)
    sheet = Sheet(stats=into.stats)
    new = [stat for stat in obj.stats if not sheet.stat(stat.name)] if sharing.keeps_secret(obj, into) else []
    if len(into.stats) + len(new) > limits.LINES:
        raise Refusal(msg("The limit is {most} stats. Remove some with /object unstat first.", most=limits.LINES))
    into = draft.put(into.but(stats=(*into.stats, *new)))
    if new:
        draft.tell(StatsInherited(stats=in_brief(map(describe, new))), into)
    return sharing.leave_stats(draft, obj, [stat for stat in obj.stats if not _lives_on(stat, into)])


def _lives_on(stat: Stat, heir: Object) -> bool:
    same = (each for each in heir.stats if text.fold(each.name) == text.fold(stat.name) and each.value == stat.value)
    return any(stat.magnificent in ("", each.magnificent) for each in same)


def _merge_modifiers(draft: Draft, obj: Object, into: Object) -> None:
    """A hidden object's go along without their reasons."""
    source = obj if sharing.keeps_secret(obj, into) else without_past(obj)
    for modifier in source.modifiers:
        if modifier not in into.modifiers:
            modifiers.add(draft, draft.get(Object, into.id), modifier)


def _merge_bars(draft: Draft, obj: Object, into: Object) -> None:
    into = draft.get(Object, into.id)
    new = [what for what in obj.barred if what not in into.barred]
    if len(into.barred) + len(new) > limits.LINES:
        raise Refusal(msg("The limit is {most} bars. Remove some with /gm clear first.", most=limits.LINES))
    into = draft.put(into.but(barred=(*into.barred, *new)))
    for what in new:
        draft.tell(Barred(what=what), into)
