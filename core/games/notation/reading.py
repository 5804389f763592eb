"""From what a player typed to an expression that is safe to throw."""

import re
from itertools import accumulate

from core.basics.refusal import Refusal
from core.basics.text import plain_signs, tidy
from core.basics.words import msg
from core.games.notation.bounds import bounds
from core.games.notation.hints import ambiguity
from core.games.notation.limits import MAX_CANONICAL, MAX_DICE, MAX_NESTING, MAX_TIMES, MAX_TYPED
from core.games.notation.tree import Expression, Negation, Operation, Pool, walk

# Phones and rulebooks supply these in place of the plain signs.
OPERATORS = str.maketrans({"ー": "-", "×": "*", "÷": "/"})
COMPARISONS = str.maketrans({"≥": ">=", "≧": ">=", "≤": "<=", "≦": "<="})
# German, Swedish and Russian for d. After dice, t still sets a target.
OTHER_D = re.compile(r"((?:^|[-+*/(]) ?[0-9]*)[wtдк](?=[0-9%(])")


def read(text: str, times: int = 1) -> Expression:
    """Refuses anything ambiguous, left over, or over a limit when thrown `times` times."""
    check_length(text)
    if not 1 <= times <= MAX_TIMES:
        raise Refusal(msg("A roll can be made 1 to {times} times. Change the times option.", times=MAX_TIMES))
    text = OTHER_D.sub(r"\1d", with_plain_signs(tidy(text)).lower().translate(COMPARISONS))
    _check_text(text)

    from core.games.notation.grammar import parse

    expression = Expression(parse(text))
    _check_size(expression, times)
    for pool in expression.pools:
        _check_pool(pool)
    _check_targets(expression)
    bounds(expression.root)
    return expression


def check_length(text: str) -> None:
    if len(text) > MAX_TYPED:
        raise Refusal(
            msg(
                "A roll can be {length} characters at most. "
                "Write dice like 2d6+1, and put any description in “what it is for”.",
                length=MAX_TYPED,
            )
        )


def with_plain_signs(text: str) -> str:
    """One character for one, so that a place in either text is the same place."""
    return plain_signs(text).translate(OPERATORS)


def _check_text(text: str) -> None:
    if not text:
        raise Refusal(
            msg("There is nothing to roll. Write dice like 2d6+1, and put any description in “what it is for”.")
        )
    if hint := ambiguity(text):
        raise Refusal(hint)
    depths = list(accumulate((char == "(") - (char == ")") for char in text))
    if max(depths) > MAX_NESTING:
        raise Refusal(msg("Brackets can be nested {depth} deep at most. Remove some.", depth=MAX_NESTING))
    if min(depths) < 0 or depths[-1]:
        raise Refusal(msg("The brackets do not pair up. Close each one you open, as in (2d6+1)*2."))


def _check_size(expression: Expression, times: int) -> None:
    if not expression.pools:
        raise Refusal(msg("There are no dice in that roll. Write d20 for one die, or 2d6+1 for two and a bonus."))
    count = times * sum(pool.count for pool in expression.pools)
    if count > MAX_DICE:
        raise Refusal(
            msg(
                "That is {count:,} dice in all, and the limit is {most}. Split it into smaller rolls.",
                count=count,
                most=MAX_DICE,
            )
        )
    if len(expression.text.replace(" ", "")) > MAX_CANONICAL:
        raise Refusal(
            msg(
                "Written in full, a roll can be {longest} characters at most. Split it into shorter ones.",
                longest=MAX_CANONICAL,
            )
        )


def _check_pool(pool: Pool) -> None:
    if not pool.count:
        raise Refusal(msg("{pool} rolls no dice. Roll at least one.", pool=str(pool)))
    if pool.selection and not 1 <= pool.selection.kept(pool.count) <= pool.count:
        raise Refusal(
            msg("{pool} must keep at least one die, and no more than it rolls. Try 4d6kh3 or 4d6dl1.", pool=str(pool))
        )
    reroll = pool.reroll
    spared = [face for face in pool.faces if not (reroll and reroll.matches(face))]
    if not spared:
        raise Refusal(msg("{pool} rerolls every face. Leave at least one face that stands.", pool=str(pool)))
    if reroll and len(spared) == len(pool.faces):
        raise Refusal(
            msg(
                "{pool} rerolls a face that these dice don't have. Name one that they do, as in 4d6ro1.", pool=str(pool)
            )
        )
    final_faces = pool.faces if reroll and reroll.once else spared
    if pool.explodes and len(final_faces) == 1 and final_faces[0] == pool.faces[-1]:
        raise Refusal(
            msg("{pool} would explode forever. Leave at least one face that does not explode.", pool=str(pool))
        )
    if pool.target is not None and pool.target > final_faces[-1]:
        raise Refusal(
            msg(
                "{pool} counts the dice that show {target} or more, and none can. "
                "To compare a total, roll with no target and read it, or use /gbb for 2d6 against 8.",
                pool=str(pool),
                target=pool.target,
            )
        )


def _check_targets(expression: Expression) -> None:
    """In 5 + d20>=15 the target is the die's alone, though it reads as the total's."""
    for node in walk(expression.root):
        if isinstance(node, Operation):
            last = node.right.inner if isinstance(node.right, Negation) else node.right
            counting = any(pool.target is not None for pool in Expression(node.left).pools)
            if isinstance(last, Pool) and last.target is not None and not counting:
                raise Refusal(
                    msg(
                        "That target could be the total's. To count successes, write ({pool}). "
                        "To compare a total, roll with no target and read it, or use /gbb for 2d6 against 8.",
                        pool=str(last),
                    )
                )
