from hypothesis import given, settings
from hypothesis import strategies as st

from core.basics.dice import ScriptedDice
from core.challenges import moves as challenges
from core.challenges.plans import Approach, Plan
from core.challenges.records import Challenge
from tests.core.spending import FACES, TERMS, spend_at_random
from tests.core.tabletop import GM, MIRA, Tabletop


@settings(max_examples=60)
@given(st.booleans(), FACES, st.randoms())
def test_no_order_of_clicks_moves_a_challenge_further_than_was_rolled(auto_trouble, faces, clicks):
    top = Tabletop(ScriptedDice(faces), {"Digging": 0})
    approach = Approach(name="Dig", skill="Digging", dice=6, **TERMS)
    plan = Plan(name="Pit", goal=30, limit=30, auto_trouble=auto_trouble, approaches=(approach,))
    roll = top.play(MIRA, challenges.take, top.play(GM, challenges.start, plan).id, 0)
    for spent in spend_at_random(top, roll, faces, [], clicks):
        (challenge,) = top.table.live[Challenge].values()
        assert challenge.progress * 2 <= spent[0, "sp"] and challenge.trouble <= spent[0, "cp"]
