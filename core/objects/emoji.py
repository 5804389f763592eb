"""An object's emoji, as people type it."""

import regex  # type: ignore[import-untyped]

from core.basics import text
from core.basics.refusal import Refusal
from core.basics.words import msg
from core.objects.records import LONGEST_EMOJI

ONE_EMOJI = regex.compile(r"(?=\p{Extended_Pictographic}|\p{Regional_Indicator}{2}|[0-9]\ufe0f?\u20e3)\X")
TRADE_MARKS = ("™", "®", "©")  # emoji to Unicode, but part of a name


def read(typed: str) -> str:
    """Empty for none."""
    line = text.tidy(typed)
    if line and not (ONE_EMOJI.fullmatch(line) and len(line) <= LONGEST_EMOJI):
        raise Refusal(
            msg(
                "“{typed}” isn't one emoji. Pick one from your keyboard, such as 🧗; a server's own won't work.",
                typed=text.clip(line, 30),
            )
        )
    return line


def beside_name(typed: str) -> tuple[str, str]:
    """The emoji and the name in "🧗 Ada" or "Ada 🧗". An emoji alone is a name."""
    line = text.tidy(typed)
    signs = regex.findall(r"\X", line) or [""]
    for mark, name in ((signs[0], line.removeprefix(signs[0])), (signs[-1], line.removesuffix(signs[-1]))):
        if ONE_EMOJI.fullmatch(mark) and mark not in TRADE_MARKS and len(mark) <= LONGEST_EMOJI and text.fold(name):
            return mark, name.strip()
    return "", line
