"""People's words: tidied to one line, and compared forgivingly."""

import re
import unicodedata
from functools import lru_cache
from typing import Annotated

from pydantic import Field

from core import limits
from core.refusal import Refusal

# Control characters, and the invisible ones that reorder or hide text. The joiners stay: emoji and Persian need them.
UNSEEN = re.compile("[\x00-\x1f\x7f-\x9f\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ud800-\udfff\ufeff]")
LOOKALIKES = str.maketrans("‘’ʼ`´“”–—−", "'''''\"\"---", "\ufe0f\u200c\u200d\u3164\u2800")
ONE_LINE = r"^[^\x00-\x1f]*$"

Name = Annotated[str, Field(min_length=1, max_length=limits.NAME, pattern=ONE_LINE)]
Label = Annotated[str, Field(max_length=limits.NAME, pattern=ONE_LINE)]  # a name that may be left empty
Sentence = Annotated[str, Field(max_length=limits.SENTENCE, pattern=ONE_LINE)]


def tidy(text: str) -> str:
    return " ".join(filter(None, (UNSEEN.sub("", word) for word in text.split())))


@lru_cache(maxsize=16384)
def fold(text: str) -> str:
    """What two spellings of one name have in common."""
    return tidy(unicodedata.normalize("NFKC", text.translate(LOOKALIKES)).casefold())


def name(text: str, what: str = "name") -> str:
    return _line(text, what, limits.NAME)


def sentence(text: str, what: str) -> str:
    return _line(text, what, limits.SENTENCE)


def maybe(text: str | None, what: str, limit: int = limits.SENTENCE) -> str:
    """A line that may be left out."""
    return _line(text, what, limit) if text and tidy(text) else ""


def number(text: str) -> int | None:
    """The whole number that this text is, if it is one."""
    digits = fold(text).replace(" ", "")
    return int(digits) if re.fullmatch(r"[+-]?[0-9]{1,20}", digits) else None


def count(amount: int, thing: str) -> str:
    return f"{amount:,} {thing}" if amount == 1 else f"{amount:,} {thing}s"


def setting(value: object) -> str:
    return ("on" if value else "off") if isinstance(value, bool) else str(value)


def clip(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def _line(text: str, what: str, limit: int) -> str:
    line = tidy(text)
    if len(line) > limit:
        raise Refusal(f"The {what} can be at most {limit} characters, and that one has {len(line):,}. Shorten it.")
    if not fold(line):
        raise Refusal(f"The {what} is empty. Type a word or two.")
    return line
