"""From tidied text to a tree. Importing this module loads Lark and builds the parser."""

import re
from typing import Any, cast

from lark import Lark, Token, Transformer, UnexpectedInput, UnexpectedToken, v_args

from core.basics.refusal import Refusal
from core.basics.words import msg
from core.games.notation.hints import digit_dice, stuck_at
from core.games.notation.limits import MAX_NUMBER, MAX_SIDES
from core.games.notation.tree import DIGIT_DICE, FATE, Bracket, Negation, Node, Operation, Pool, Reroll, Selection

GRAMMAR = r"""
?sum: product | sum PLUS_MINUS product -> operation
?product: factor | product TIMES_OVER factor -> operation
?factor: atom | PLUS_MINUS atom -> signed
?atom: NUMBER -> number
     | DICE (REROLL | EXPLODE | SELECT | TARGET)* -> pool
     | "(" sum ")" -> bracket

DICE.2: /[0-9]*d([0-9]+|\([0-9]+\)|%|f)/
REROLL: /r[or]( ?([<>]?= ?)?[0-9]+)?/
EXPLODE: /[!x]/
SELECT: /[kd][hl]?( ?[0-9]+)?/
TARGET: /(t|(cs ?)?>=) ?[0-9]+/
NUMBER: /[0-9]+/
PLUS_MINUS: "+" | "-"
TIMES_OVER: "*" | "/"
%ignore " "
"""

# Some bots apply these as written and others in a fixed order. Written in this order, they all agree.
ORDER = ("REROLL", "EXPLODE", "SELECT")


def parse(text: str) -> Node:
    try:
        return cast(Node, _PARSER.parse(text))
    except UnexpectedInput as error:
        ended = isinstance(error, UnexpectedToken) and error.token.type == "$END"
        raise Refusal(stuck_at(text, len(text) if ended else error.pos_in_stream or 0)) from None


@v_args(inline=True)
class _Builder(Transformer[Token, Any]):
    def operation(self, left: Node, sign: Token, right: Node) -> Node:
        return Operation(left, str(sign), right)

    def signed(self, sign: Token, inner: Node) -> Node:
        return Negation(inner) if sign == "-" else inner

    def bracket(self, inner: Node) -> Node:
        return Bracket(inner)

    def number(self, digits: Token) -> Node:
        return _number(digits)

    def pool(self, dice: Token, *modifiers: Token) -> Node:
        given = {modifier.type: str(modifier) for modifier in modifiers}
        if len(given) < len(modifiers):
            raise Refusal(
                msg("Dice take one reroll, one explosion, one keep or drop and one target. Remove the second.")
            )
        steps = [kind for kind in given if kind in ORDER]
        if steps != sorted(steps, key=ORDER.index):
            raise Refusal(
                msg("Bots disagree on that order. Reroll, then explode, then keep or drop, as in 4d6ro1!kh3.")
            )
        count, sides = dice.split("d")
        return Pool(
            count=_number(count),
            faces=_faces(sides),
            reroll=_reroll(given["REROLL"]) if "REROLL" in given else None,
            explodes="EXPLODE" in given,
            selection=_selection(given["SELECT"]) if "SELECT" in given else None,
            target=_number(given["TARGET"]) if "TARGET" in given else None,
        )


def _number(text: str) -> int:
    """The number in a token, or 1 if it has none."""
    number = int(re.sub("[^0-9]", "", text) or 1)
    if number > MAX_NUMBER:
        raise Refusal(msg("Numbers in a roll go up to {most:,}. Use a smaller one.", most=MAX_NUMBER))
    return number


def _faces(text: str) -> range:
    if text == "f":
        return FATE
    sides = 100 if text == "%" else int(text.strip("()"))
    if sides in DIGIT_DICE and not text.startswith("("):
        raise Refusal(digit_dice(sides))
    if not 1 <= sides <= MAX_SIDES:
        raise Refusal(msg("A die has 1 to {sides:,} sides. Try d6, or d% for percentile dice.", sides=MAX_SIDES))
    return range(1, sides + 1)


def _reroll(text: str) -> Reroll:
    comparison = next((sign for sign in ("<=", ">=") if sign in text), "")
    return Reroll(once=text.startswith("ro"), comparison=comparison, value=_number(text))


def _selection(text: str) -> Selection:
    keep = text.startswith("k")
    return Selection(keep=keep, highest="l" not in text if keep else "h" in text, count=_number(text))


_PARSER = Lark(GRAMMAR, start="sum", parser="lalr", transformer=_Builder())
