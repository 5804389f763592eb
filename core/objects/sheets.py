"""Writing on an object's sheet: its name, descriptions and stats."""

from zlib import crc32

from core.basics import limits, text
from core.basics.refusal import Refusal
from core.engine import names
from core.engine.draft import Draft
from core.games.sheet import Stat
from core.objects import finding as objects
from core.objects import sheet_text
from core.objects.events import Edited, StatRemoved, StatSet
from core.objects.making import require_free
from core.objects.records import Object


def stat_lines(obj: Object) -> str:
    """The stats as `edit` reads them."""
    return sheet_text.write(obj.stats)


def fingerprint(obj: Object) -> int:
    """Of what `edit` overwrites, so that karma earned while its form is open doesn't spoil it."""
    return crc32(repr((obj.name, obj.descriptions, stat_lines(obj))).encode())


def edit(draft: Draft, obj: Object, seen: int, name: str, descriptions: str | None, stats: str | None) -> Object:
    """None leaves that part as it is."""
    objects.require_own(draft, obj)
    if seen != fingerprint(obj):
        raise Refusal(f"{obj.name}'s sheet changed while you were editing it. Open /object edit again.")
    changed = obj if name == obj.name else obj.but(name=text.name(name))
    if text.spelling(changed.name) != text.spelling(obj.name):
        require_free(draft, changed.name, besides=obj)
    if descriptions is not None:
        typed = filter(text.tidy, descriptions.splitlines())
        lines = tuple(line if line in obj.descriptions else text.sentence(line) for line in typed)
        limits.within(len(lines), limits.LINES, "descriptions", "Remove some.")
        changed = changed.but(descriptions=lines)
    if stats is not None:
        changed = changed.but(stats=sheet_text.read(stats, obj.stats))
    changed = draft.put(changed)
    draft.tell(Edited(old_name=obj.name if obj.name != changed.name else ""), changed)
    return changed


def set_stat(draft: Draft, obj: Object, name: str, value: int, magnificent: str | None = None) -> None:
    objects.require_own(draft, obj)
    old = _stat_called(obj, name)
    if old is None:
        name = sheet_text.stat_name(name)
        old = _stat_called(obj, name) or _stat_meant(draft, obj, name)
    stat = sheet_text.checked_stat(old.name if old else name, value, magnificent)
    if old and magnificent is None:
        stat = stat.but(magnificent=old.magnificent)
    stats = tuple(stat if each is old else each for each in obj.stats) if old else (*obj.stats, stat)
    limits.within(len(stats), limits.LINES, "stats", "Remove one with /object unstat.")
    draft.tell(StatSet(stat=stat.name, value=value), draft.put(obj.but(stats=stats)))


def remove_stat(draft: Draft, obj: Object, name: str) -> None:
    objects.require_own(draft, obj)
    stat = names.pick("stat called", name, ((each.name, each) for each in obj.stats), "See /object show.")
    obj = draft.put(obj.but(stats=tuple(each for each in obj.stats if each is not stat)))
    draft.tell(StatRemoved(stat=stat.name), obj)


def _stat_called(obj: Object, name: str) -> Stat | None:
    found = text.matching(name, ((stat.name, stat) for stat in obj.stats))
    if len(found) > 1:
        raise Refusal(f"{obj.name} has more than one stat of that name. Change them with /object edit.")
    return found[0] if found else None


def _stat_meant(draft: Draft, obj: Object, name: str) -> Stat | None:
    """Asks before a new name that may be a slip. None means that it is new after all."""
    near = [obj.stats[place] for place in names.near(name, [stat.name for stat in obj.stats])]
    if not near:
        return None
    alike = {f"stat {stat.name}": stat for stat in near}
    options = {key: stat.name for key, stat in alike.items()} | {"new": "Add a new stat"}
    return alike.get(draft.choose(f"{obj.name} has no stat called “{name}”. Which did you mean?", options))
