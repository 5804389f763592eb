from collections import Counter
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from core.basics.dice import ScriptedDice
from core.basics.refusal import Refusal
from core.challenges import moves as challenges
from core.challenges.records import Approach, Challenge, Plan
from core.games.effects import GENERAL
from core.games.shape import Answer
from core.games.tasc.terms import TascTerms
from core.objects.records import Object
from core.rolls import moves as rolls
from core.rolls.records import Roll
from core.rolls.waiting import choice_of
from core.tasks import moves as tasks
from tests.core.tabletop import GM, JONAS, MIRA, Tabletop

FACES = st.lists(st.integers(1, 10), min_size=6, max_size=6)
TERMS = {"st": 5, "ct": 5, "needs": 2}  # a 5 gives both points
REPEATABLE = {"own", "trouble", *(key for key, effect in GENERAL.items() if effect.repeatable)}


def begin(top, kind):
    if kind in ("challenge", "auto_trouble"):
        approach = Approach(name="Dig", skill="Digging", dice=6, **TERMS)
        plan = Plan(name="Pit", goal=30, limit=30, auto_trouble=kind == "auto_trouble", approaches=(approach,))
        return top.play(MIRA, challenges.take, top.play(GM, challenges.start, plan).id, 0)
    ada, bram = top.table.live[Object].values()
    terms, against = TascTerms(dice="6", skill="0", **TERMS), bram if kind == "opposed" else None
    task = top.play(GM, tasks.assign, terms, tasks.stakes("Dig"), ada, False, against)
    return top.play(MIRA, tasks.roll, task)


@settings(max_examples=120)
@given(st.sampled_from(["task", "opposed", "challenge", "auto_trouble"]), FACES, FACES, st.randoms())
def test_no_order_of_clicks_spends_more_than_was_rolled(kind, faces, rival_faces, clicks):
    top = Tabletop(ScriptedDice(faces + rival_faces), {"Digging": 0})
    roll, menus = begin(top, kind), []
    sp, cp = (
        [sum(map(gives, each)) for each in (faces, rival_faces if kind == "opposed" else [])]
        for gives in (lambda face: face >= 5, lambda face: face <= 5)
    )
    rolled = {(hand, "sp"): sp[hand] - min(sp) for hand in (0, 1)} | {(hand, "cp"): cp[hand] for hand in (0, 1)}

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
        for challenge in top.table.live.get(Challenge, {}).values():
            assert challenge.progress * 2 <= spent[0, "sp"] and challenge.trouble <= spent[0, "cp"]
