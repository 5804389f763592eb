"""The button that spends a whole purse."""

from itertools import product
from random import Random

import pytest

from core.basics.refusal import Refusal
from core.effects.moves import remove_effect
from core.games.effects import Effect
from core.games.shape import Answer
from core.games.tasc.plain import most_of
from core.rolls import moves as rolls
from core.rolls.waiting import choice_of
from tests.challenges.test_challenge_rules import LOCK, Heist
from tests.core.tabletop import GM, MIRA


def test_it_buys_the_most_that_any_purchase_could_and_pays_no_more_than_it_must():
    for random in map(Random, range(60)):
        stock = {
            key: Effect(
                name=key,
                points="sp",
                does="progress",
                cost=random.randint(1, 4),
                amount=random.randint(1, 3),
                repeatable=random.random() < 0.5,
            )
            for key in "abc"
        }
        points = random.randint(0, 7)
        counts = product(*(range(8 if each.repeatable else 2) for each in stock.values()))
        purchases = [[key for key, count in zip(stock, each, strict=True) for _ in range(count)] for each in counts]
        sums = [gain_and_saving(stock, keys) for keys in purchases]
        best = max((gain, saving) for gain, saving in sums if -saving <= points)
        assert gain_and_saving(stock, most_of("progress", stock, points)) == best


def gain_and_saving(stock, keys):
    return sum(stock[key].amount for key in keys), -sum(stock[key].cost for key in keys)


def test_it_does_what_it_said_or_nothing():
    heist = Heist(goal=9)
    roll = heist.take(MIRA, LOCK, 7, 7, 7)
    said = heist.play(GM, choice_of, roll).buttons[0]
    assert str(said.label) == "Accomplish it, +1 progress, +1 die"
    heist.play(GM, remove_effect, "Gain momentum")
    with pytest.raises(Refusal):
        heist.play(MIRA, rolls.choose, roll.id, roll.version, Answer((said.key,)))
    assert heist.buy(MIRA, roll, "Accomplish it, +1 progress").waiting is None
    assert heist.standing == ("running", 2, 0)


def test_settling_still_buys_only_the_task():
    heist = Heist(goal=9)
    roll = heist.take(MIRA, LOCK, 7, 7, 7)
    heist.play(GM, rolls.settle, roll.id, roll.version)
    assert heist.standing == ("running", 1, 0)
