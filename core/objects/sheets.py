"""Writing on an object's sheet: its name, descriptions and stats."""

from collections.abc import Mapping
from zlib import crc32

from core.basics import limits, text
from core.basics.refusal import Refusal
from core.basics.words import Words, listed, msg
from core.engine import names
from core.engine.draft import Draft
from core.games.sheet import Kind, Stat
from core.objects import emoji, sheet_text, stat_boxes, typed_lists
from core.objects.events import Edited, StatRemoved, StatSet
from core.objects.making import new_name
from core.objects.players import require_own
from core.objects.records import Object

SHORT_NAME = 5


def fingerprint(obj: Object) -> int:
    """Of what `edit` overwrites, so that karma earned while its form is open doesn't spoil it."""
    kinds = [(stat.name, stat.kind) for stat in obj.stats if stat.kind]
    return crc32(repr((obj.name, obj.descriptions, sheet_text.write(obj.stats), *kinds)).encode())


def require_unedited(obj: Object, seen: int, now: int) -> None:
    """By the fingerprint that a form was opened with."""
    if seen != now:
        raise Refusal(msg("{name}'s sheet changed while you were editing it. Open the form again.", name=obj.name))


def edit(draft: Draft, obj: Object, seen: int, typed: Mapping[str, str]) -> Object:
    """`typed` is by the form's boxes. A part whose box is missing is left as it is."""
    require_own(draft, obj)
    require_unedited(obj, seen, fingerprint(obj))
    changed = obj if typed["name"] == obj.name else _renamed(obj, typed["name"])
    if "descriptions" in typed:
        changed = changed.but(descriptions=typed_lists.descriptions(typed["descriptions"], obj.descriptions))
    changed = changed.but(stats=stat_boxes.read(draft, typed, obj.stats))
    if text.spelling(changed.name) != text.spelling(obj.name):
        new_name(draft, changed.name, besides=obj)
    ask_about_slips(draft, obj.stats, changed.stats)
    changed = draft.put(changed)
    draft.tell(Edited(old_name=obj.name if obj.name != changed.name else ""), changed)
    return changed


def set_stat(
    draft: Draft, obj: Object, name: str, value: int, magnificent: str | None = None, kind: Kind | None = None
) -> None:
    """A stat that is there keeps the effect and the kind that it has, unless others are given."""
    require_own(draft, obj)
    old = _stat_called(obj, name)
    if old is None:
        name = sheet_text.stat_name(name)
        old = _stat_called(obj, name) or _stat_meant(draft, obj, name)
    stat = sheet_text.checked_stat(old.name if old else name, value, magnificent)
    stat = stat_boxes.of_kind(stat, kind or (old.kind if old else None))
    if old and magnificent is None:
        stat = stat.but(magnificent=old.magnificent)
    stats = tuple(stat if each is old else each for each in obj.stats) if old else (*obj.stats, stat)
    if len(stats) > limits.LINES:
        raise Refusal(msg("The limit is {most} stats. Remove one with /object unstat.", most=limits.LINES))
    draft.tell(StatSet(stat=stat.name, value=value), draft.put(obj.but(stats=stats)))


def remove_stat(draft: Draft, obj: Object, name: str) -> None:
    require_own(draft, obj)
    missing = msg("There is no stat called “{name}”.", name=names.quoted(name))
    stat = names.pick(missing, name, ((each.name, each) for each in obj.stats), msg("See /object show."))
    obj = draft.put(obj.but(stats=tuple(each for each in obj.stats if each is not stat)))
    draft.tell(StatRemoved(stat=stat.name), obj)


def ask_about_slips(draft: Draft, before: tuple[Stat, ...], stats: tuple[Stat, ...]) -> None:
    """Short names that come together, as Wit and Wis do, are meant to differ."""
    old = {text.fold(stat.name) for stat in before}
    kept = [stat.name for stat in stats if text.fold(stat.name) in old]
    new = [stat.name for stat in stats if text.fold(stat.name) not in old]
    doubts = []
    for place, name in enumerate(new):
        others = kept + new[:place] if len(name) > SHORT_NAME else kept
        if near := names.near(name, others):
            doubts.append(msg("Is “{name}” meant to be another stat than {other}?", name=name, other=others[near[0]]))
    if doubts:
        draft.confirm(listed(doubts[:5], "\n"), msg("Yes, keep both"))


def _renamed(obj: Object, typed: str) -> Object:
    """One with no emoji takes the one beside its new name."""
    mark, name = (obj.emoji, typed) if obj.emoji else emoji.beside_name(typed)
    return obj.but(emoji=mark, name=text.name(name))


def _stat_called(obj: Object, name: str) -> Stat | None:
    found = text.matching(name, ((stat.name, stat) for stat in obj.stats))
    if len(found) > 1:
        raise Refusal(msg("{name} has more than one stat of that name. Change them with /object edit.", name=obj.name))
    return found[0] if found else None


def _stat_meant(draft: Draft, obj: Object, name: str) -> Stat | None:
    """Asks before a new name that may be a slip. None means that it is new after all."""
    near = [obj.stats[place] for place in names.near(name, [stat.name for stat in obj.stats])]
    if not near:
        return None
    alike = {f"stat {stat.name}": stat for stat in near}
    options: dict[str, Words] = {key: stat.name for key, stat in alike.items()}
    question = msg("{name} has no stat called “{stat}”. Which did you mean?", name=obj.name, stat=name)
    return alike.get(draft.choose(question, options | {"new": msg("Add a new stat")}))
