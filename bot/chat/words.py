"""Small pieces of wording that every card shares."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache

from core.basics.chance import percent as percent
from core.basics.text import tidy
from core.basics.words import Mention, Value, Words, filled, listed
from core.languages import LANGUAGE

# Markdown, mentions and timestamps; a link's scheme; and what starts a list or subtext at the head of a line.
MARKUP = re.compile(r"[\\*_~|`\[\]<>#]|@(?=everyone|here)|:(?=//)|^[-+]")
NUMBERED = re.compile(r"^(\d+)([.)])(?= )")
PERCENTAGE = re.compile("[<>]?[0-9,.]+[\xa0\u202f]%")  # its no-break space must outlast the tidying
LONE_ASTERISK = re.compile(r"(?<![*\\])\*(?!\*)")
BARE_COMMAND = re.compile(r"(?<![^\s(“])/([a-z][a-z0-9]+)( [a-z0-9]+)?")
COMMAND_IDS: dict[str, int] = {}  # by whole name, such as "task gbb". Each is 0 until Discord has told us


class Markdown(str):
    """Safe to show as it is. Any other text that goes into a sentence is escaped."""

    __slots__ = ()


def say(template: str, /, **values: Value) -> Markdown:
    """A whole sentence for a card. The template must be written out here, where gettext's tools can find it."""
    return Markdown(filled(_marked_up(LANGUAGE.get().catalogue.gettext(template)), values, _safe, _marked_up))


def markdown(words: Words | Mention) -> Markdown:
    if isinstance(words, Mention):
        words = listed([words])
    return Markdown(_safe(words) if isinstance(words, str) else words.worded(_safe, _marked_up))


def bold(words: Words) -> Markdown:
    return Markdown(f"**{markdown(words)}**")


@cache
def _marked_up(template: str) -> str:
    """Our own words may be bold or code. A lone asterisk is a times sign, and a command is code."""
    pieces = template.split("`")
    pieces[::2] = [BARE_COMMAND.sub(_as_code, LONE_ASTERISK.sub(r"\\*", prose)) for prose in pieces[::2]]
    return "`".join(pieces)


def _as_code(found: re.Match[str]) -> str:
    if found[0][1:] in COMMAND_IDS:
        return f"`{found[0]}`"
    return f"`/{found[1]}`{found[2] or ''}"


def _safe(text: str) -> str:
    return text if isinstance(text, Markdown) else plain(text)


def plain(text: str) -> Markdown:
    """People's text, made to show just as they typed it."""
    line = text if (text.isprintable() and "<" not in text) or PERCENTAGE.fullmatch(text) else tidy(text)
    escaped = MARKUP.sub(_escaped, line)
    return Markdown(NUMBERED.sub(r"\1\\\2", escaped) if line[:1].isdigit() else escaped)


def quoted_lines(text: str) -> list[str]:
    return [f"> {plain(line)}" for line in text.splitlines() if line]


def _escaped(markup: re.Match[str]) -> str:
    return "\\" + markup[0]


def size(text: str) -> int:
    """Discord doesn't say what a character is. UTF-16 units are the most that it could mean."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le")) // 2


def unescaped(markdown: str) -> str:
    return re.sub(r"\\(.)", r"\1", markdown)


def dotted(*parts: str | None) -> str:
    """For parts that are markdown already."""
    return " · ".join(filter(None, parts))


def meter(filled: int, size: int, marks: str = "●○") -> str:
    """A row too long for a phone is drawn to scale, and looks empty or full only when it is."""
    filled, width = min(filled, size), min(size, 12)
    shown = max(1, filled * width // size) if filled > 0 else 0
    return f"{marks[0] * shown}{marks[1] * (width - shown)} {filled}/{size}".strip()


def distinct(names: Iterable[str], width: int) -> list[str]:
    """Long names lose their middle, since they tend to differ at the end. Any that still look alike are numbered."""
    labels, seen = [], Counter[str]()
    for name in names:
        label = name if len(name) <= width else f"{name[: width // 2]}…{name[-(width // 2 - 1) :]}"
        seen[label] += 1
        labels.append(label if seen[label] == 1 else f"{label} ({seen[label]})")
    return labels
