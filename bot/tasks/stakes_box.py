"""Both stakes in one box, for a form that needs its fifth for the skill. They are marked as they are on a card."""

import re

from bot.chat.card import Field
from core.basics import limits
from core.basics.words import listed, msg

FAILURE_MARK = re.compile(r"^\s*✗", re.MULTILINE)


def box(success: str = "", failure: str = "") -> Field:
    note = listed(["✓", msg("What does success bring?"), "✗", msg("What does failure bring?")], " ")
    marked, longest = f"✓ {success}\n✗ {failure}", 2 * limits.SENTENCE + len("✓ \n✗ ")
    return Field("stakes", msg("What is at stake?"), marked, longest=longest, required=False, lines=True, note=note)


def read(typed: str) -> tuple[str, str]:
    """Success, then failure. If its mark was deleted, failure begins on the second line."""
    typed = typed.strip()
    parts = FAILURE_MARK.split(typed, maxsplit=1) if FAILURE_MARK.search(typed) else typed.split("\n", 1)
    return parts[0].removeprefix("✓"), "".join(parts[1:])
