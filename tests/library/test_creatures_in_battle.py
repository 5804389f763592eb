from core.battles import joining, moves
from core.battles.form_views import enemies_view
from core.objects.records import Object
from core.prep import moves as prep
from core.prep.sheets import Creature
from tests.core.tabletop import GM, SeededDice, Tabletop


def test_a_prepared_creature_joins_any_number_of_battles_picked_or_typed():
    table = Tabletop(SeededDice(1), {}, "gbb")
    kept = table.play(GM, prep.add, Creature(name="Wolf", hit_points=5, attack=-1, notes="Fears fire"))
    for _ in range(2):
        battle = table.play(GM, moves.start, None)
        [offered] = table.play(GM, enemies_view, battle, True).creatures
        assert (offered.id, offered.hp) == (kept.id, 5)
        table.play(GM, joining.reinforce, offered.id, "", joining.USUAL, 2)
        battle = table.play(GM, joining.add, "wolf", joining.Strength(hp=9))
        fighters = {table.table.live[Object][each.object].name: each.hp for each in battle.fighters}
        assert fighters == {"Wolf 1": 5, "Wolf 2": 5, "Wolf": 9}
        wolves = [obj for obj in table.table.live[Object].values() if not obj.controller]
        assert {(obj.fighting.attack, obj.gm_notes) for obj in wolves} == {(-1, ("Fears fire",))}
        table.play(GM, moves.end)
        assert [obj.name for obj in table.table.live[Object].values()] == ["Ada", "Bram"]
