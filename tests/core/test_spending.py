from hypothesis import given, settings
from hypothesis import strategies as st

from core.basics.dice import ScriptedDice
from core.games.tasc.terms import TascTerms
from core.objects.records import Object
from core.tasks import moves as tasks
from tests.core.rolling import BRAM, set_task
from tests.core.spending import FACES, TERMS, spend_at_random
from tests.core.tabletop import MIRA, Tabletop


@settings(max_examples=60)
@given(FACES, st.one_of(st.just([]), FACES), st.randoms())
def test_no_order_of_clicks_spends_more_than_was_rolled(faces, rival_faces, clicks):
    top = Tabletop(ScriptedDice(faces + rival_faces), {})
    against = top.records[Object, BRAM] if rival_faces else None
    roll = top.play(MIRA, tasks.roll, set_task(top, TascTerms(dice="6", skill="0", **TERMS), against=against))
    for spent in spend_at_random(top, roll, faces, rival_faces, clicks):
        assert spent.total() <= 2 * len(faces + rival_faces)
