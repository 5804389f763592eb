"""Stats named in a roll, as in 2d6+Fencing. Each is replaced by its value before the roll is read."""

import re
from collections.abc import Iterator

from core.basics.refusal import Refusal
from core.basics.text import fold, tidy
from core.basics.words import Message, listed, msg
from core.games.notation.reading import check_length, with_plain_signs
from core.games.sheet import Sheet, Stat

SIGN = re.compile(r"[-+*/()]")
OPERAND = re.compile(r"(?:\{[^{}]*\}|[^-+*/(){}])+")  # whatever stands between signs
IN_BRACES = re.compile(r"\{[^{}]+\}")
DICE = re.compile(r"^df|^[dwtдк]$|(?<![^\W\d])[dwtдкk] ?[0-9%]|[0-9]df", re.IGNORECASE)


def names_a_stat(text: str) -> bool:
    check_length(text)
    return any(_names(tidy(text)))


def stats_named(text: str) -> list[str]:
    text = tidy(text)
    return [text[name].strip("{}") for name in _names(text)]


def with_values(text: str, sheet: Sheet) -> tuple[str, tuple[Stat, ...]]:
    """The roll in numbers alone, and the stats that gave them."""
    if not names_a_stat(text):
        return text, ()
    text = tidy(text)
    _check_clear(text, sheet)
    stats, pieces, end = [], [], 0
    for name in _names(text):
        stat = _stat(text[name].strip("{}"), sheet)
        stats.append(stat)
        pieces += [text[end : name.start], str(stat.value) if stat.value >= 0 else f"({stat.value})"]
        end = name.stop
    return "".join([*pieces, text[end:]]), tuple(dict.fromkeys(stats))


def _names(text: str) -> Iterator[slice]:
    """A name is in braces, or else is words with a sign beside them. What reads as dice is always dice."""
    plain = with_plain_signs(text)
    for operand in OPERAND.finditer(plain):
        words = operand[0].strip()
        start = plain.index(words, operand.start())
        before, after = plain[: operand.start()], plain[operand.end() :]
        signed = before.endswith(tuple("+-*/")) or after.startswith(tuple("+-*/"))
        bare = signed and words[:1].isalpha() and not DICE.search(words) and "{" not in words
        apart = not before.endswith((")", "{", "}")) and not after.startswith(("(", "{", "}"))
        if apart and (bare or IN_BRACES.fullmatch(words)):
            yield slice(start, start + len(words))


def _check_clear(text: str, sheet: Sheet) -> None:
    """Hand-to-hand could be one stat or three."""
    unbraced = fold(IN_BRACES.sub("|", text))
    for stat in sheet.stats:
        if SIGN.search(with_plain_signs(stat.name)) and fold(stat.name) in unbraced:
            raise Refusal(msg("{stat} has a sign in its name. Put it in braces, as in 2d6+{{{stat}}}.", stat=stat.name))


def _stat(name: str, sheet: Sheet) -> Stat:
    if stat := sheet.stat(name):
        return Stat(name=stat.name, value=stat.value)
    raise Refusal(_no_such_stat(name, sheet))


def _no_such_stat(stat: str, sheet: Sheet) -> Message:
    if not sheet.name:
        return msg(
            "No object is rolling, so there is no stat called “{stat}”. "
            "Type a number, and put any description in “what it is for”.",
            stat=stat,
        )
    if not sheet.stats:
        return msg(
            "{name} has no stat called “{stat}”. Add it with /object stat, or put any description in “what it is for”.",
            name=sheet.name,
            stat=stat,
        )
    return msg(
        "{name} has no stat called “{stat}”. Its stats include {known}. Put any description in “what it is for”.",
        name=sheet.name,
        stat=stat,
        known=listed(each.name for each in sheet.stats[:8]),
    )
