"""The odds that a card showed are the odds that its dice fell on. They are counted here, apart from the bot's sums."""

import re
from collections import Counter
from functools import cache
from itertools import combinations, product
from math import comb

from tests.play.any_order.steps import Check

FIGURE = r"([<>]?\d+(?:\.\d)?)%"
SPAN = f"{FIGURE}(?:(?: to |\N{EN DASH}){FIGURE})?"
ROUNDING = 0.0501


class Odds(Check):
    async def after(self, step, table):
        deed = step.deed
        if deed.control is None:
            return
        for roll in step.after.rolls.values():
            was = step.before.rolls.get(roll.id)
            if len(roll.dice) > len(was.dice if was else ()) and not step.after.entry.undoes:
                self._compare(step, was, roll, table)
        if not step.moved and deed.control.name in ("roll", "share") and "%" in deed.control.above:
            self._look_at_the_new_card(step, table)

    def _compare(self, step, was, roll, table):
        shown = shown_for(step.deed, roll, step.before)
        if spans := spans_in(shown):
            true = 100 * CHANCES[roll.result.system](was and was.result, roll.result)
            true = 100 - true if "to stop them" in shown else true  # the opponent's choice
            assert any(low - ROUNDING <= true <= high + ROUNDING for low, high in spans), (
                f"{roll.name} was shown {shown!r}, and rolled at {true:.1f}%: {roll.result!r}"
            )
            table.tested[f"odds of {roll.result.system}"] += 1
            if roll.result.system == "tasc" and step.deed.picked and any(hand.way for hand in roll.result.hands):
                table.tested["odds of a way"] += 1

    def _look_at_the_new_card(self, step, table):
        """A task that can still be rolled comes back with its odds, and not with the button that just failed."""
        again = [each for card in table.cards if card.seen is step.seen for each in card.controls]
        if again := [control for control in again if control.name == "roll"]:
            assert "%" in again[0].above or "%" not in step.deed.control.above or "Dice:" in again[0].above
            assert step.deed.control.id not in [control.id for control in again if not step.deed.picked]
            table.tested["cards out of date"] += 1


def shown_for(deed, roll, stored):
    """The words nearest to the press that gave odds. On a card for several objects, those about this one."""
    offered = [f"{option['label']} {option.get('description', '')}" for option in deed.picked]
    if nearest := [text for text in (*offered, *deed.agreed) if "%" in text]:
        return "" if "unskilled" in nearest[-1] else nearest[-1]  # a challenge's menu speaks of nobody in particular
    if deed.control.name not in ("roll", "share", "proxy") and not deed.control.id.endswith(":spend"):
        return ""
    name = "|".join(re.escape(f"**{obj.label}**") for obj in stored.objects.values())
    common, *parts = re.split(rf"^((?:(?:{name})(?:, )?)+)$", deed.control.above, flags=re.MULTILINE)
    groups = dict(zip(parts[::2], parts[1::2], strict=True))
    return next(
        (odds for names, odds in groups.items() if f"**{stored.objects[roll.object].label}**" in names),
        "".join([common, *parts]),
    )


def spans_in(text):
    """Each figure, or range of figures, as its two ends. Where one is bold, the rest are of other things."""
    text = text.replace("\\", "")
    found = re.findall(rf"\*\*{SPAN}\*\*", text) or re.findall(SPAN, text)
    return [sorted(map(_value, (first, last or first))) for first, last in found]


def _value(figure):
    return {"<0.1": 0.05, ">99.9": 99.95}.get(figure) or float(figure)


def gbb(_, result):
    bonus = max(-3, min(3, result.modifier + _sum(result.standing))) + result.karma
    throws = [a + b for a, b in product(range(1, 7), repeat=2)]
    return sum(each == 12 if result.criticals and each in (2, 12) else each + bonus >= 8 for each in throws) / 36


def lucky7(was, result):
    need = result.difficulty - result.skill.value - _sum(result.standing)
    if was is None or not was.pool:
        return _fresh_pool(len(result.pool), need)
    if result.tokens > was.tokens:
        return sum(_best_keep((*was.pool, face), need, was.runs) for face in range(1, 11)) / 10
    return _keep(result.kept, need, was.runs)


def tasc(_, result):
    mine, theirs = (*map(_success_points, result.hands), [1])[:2]
    pairs = product(enumerate(mine), enumerate(theirs))
    return sum(p * q for (sp, p), (cancelled, q) in pairs if sp - cancelled >= result.needs)


CHANCES = {"gbb": gbb, "lucky7": lucky7, "tasc": tasc}


def _sum(modifiers):
    return sum(modifier.value for modifier in modifiers)


def _success_points(hand):
    """The chance of each count."""
    st = min(hand.sides, max(2, hand.st + hand.shift.st)) - hand.split[0]
    dice, hit = len(hand.faces), (hand.sides - st + 1) / hand.sides
    return [comb(dice, count) * hit**count * (1 - hit) ** (dice - count) for count in range(dice + 1)]


@cache
def _fresh_pool(dice, need):
    return sum(ways * _best_keep(pool, need, {}) for pool, ways in _pools(dice).items()) / 10**dice


@cache
def _pools(dice):
    return Counter(tuple(sorted(pool)) for pool in product(range(1, 11), repeat=dice))


def _best_keep(pool, need, runs):
    return max(_keep(pair, need, runs) for pair in combinations(pool, min(2, len(pool))))


def _keep(pair, need, runs):
    face, short = pair[0], need - sum(pair)
    if len(pair) < 2 or pair[1] != face or face < 7:
        return short <= 0
    return sum(runs[face]) >= short if face in runs else _run(face, short)


@cache
def _run(face, short):
    """Extra dice are thrown for as long as they match."""
    if short <= 0:
        return 1
    return sum(_run(face, short - face) if die == face else die >= short for die in range(1, 11)) / 10
