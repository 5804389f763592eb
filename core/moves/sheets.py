"""Writing on an object's sheet: its name, descriptions and stats."""

import re
from zlib import crc32

from core import limits, text
from core.draft import Draft
from core.moves.making import require_free
from core.records import Object
from core.refusal import Refusal
from core.sheet import Sheet, Stat
from core.views import names, objects

STAT_LINE = re.compile(r"(?P<name>.*?)[\s:=]*(?P<value>[+−–-]?[0-9]+)\s*(?:\|(?P<magnificent>.*))?")


def stat_lines(obj: Object) -> str:
    """The stats as `edit` reads them."""
    return "\n".join(
        f"{stat.name}: {stat.value}" + (f" | {stat.magnificent}" if stat.magnificent else "") for stat in obj.stats
    )


def fingerprint(obj: Object) -> int:
    """Of what `edit` overwrites, so that karma earned while its form is open doesn't spoil it."""
    return crc32(repr((obj.name, obj.descriptions, stat_lines(obj))).encode())


def edit(draft: Draft, obj: Object, seen: int, name: str, descriptions: str | None, stats: str | None) -> Object:
    """None leaves that part as it is."""
    objects.require_own(draft, obj)
    if seen != fingerprint(obj):
        raise Refusal(f"{obj.name}'s sheet changed while you were editing it. Open /object edit again.")
    changed = obj.but(name=text.name(name))
    if text.fold(changed.name) != text.fold(obj.name):
        require_free(draft, changed.name, besides=obj)
    if descriptions is not None:
        lines = tuple(text.sentence(line, "description") for line in _lines(descriptions))
        limits.within(len(lines), limits.LINES, "descriptions", "Remove some.")
        changed = changed.but(descriptions=lines)
    if stats is not None:
        changed = changed.but(stats=_read_stats(stats))
    changed = draft.put(changed)
    draft.tell("edited", changed, other=obj.name if obj.name != changed.name else "")
    return changed


def set_stat(draft: Draft, obj: Object, name: str, value: int, magnificent: str | None = None) -> None:
    objects.require_own(draft, obj)
    stat = _stat(name, value, magnificent)
    old = Sheet(stats=obj.stats).stat(stat.name)
    if old:
        stat = stat.but(name=old.name, magnificent=old.magnificent if magnificent is None else stat.magnificent)
    stats = tuple(stat if each is old else each for each in obj.stats) if old else (*obj.stats, stat)
    limits.within(len(stats), limits.LINES, "stats", "Remove one with /object unstat.")
    draft.tell("stat_set", draft.put(obj.but(stats=stats)), other=stat.name, amount=value)


def remove_stat(draft: Draft, obj: Object, name: str) -> None:
    objects.require_own(draft, obj)
    stat = names.pick("stat called", name, ((each.name, each) for each in obj.stats), "See /object show.")
    obj = draft.put(obj.but(stats=tuple(each for each in obj.stats if each is not stat)))
    draft.tell("stat_removed", obj, other=stat.name)


def _read_stats(typed: str) -> tuple[Stat, ...]:
    stats: dict[str, Stat] = {}
    for line in _lines(typed):
        limits.within(len(line), 2 * limits.SENTENCE, "characters in a stat's line", "Shorten it.")
        match = STAT_LINE.fullmatch(line)
        # "Speed 1.5" must not pass as a stat called "Speed 1." with the value 5.
        unclear = match and match.end("name") == match.start("value") and not match["name"][-1:].isalpha()
        value = text.number(match["value"]) if match and not unclear else None
        if not match or value is None:
            raise Refusal(f"I can't read the stat “{text.clip(line, 60)}”. Write a name and a whole number: Fencing 2")
        stat = _stat(match["name"], value, match["magnificent"])
        if stats.setdefault(text.fold(stat.name), stat) is not stat:
            raise Refusal(f"{stat.name} is there twice. Keep one line for it.")
    limits.within(len(stats), limits.LINES, "stats", "Remove some.")
    return tuple(stats.values())


def _stat(name: str, value: int, magnificent: str | None) -> Stat:
    name = text.name(name, "stat's name")
    if text.number(name) is not None or "|" in name or name[-1] in ":=":
        raise Refusal("A stat's name can't be just a number, hold a |, or end in : or =. Try a word, such as Fencing.")
    return Stat.typed(name=name, value=value, magnificent=text.maybe(magnificent, "magnificent effect"))


def _lines(typed: str) -> list[str]:
    return [line for line in map(text.tidy, typed.splitlines()) if line]
