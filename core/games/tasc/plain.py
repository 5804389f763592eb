"""The plain way to spend a purse, in one tap: the task, then the most progress, then dice. CP all become trouble."""

from collections.abc import Mapping
from zlib import crc32

from core.basics.words import Message, listed, msg, plural
from core.games.effects import ON_APPROACH, Effect, price
from core.games.shape import Answer, Note, Option
from core.games.tasc.spending import DONE, TASK, Purse

KEY = "all"  # the start of its key
MOST_NOTES = 4


def basket(purse: Purse, stock: Mapping[str, Effect], needs: int | None) -> Option | None:
    """`needs` is the task's cost, while it can be bought. None if another button would do the same."""
    left = purse.left - (needs or 0)
    track = most_of("progress" if purse.points == "sp" else "trouble", stock, left)
    left -= sum(stock[key].cost for key in track)
    dice = most_of("more_dice", stock, left) if purse.points == "sp" else ()
    if not (track or dice):
        return None
    steps, more = (sum(stock[key].amount for key in keys) for keys in (track, dice))
    bought = (*([TASK] if needs else []), *track, *dice)
    # The key stands for what it buys, so that a button is out of date once the effects have changed.
    key = f"{KEY}{crc32(repr((bought, steps, more)).encode()):x}"
    return Option(key, _label(purse, bool(needs), steps, more), stands_for=bought)


def passed_over(stock: Mapping[str, Effect]) -> tuple[Note, ...]:
    """What only the menu buys, and could change the course of a challenge. With any, the choice is not plain."""
    weighty = [each for each in stock.values() if each.does in ("lower_trouble", *ON_APPROACH)]
    return tuple(Note(each.label, price(each.cost, each.points), each.summary()) for each in weighty[:MOST_NOTES])


def spelled_out(answer: Answer, basket: Option | None) -> Answer:
    return Answer((*basket.stands_for, DONE)) if basket and basket.key in answer.keys else answer


def most_of(does: str, stock: Mapping[str, Effect], points: int) -> tuple[str, ...]:
    """The cheapest of the purchases that give the most. `best[n]` is that for n points."""
    best: list[tuple[int, int, tuple[str, ...]]] = [(0, 0, ())] * (points + 1)
    for key, effect in stock.items():
        if effect.does != does or effect.aimed:
            continue
        sums = range(effect.cost, points + 1)
        for spent in sums if effect.repeatable else reversed(sums):
            gain, saved, keys = best[spent - effect.cost]
            bought = (gain + effect.amount, saved - effect.cost, (*keys, key))
            best[spent] = max(best[spent], bought, key=lambda each: (each[0], each[1], -len(each[2])))
    return best[points][2]


def _label(purse: Purse, with_task: bool, steps: int, dice: int) -> Message:
    if purse.points == "cp":
        return msg("Add {amount} trouble", amount=steps)
    gains = listed(
        [
            msg("+{amount} progress", amount=steps) if steps else None,
            plural("+{count} die", "+{count} dice", dice) if dice else None,
        ]
    )
    if with_task:
        return msg("Accomplish it, {gains}", gains=gains)
    return msg("Take {gains}", gains=gains) if steps else msg("Next roll: {gains}", gains=gains)
