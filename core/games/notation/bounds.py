"""The range of a roll, worked out before any die is drawn so that no refusal depends on luck."""

from core.basics.refusal import Refusal
from core.basics.words import msg
from core.games.notation.limits import MAX_EXTRA_DICE, MAX_TOTAL
from core.games.notation.tree import ARITHMETIC, Bracket, Negation, Node, Operation, Pool

Bounds = tuple[int, int]


def bounds(node: Node) -> Bounds:
    """Holds every possible value, and perhaps more. Refuses a step that might divide by zero or grow too large."""
    match node:
        case int():
            return node, node
        case Pool():
            return _pool_bounds(node)
        case Bracket(inner):
            return bounds(inner)
        case Negation(inner):
            return _combine((0, 0), "-", bounds(inner))
        case Operation(left, sign, right):
            return _combine(bounds(left), sign, bounds(right))


def _pool_bounds(pool: Pool) -> Bounds:
    fewest, most = pool.count, pool.count + (MAX_EXTRA_DICE if pool.explodes else 0)
    if pool.selection:
        fewest, most = pool.selection.kept(fewest), pool.selection.kept(most)
    # Rerolls rule out no face: once the extra dice run out, any face stands.
    each = (pool.faces[0], pool.faces[-1]) if pool.target is None else (0, 1)
    return _combine((fewest, most), "*", each)


def _combine(left: Bounds, sign: str, right: Bounds) -> Bounds:
    if sign == "/" and right[0] <= 0 <= right[1]:
        raise Refusal(msg("That could divide by zero. Divide by something that is always above zero, as in 2d6/2."))
    corners = [ARITHMETIC[sign](a, b) for a in left for b in right]
    if max(map(abs, corners)) > MAX_TOTAL:
        raise Refusal(msg("That roll could pass {most:,}, the largest total. Multiply by less.", most=MAX_TOTAL))
    return min(corners), max(corners)
