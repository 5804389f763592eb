"""From a box of text to stats, and back."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from core.basics import limits, text
from core.basics.refusal import Refusal
from core.basics.words import listed, msg
from core.games.sheet import Stat
from core.objects.sheet_text import hints, marks

if TYPE_CHECKING:
    from core.objects.sheet_text.grammar import Entry

LONGEST_LINE = 2 * limits.SENTENCE
FAULTS_SHOWN = 3
# An effect starts at the first bar after a number. A bar before that is a table's.
EFFECT = re.compile(r"(\D*\d[^|｜]*)[|｜](.*)")
ENDS_IN_A_NUMBER = re.compile(r"(?<![\dd])\d+\W*(\||$)|:\s*[-+−]?\d")


def write(stats: Sequence[Stat]) -> str:
    return "\n".join(map(_written, stats))


def read(typed: str, old: Sequence[Stat] = ()) -> tuple[Stat, ...]:
    """`old` is what the box was filled with. Its names and effects are known, so they read back however odd."""
    unedited = {_written(stat): stat for stat in old}
    lines = [_spaced(line) for line in typed.splitlines()]
    stats: list[Stat] = []
    faults = []
    for number, (line, following) in enumerate(zip(lines, [*lines[1:], ""], strict=False), 1):
        try:
            for stat in [unedited[line]] if line in unedited else _read_line(line, following, old):
                _require_new(stat, stats, old)
                stats.append(stat)
        except Refusal as refusal:
            shown = text.clip(text.tidy(line), 60)
            where = msg("I can't read line {number} of the stats, “{line}”.", number=number, line=shown)
            faults.append(listed([where, refusal.message], " "))
        if len(faults) == FAULTS_SHOWN:
            break
        if len(stats) > limits.LINES:
            raise Refusal(msg("The limit is {most} stats. Remove some.", most=limits.LINES))
    if faults:
        raise Refusal(listed(faults, "\n"))
    return tuple(stats)


def stat_name(typed: str) -> str:
    """A name typed apart from its value, read as it would be on a line."""
    name = text.name(typed)
    with suppress(Refusal):
        entries = _parse(marks.bare(name).rstrip(" :：=-") + ": 0")
        # On a line, the colon shows that the 3 of "Agility 3" is not the value. Here nothing does.
        if len(entries) == 1 and not re.search(r"\s\d+\W*$", marks.shape_of(name)):
            return _checked_name(entries[0].name)
    raise Refusal(listed([msg("I can't use “{name}” as a name.", name=name), hints.NOT_A_NAME], " "))


def checked_stat(name: str, value: int, magnificent: str | None) -> Stat:
    return Stat.typed(name=name, value=value, magnificent=text.maybe(magnificent))


def _checked_name(name: str) -> str:
    if text.number(name) is not None or "|" in name:
        raise Refusal(msg("A stat's name can't be just a number, or hold a |. Try a word, such as Fencing."))
    return text.name(name)


def _written(stat: Stat) -> str:
    return _spaced(f"{stat.name}: {stat.value}" + (f" | {stat.magnificent}" if stat.magnificent else ""))


def _spaced(line: str) -> str:
    """With single spaces, but for tabs, which part a spreadsheet's columns."""
    return "\t".join(filter(None, (" ".join(cell.split()) for cell in line.split("\t"))))


def _read_line(line: str, following: str, old: Sequence[Stat]) -> list[Stat]:
    if len(line) > LONGEST_LINE:
        raise Refusal(msg("The limit is {most} characters in a line. Shorten it.", most=LONGEST_LINE))
    head, _, effect = line.partition("|")
    name, _, typed_value = head.rpartition(":")
    value = text.number(typed_value)
    if value is not None and any(stat.name == name for stat in old) and _is_effect(effect, old):
        return [checked_stat(name, value, _unquoted(effect))]
    line = marks.FENCE.sub("", "\t".join(map(text.tidy, line.split("\t"))))
    if marks.RULE.fullmatch(line) or marks.is_heading(line, following):
        return []
    entries, effect = _entries(line, old)
    effects = [*[""] * (len(entries) - 1), _unquoted(effect)]
    return [
        checked_stat(_checked_name(entry.name), entry.value, magnificent)
        for entry, magnificent in zip(entries, effects, strict=True)
    ]


def _entries(line: str, old: Sequence[Stat]) -> tuple[list["Entry"], str]:
    """The line's stats, and the last one's magnificent effect."""
    in_table = line.startswith("|")
    parts = EFFECT.fullmatch(line.removesuffix("|") if in_table else line)
    head, effect = parts.groups() if parts else (line, "")
    entries = _parse(marks.bare(head))
    both_signed = all(re.match(r"\W*[-+−]\d+ ", part) for part in (head, effect))
    if _is_effect(effect, old) and not both_signed:
        return entries, effect
    with suppress(Refusal):
        entries = _parse(marks.bare(line))
        if len(entries) > 2 or in_table or both_signed or all(entry.abbreviated for entry in entries):
            return entries, ""
    raise Refusal(hints.STAT_OR_EFFECT)


def _is_effect(typed: str, old: Sequence[Stat]) -> bool:
    """Whether the text after a bar could not be another stat."""
    known = any(stat.magnificent == typed.strip() for stat in old)
    return known or not ENDS_IN_A_NUMBER.search(marks.shape_of(typed))


def _unquoted(effect: str) -> str:
    quoted = marks.QUOTED.fullmatch(effect.strip())
    return quoted[1] if quoted and ENDS_IN_A_NUMBER.search(marks.shape_of(quoted[1])) else effect


def _require_new(stat: Stat, earlier: list[Stat], old: Sequence[Stat]) -> None:
    """Names that a saved sheet holds apart stay apart, even if they fold alike."""
    alike = [each for each in earlier if text.fold(each.name) == text.fold(stat.name)]
    if alike and not Counter(each.name for each in (*alike, stat)) <= Counter(each.name for each in old):
        raise Refusal(msg("{name} is there twice. Keep one line for it.", name=stat.name))


def _parse(line: str) -> list["Entry"]:
    from core.objects.sheet_text.grammar import parse

    return parse(line)
