"""From what a player typed to an expression that is safe to throw."""

import re
from itertools import accumulate

from core.basics.refusal import Refusal
from core.basics.text import plain_signs, tidy
from core.games.notation.bounds import bounds
from core.games.notation.hints import EXAMPLE, TOTALS, ambiguity
from core.games.notation.limits import MAX_CANONICAL, MAX_DICE, MAX_NESTING, MAX_TIMES, MAX_TYPED
from core.games.notation.tree import Expression, Negation, Operation, Pool, walk

# Phones and rulebooks supply these in place of the plain signs.
OPERATORS = str.maketrans({"ー": "-", "×": "*", "÷": "/", "≥": ">=", "≧": ">=", "≤": "<=", "≦": "<="})
# German, Swedish and Russian for d. After dice, t still sets a target.
OTHER_D = re.compile(r"((?:^|[-+*/(]) ?[0-9]*)[wtдк](?=[0-9%(])")


def read(text: str, times: int = 1) -> Expression:
    """Refuses anything ambiguous, left over, or over a limit when thrown `times` times."""
    if len(text) > MAX_TYPED:
        raise Refusal(f"A roll can be {MAX_TYPED} characters at most. {EXAMPLE}")
    if not 1 <= times <= MAX_TIMES:
        raise Refusal(f"A roll can be made 1 to {MAX_TIMES} times. Change the times option.")
    text = OTHER_D.sub(r"\1d", plain_signs(tidy(text)).lower().translate(OPERATORS))
    _check_text(text)

    from core.games.notation.grammar import parse

    expression = Expression(parse(text))
    _check_size(expression, times)
    for pool in expression.pools:
        _check_pool(pool)
    _check_targets(expression)
    bounds(expression.root)
    return expression


def _check_text(text: str) -> None:
    if not text:
        raise Refusal(f"There is nothing to roll. {EXAMPLE}")
    if hint := ambiguity(text):
        raise Refusal(hint)
    depths = list(accumulate((char == "(") - (char == ")") for char in text))
    if max(depths) > MAX_NESTING:
        raise Refusal(f"Brackets can be nested {MAX_NESTING} deep at most. Remove some.")
    if min(depths) < 0 or depths[-1]:
        raise Refusal("The brackets do not pair up. Close each one you open, as in (2d6+1)*2.")


def _check_size(expression: Expression, times: int) -> None:
    if not expression.pools:
        raise Refusal("There are no dice in that roll. Write d20 for one die, or 2d6+1 for two and a bonus.")
    count = times * sum(pool.count for pool in expression.pools)
    if count > MAX_DICE:
        raise Refusal(f"That is {count:,} dice in all, and the limit is {MAX_DICE}. Split it into smaller rolls.")
    if len(expression.text.replace(" ", "")) > MAX_CANONICAL:
        raise Refusal(f"Written in full, a roll can be {MAX_CANONICAL} characters at most. Split it into shorter ones.")


def _check_pool(pool: Pool) -> None:
    if not pool.count:
        raise Refusal(f"{pool} rolls no dice. Roll at least one.")
    if pool.selection and not 1 <= pool.selection.kept(pool.count) <= pool.count:
        raise Refusal(f"{pool} must keep at least one die, and no more than it rolls. Try 4d6kh3 or 4d6dl1.")
    reroll = pool.reroll
    spared = [face for face in pool.faces if not (reroll and reroll.matches(face))]
    if not spared:
        raise Refusal(f"{pool} rerolls every face. Leave at least one face that stands.")
    if reroll and len(spared) == len(pool.faces):
        raise Refusal(f"{pool} rerolls a face that these dice don't have. Name one that they do, as in 4d6ro1.")
    final_faces = pool.faces if reroll and reroll.once else spared
    if pool.explodes and len(final_faces) == 1 and final_faces[0] == pool.faces[-1]:
        raise Refusal(f"{pool} would explode forever. Leave at least one face that does not explode.")
    if pool.target is not None and pool.target > final_faces[-1]:
        raise Refusal(f"{pool} counts the dice that show {pool.target} or more, and none can. {TOTALS}")


def _check_targets(expression: Expression) -> None:
    """In 5 + d20>=15 the target is the die's alone, though it reads as the total's."""
    for node in walk(expression.root):
        if isinstance(node, Operation):
            last = node.right.inner if isinstance(node.right, Negation) else node.right
            counting = any(pool.target is not None for pool in Expression(node.left).pools)
            if isinstance(last, Pool) and last.target is not None and not counting:
                raise Refusal(f"That target could be the total's. To count successes, write ({last}). {TOTALS}")
