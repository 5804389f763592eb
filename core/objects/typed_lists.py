"""Lists as people type them in a form's box, with an item on each line."""

import re

from core.basics import limits, text
from core.basics.refusal import Refusal
from core.basics.words import msg
from core.objects.records import MOST_AIDS
from core.objects.sheet_text.marks import BULLETS

LIST_MARK = re.compile(rf"([-–—*+{BULLETS}]|[0-9]+[.)]) ")


def names(typed: str) -> list[str]:
    """Bullets or numbers on every line are a list's, and no part of the names."""
    lines = [line for line in map(text.tidy, typed.splitlines()) if line]
    if all(map(LIST_MARK.match, lines)):
        lines = [LIST_MARK.sub("", line, count=1) for line in lines]
    return [text.name(line) for line in lines]


def sentences(typed: str, old: tuple[str, ...] = ()) -> tuple[str, ...]:
    """Those that the box was filled with read back as they are."""
    return tuple(line if line in old else text.sentence(line) for line in typed.splitlines() if text.tidy(line))


def descriptions(typed: str, old: tuple[str, ...] = ()) -> tuple[str, ...]:
    lines = sentences(typed, old)
    if len(lines) > limits.LINES:
        raise Refusal(msg("The limit is {most} descriptions. Remove some.", most=limits.LINES))
    return lines


def aids(typed: str) -> tuple[str, ...]:
    """Competences or gear. One that is there twice counts once."""
    found: dict[str, str] = {}
    for name in names(typed):
        found.setdefault(text.fold(name), name)
    if len(found) > MOST_AIDS:
        raise Refusal(msg("The limit is {most} competences, and as many pieces of gear. Remove some.", most=MOST_AIDS))
    return tuple(found.values())
