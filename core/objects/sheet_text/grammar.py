"""From one line to the names and numbers on it. Importing this module loads Lark and builds the parser."""

from itertools import pairwise
from typing import NamedTuple

from lark import Lark, Token, Tree, UnexpectedInput

from core.basics.refusal import Refusal
from core.objects.sheet_text import hints
from core.objects.sheet_text.marks import BULLETS, shape_of

# It reads a line's shape (see `shape_of`). Names are then cut from the line itself, so they stay as typed.
GRAMMAR = r"""
line: _MARK* (stat (stat | SEPARATOR | AND)* | reversed (reversed | SEPARATOR)*)
stat: (name | OPEN name _CLOSE) (JOINT | DASH | SEPARATOR)? (NUMBER | OPEN NUMBER _CLOSE)
reversed: NUMBER JOINT? name
name: QUOTED | (WORD | CODE | ORDINAL) (WORD | CODE | INDEX | ASIDE | AMPERSAND)*

_MARK.5: BULLET | NUMBERING
BULLET: /[BULLETS]\ufe0f?|([>#*+]|[-—]+|=>)(?!\d)|\[[ xX]?\]|o\t|\|/
NUMBERING: /\(?(\d{1,3}\.?|[A-Za-z]|[ivx]+)\)|\d{1,3}[.、](?!\d)|#\d+(?= )/
         | /([a-z]|[ivx]+|[IVX]{2,})\.(?= )|[①-⑳]|[一二三四五六七八九十]、|\d\ufe0f?\u20e3/
AND.2: /(and|&)(?=\s)/i
SEPARATOR: /[,;،؛、\/|•·・。]|\.(?!\d)/
JOINT.3: /\.?[:=]+>?|-+>|([BULLETS]\ufe0f?|\.\.+|…+|is\s)(?=\s*[-+−]?\d)/
DASH: /[-—]+(?=\s)/
NUMBER: /[-+−]?\d+/
OPEN: /[(\[【]/
_CLOSE: /[)\]】]/

QUOTED: /"[^"]+"/
WORD: /(\p{L}\.){2,}(?!\d)|[CF](\+\+|#)|LETTER(LETTER|[\p{M}\u200c\u200d'’]|[-\/_&+・·](?=LETTER)|\.(?= ?LETTER))*+/
ASIDE.2: /\([^\d()]+\)/
AMPERSAND: /&/
// A name may hold digits only where a colon shows that its value is still to come: R2D2, AK-47, 3D art, Area 51.
CODE.4: /[A-Za-z]++-?\d[A-Za-z\d]*+((?=\s*[:=]\s)|(?<!\d)(?=[^\d:=]*[:=]))/
ORDINAL.4: /\d+-?[A-Za-z]++(?=[^\d:=]*[:=])/
INDEX.4: /(?<= )\d++(?=\s*[:=]\s)/
%ignore /[ \t{}]/
"""
LETTER = r"[\p{L}\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}]"


class Entry(NamedTuple):
    name: str
    value: int
    style: str  # what sets the value off from the name, such as a colon or a sign; empty for a bare number
    apart: bool  # whether a separator or a tab follows it

    @property
    def abbreviated(self) -> bool:
        """Like STR or 力量."""
        return 2 <= len(self.name) <= 3 and self.name.isalpha() and self.name == self.name.upper()


def parse(line: str) -> list[Entry]:
    shape = shape_of(line)
    if hint := hints.ambiguity(shape):
        raise Refusal(hint)
    try:
        parts = _PARSER.parse(shape).children
    except UnexpectedInput as error:
        raise Refusal(hints.stuck_at(line, shape, error.pos_in_stream or 0)) from None
    entries = [
        _entry(part, line, apart=not isinstance(following, Tree) or "\t" in line[_end(part) : _start(following)])
        for part, following in zip(parts, [*parts[1:], None], strict=True)
        if isinstance(part, Tree)
    ]
    _check_runs(entries)
    return entries


def _entry(stat: Tree[Token], line: str, apart: bool) -> Entry:
    (words,) = stat.find_data("name")
    name = line[_start(words) : _end(words)]
    if shape_of(name).startswith('"'):
        name = name[1:-1]
    elif hint := hints.unclear_name(name):
        raise Refusal(hint)
    tokens = {token.type: str(token) for token in stat.children if isinstance(token, Token)}
    number = tokens["NUMBER"].replace("−", "-")
    signed = number[0] in "+-" or number == "0"
    if stat.data == "reversed" and not signed:  # it could be a list's number
        raise Refusal(hints.NAME_FIRST)
    style = tokens.get("JOINT") or tokens.get("DASH") or tokens.get("OPEN") or ("±" if signed else "")
    return Entry(name, int(number), style, apart)


def _check_runs(entries: list[Entry]) -> None:
    """With only a space between them, "Level 2 spells 3" may be one stat. "STR 3 DEX 2" and "A: 3 B: 2" are two."""
    for first, second in pairwise(entries):
        marked = bool(first.style) and " " not in second.name
        clear = first.style == second.style and (marked or (first.abbreviated and second.abbreviated))
        if not (first.apart or clear):
            raise Refusal(hints.ONE_OR_TWO)


def _start(tree: Tree[Token]) -> int:
    return tree.meta.start_pos


def _end(tree: Tree[Token]) -> int:
    return tree.meta.end_pos


_PARSER = Lark(
    GRAMMAR.replace("BULLETS", BULLETS).replace("LETTER", LETTER),
    start="line",
    parser="lalr",
    regex=True,
    propagate_positions=True,
)
