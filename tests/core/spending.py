"""Clicking at random on a TASC roll's menus."""

from collections import Counter
from contextlib import suppress

from hypothesis import strategies as st

from core.basics.refusal import Refusal
from core.games.effects import GENERAL
from core.games.shape import Answer
from core.rolls import moves as rolls
from core.rolls.records import Roll
from core.rolls.waiting import choice_of
from tests.core.tabletop import GM, JONAS, MIRA

FACES = st.lists(st.integers(1, 10), min_size=6, max_size=6)
TERMS = {"st": 5, "ct": 5, "needs": 2}  # a 5 gives both points
REPEATABLE = {"own", "trouble", *(key for key, effect in GENERAL.items() if effect.repeatable)}


def spend_at_random(top, roll, faces, rival_faces, clicks):
    """Yields what has been spent after each click, having checked it against what was rolled."""
    sp = [sum(face >= 5 for face in each) for each in (faces, rival_faces)]
    cp = [sum(face <= 5 for face in each) for each in (faces, rival_faces)]
    rolled = {(hand, "sp"): sp[hand] - min(sp) for hand in (0, 1)} | {(hand, "cp"): cp[hand] for hand in (0, 1)}
    menus = []
    for _ in range(20):
        if choice := top.play(GM, choice_of, roll):
            menus.append((roll.version, [option.key for option in choice.menu + choice.buttons]))
        if not menus:
            break
        # Anyone may click any menu that was ever shown, and old options are tried on the latest version too.
        version, offered = clicks.choice([menus[-1], clicks.choice(menus)])
        keys = tuple(clicks.choice(offered) for _ in range(clicks.randint(1, 3)))
        details = {"own.text": "A twist", "own.cost": str(clicks.randint(-1, 7)), "g3": "Ada", "g9": "Bram"}
        answer = Answer(keys, details | {"g12": "A bruise"})
        with suppress(Refusal):
            who, version = clicks.choice([GM, MIRA, JONAS]), clicks.choice([version, roll.version])
            top.play(who, rolls.choose, roll.id, version, answer)
        roll = top.records[Roll, roll.id]

        spent = Counter()
        for purchase in roll.result.bought:
            assert purchase.cost > 0
            spent[purchase.hand, purchase.points] += purchase.cost
        for n, hand in enumerate(roll.result.hands):
            assert spent[n, "sp"] <= spent[n, "sp"] + hand.sp_left <= rolled[n, "sp"]
            assert spent[n, "cp"] <= spent[n, "cp"] + hand.cp_left <= rolled[n, "cp"]
        once = Counter((each.hand, each.key) for each in roll.result.bought)
        assert all(times == 1 or key in REPEATABLE for (_, key), times in once.items())
        yield spent
