"""People's words: tidied to one line, and compared forgivingly."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated, TypeVar

from pydantic import Field

from core.basics import limits
from core.basics.refusal import Refusal
from core.basics.words import msg

# Control characters, and the invisible ones that reorder or hide text. The joiners stay: emoji and Persian need them.
UNSEEN = re.compile("[\x00-\x1f\x7f-\x9f\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ud800-\udfff\ufeff]")
LOOKALIKES = str.maketrans("‘’ʼ`´“”–—−", "'''''\"\"---", "\ufe0f\u200c\u200d\u3164\u2800")
DOTTED_I = re.compile("[iı]\u0307*")  # the lower case of İ is an i and a second dot
# What else differs between keyboards: Romanian and Persian letters, hyphens, and how an emoji is drawn.
KEYBOARDS = str.maketrans("şţیک‐‒–—―−", "șțيك------", "\ufe0e\u0640")
SERVER_EMOJI = re.compile(r"<a?(:\w+:)[0-9]+>")
FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
SIGNS = FULL_WIDTH | str.maketrans("‐‑‒–—―−➖➕", "--------+")
ONE_LINE = r"^[^\x00-\x1f]*$"
MANY_LINES = r"^[^\x00-\x09\x0b-\x1f]*$"

Name = Annotated[str, Field(min_length=1, max_length=limits.NAME, pattern=ONE_LINE)]
Label = Annotated[str, Field(max_length=limits.NAME, pattern=ONE_LINE)]  # a name that may be left empty
Sentence = Annotated[str, Field(max_length=limits.SENTENCE, pattern=ONE_LINE)]

T = TypeVar("T")


def tidy(text: str) -> str:
    """One line, with a server's emoji as :its_name:, since its id means nothing to a reader."""
    return SERVER_EMOJI.sub(r"\1", _visible(text))


def tidy_lines(text: str) -> str:
    """Each line tidied, with at most one empty line between paragraphs."""
    return re.sub(r"\n{3,}", "\n\n", "\n".join(map(tidy, text.splitlines()))).strip()


def from_file(data: bytes) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Refusal(msg("That file isn't UTF-8 text. Save it again with the encoding set to UTF-8.")) from None


@lru_cache(maxsize=4096)  # every undo compares the names of all that is in play
def spelling(text: str) -> str:
    """What tells stored names apart. Two that fold alike may both be in a saved campaign, so this never changes."""
    return _visible(unicodedata.normalize("NFKC", text.translate(LOOKALIKES)).casefold())


@lru_cache(maxsize=16384)
def fold(text: str) -> str:
    """What all the ways of typing one name have in common. It is stored, so a change needs a migration."""
    undotted = DOTTED_I.sub("i", spelling(text))
    return tidy(unicodedata.normalize("NFC", undotted.translate(KEYBOARDS)))


def matching(typed: str, named: Iterable[tuple[str, T]]) -> list[T]:
    """The things with this name. Of several whose names fold alike, those spelled as typed win."""
    key = fold(typed)
    alike = [(name, thing) for name, thing in named if fold(name) == key]
    exact = [(name, thing) for name, thing in alike if spelling(name) == spelling(typed)]
    return [thing for _, thing in exact or alike]


def plain_signs(text: str) -> str:
    """With ASCII for digits, dashes and full-width characters, one for one. A ² or a ½ is no digit, and stays."""
    return re.sub(r"\d", lambda digit: str(int(digit[0])), text.translate(SIGNS))


def name(text: str) -> str:
    return _line(text, limits.NAME)


def sentence(text: str) -> str:
    return _line(text, limits.SENTENCE)


def maybe(text: str | None, limit: int = limits.SENTENCE) -> str:
    """A line that may be left out."""
    return _line(text, limit) if text and tidy(text) else ""


def passage(text: str, limit: int) -> str:
    """Several lines that may be left out."""
    return _within(tidy_lines(text), limit)


def number(text: str) -> int | None:
    """The whole number that this text is, if it is one. "1 5" and "- 1" have other meanings, so they are not."""
    digits = plain_signs(tidy(text))
    return int(digits) if re.fullmatch(r"[+-]?[0-9]{1,20}", digits) else None


def clip(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def _visible(text: str) -> str:
    return " ".join(filter(None, (UNSEEN.sub("", word) for word in text.split())))


def _line(text: str, limit: int) -> str:
    line = _within(tidy(text), limit)
    if not fold(line):
        raise Refusal(msg("Something that needs words is empty. Type a word or two."))
    return line


def _within(text: str, limit: int) -> str:
    if len(text) > limit:
        raise Refusal(
            msg(
                "“{start}” can be at most {most} characters, and it has {length:,}. Shorten it.",
                start=clip(tidy(text), 20),
                most=limit,
                length=len(text),
            )
        )
    return text
