"""Lists as people type them in a form's box, with an item on each line."""

import re

from core.basics import limits, text
from core.basics.refusal import Refusal
from core.basics.words import listed, msg
from core.engine.draft import Draft
from core.objects.records import MOST_AIDS
from core.objects.sheet_text.marks import BULLETS

LIST_MARK = re.compile(rf"([-–—*+{BULLETS}]|[0-9]+[.)]) ")
# With no space after it, a mark is one only before a letter: "-1 ring" and "1.5 m rope" are names.
ITEM_MARK = re.compile(rf"^(?:{LIST_MARK.pattern}|(?:[-–—{BULLETS}]|[0-9]+[.)])(?:$|(?=[^\W\d])))")
ITEM = re.compile(r"(?:\([^()]*\)|(?<=[0-9]),(?=[0-9])|[^,;，、])+")  # commas in brackets and numbers part nothing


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


def aids(draft: Draft, typed: str, old: tuple[str, ...] = ()) -> tuple[str, ...]:
    """Competences or gear. One that is there twice counts once, and those in `old` read back as they are."""
    lines = {line: [line] if line in old else _items(line) for line in typed.splitlines()}
    lists = [_unmarked(line) for line, items in lines.items() if len(items) > 1]
    split = not lists or _means_several(draft, lists)
    found: dict[str, str] = {}
    for line, items in lines.items():
        for item in items if split or len(items) < 2 else [_unmarked(line)]:
            name = item if item in old else text.name(item)
            found.setdefault(text.fold(name), name)
    if len(found) > MOST_AIDS:
        raise Refusal(msg("The limit is {most} competences, and as many pieces of gear. Remove some.", most=MOST_AIDS))
    return tuple(found.values())


def _unmarked(line: str) -> str:
    return ITEM_MARK.sub("", text.tidy(line))


def _items(line: str) -> list[str]:
    return [item for item in map(_unmarked, ITEM.findall(line)) if item]


def _means_several(draft: Draft, lines: list[str]) -> bool:
    """Only its writer knows that "Rope, lamp" is two things, and "Rope, 50 feet" is one."""
    quoted = listed((msg("“{line}”", line=text.clip(line, limits.NAME)) for line in lines[:5]), "\n")
    question = msg("Do these commas separate different things?\n{lines}", lines=quoted)
    return draft.choose(question, {"split": msg("Yes, split them"), "keep": msg("No, keep as typed")}) == "split"
