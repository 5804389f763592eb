"""The rules of prep, and of a task that is set at an empty table."""

import random

import pytest

from core.basics import limits
from core.basics.refusal import Refusal
from core.battles import fight_text, fights
from core.battles import moves as battles
from core.battles.fights import Enemy, Fight
from core.battles.records import Battle
from core.campaign.moves import set_rules
from core.games import usual_terms
from core.history.moves import undo
from core.objects import moves as objects
from core.objects.records import Object
from core.prep import moves, tasks, views
from core.prep.records import Prep
from core.prep.sheets import Creature
from core.prep.tasks import TaskPiece
from core.prep.texts import ChapterPiece, Handout
from core.rolls.records import Stakes
from core.tasks import changing, shares
from core.tasks import views as task_views
from core.tasks.records import Task
from tests.core.tabletop import GM, JONAS, MIRA, SeededDice, Tabletop


def tabletop(system="gbb", stats={}):  # noqa: B006
    return Tabletop(SeededDice(1), stats, system)


def order(table):
    return [item.piece.name for item in table.play(GM, views.items)]


def move(draft, id, after):
    return moves.move(draft, moves.held(draft, id), after and moves.held(draft, after))


def living(table):
    return {obj.name: obj for obj in table.table.live[Object].values()}


def test_any_run_of_moves_gives_the_order_that_a_list_would():
    table, chance = tabletop(), random.Random(3)
    ids = [table.play(GM, moves.add, ChapterPiece(name=str(number))).id for number in range(6)]
    for turn in range(200):  # the first hundred go into one gap, until it has no room left
        id, after = (ids[2], ids[0]) if turn < 100 else chance.sample([*ids, None], 2)
        if id:
            table.play(GM, move, id, after)
            ids.remove(id)
            ids.insert(ids.index(after) + 1 if after else 0, id)
            assert [item.id for item in table.play(GM, views.items)] == ids


def test_moving_one_item_is_not_in_the_way_of_undoing_another():
    table = tabletop()
    first, _, third = (table.play(GM, moves.add, ChapterPiece(name=name)) for name in "ABC")
    table.play(GM, move, third.id, None)
    table.play(GM, undo, first.version)
    assert order(table) == ["C", "B"]


def test_the_limit_is_refused_and_what_has_gone_makes_room():
    table = tabletop()
    kept = table.play(GM, moves.add_all, [ChapterPiece(name=str(number)) for number in range(limits.PREP)])
    with pytest.raises(Refusal, match="at most 200"):
        table.play(GM, moves.add, ChapterPiece(name="More"))
    with pytest.raises(Refusal, match="Only the GM"):  # a player can't tell that it is full
        table.play(MIRA, moves.add, ChapterPiece(name="More"))
    table.play(GM, moves.remove, kept[0])
    assert table.play(GM, moves.add, ChapterPiece(name="More")).id == -201


def test_sheets_are_listed_last_and_have_names_of_their_own():
    table = tabletop()
    table.play(GM, moves.add_all, [Creature(name="Rat"), Creature(name="Bat"), Handout(name="Map", text="X")])
    table.play(GM, moves.add, Creature(name="RAT", hit_points=1))
    assert table.asked and order(table) == ["Map", "RAT", "Bat"]
    with pytest.raises(Refusal, match="already has"):
        table.play(GM, lambda draft: moves.change(draft, moves.held(draft, -2), Creature(name="rat")))


def test_an_undo_brings_back_no_namesake():
    table = tabletop()
    table.play(GM, moves.remove, table.play(GM, moves.add, Creature(name="Rat")))
    removal = table.table.entry
    table.play(GM, moves.add, Creature(name="rat"))
    with pytest.raises(Refusal, match="twice"):
        table.play(GM, undo, removal)


@pytest.mark.parametrize(
    ("given", "game"),
    [({}, "tasc"), ({"skill": "2"}, "tasc"), ({"modifier": 1}, "gbb"), ({"skill": "2", "difficulty": 9}, "lucky7")],
)
def test_a_task_with_no_game_is_played_in_one_that_has_its_terms(given, game):
    [task] = tabletop("tasc").play(GM, tasks.set_now, TaskPiece(name="Climb", **given))
    assert task.terms.system == game and all(getattr(task.terms, name) == given[name] for name in given)


@pytest.mark.parametrize(
    ("given", "fault"),
    [
        ({"modifier": 1, "needs": 2}, "no one game"),
        ({"game": "gbb", "against": "Orc"}, "against: a task in Good"),
        ({"quality": "5"}, "1 to 4"),
        ({"karma": 1}, "no such field"),
        ({"against_dice": "3"}, "opponent"),
    ],
)
def test_a_task_that_could_never_be_played_is_refused_when_it_is_kept(given, fault):
    with pytest.raises(Refusal, match=fault):
        tabletop().play(GM, moves.add, TaskPiece.typed(name="Climb", **given))


def test_terms_that_were_left_out_follow_the_rules_of_the_day():
    table, piece = tabletop("tasc"), TaskPiece.of(usual_terms("tasc").retyped(ct=1), Stakes(what="Climb"))
    table.play(GM, set_rules, {"tasc_needs": 3})
    [task] = table.play(GM, tasks.set_now, piece)
    assert (task.terms.needs, task.terms.ct) == (3, 1)


def test_a_creature_in_prep_enters_play_once_to_oppose_a_task():
    table, piece = tabletop("tasc"), TaskPiece(name="Sneak", who="Ada", against="sentry")
    table.play(GM, moves.add, Creature(name="Sentry", hidden=True))
    [first], [second] = table.play(GM, tasks.set_now, piece), table.play(GM, tasks.set_now, piece)
    assert first.against == second.against == living(table)["Sentry"].id
    assert first.blind and living(table)["Sentry"].hidden


def test_a_task_at_an_empty_table_deals_in_each_newcomer_on_its_latest_terms():
    table = tabletop(stats=None)
    [task] = table.play(GM, tasks.set_now, TaskPiece(name="Leap"))
    table.play(GM, changing.set_level, task.id, task.version, 2)
    for account, name in ((MIRA, "Ada"), (JONAS, "Bram")):
        hero = table.play(account, objects.create, name)
        share = table.play(account, shares.mine, task.number)
        assert (share.object, share.terms.modifier, share.number) == (hero.id, 2, 1)
    assert table.play(MIRA, task_views.listings)[0].names == ("Ada", "Bram")
    with pytest.raises(Refusal, match="no share"):
        table.play(GM, shares.mine, task.number)


def test_a_task_at_an_empty_table_closes_when_its_opponent_leaves():
    table = tabletop("tasc", stats=None)
    orc = table.play(GM, objects.create, "Orc")
    table.play(GM, tasks.set_now, TaskPiece(name="Wrestle", against="Orc"))
    table.play(GM, objects.kill, orc)
    assert Task not in table.table.live


def test_a_fight_makes_its_enemies_from_sheets_and_its_own_figures():
    table = tabletop()
    table.play(GM, moves.add_all, [Creature(name="Rat", hit_points=2, attack=1), Creature(name="Ada", hidden=True)])
    enemies = [Enemy(name="rat", count=2), Enemy(name="Rat", hit_points=6), Enemy(name="Ada"), Enemy(name="Bram")]
    battle = table.play(GM, fights.begin, Fight(name="Cellar", enemies=enemies))
    hp = {obj.name: battle.fighter(obj.id).hp for obj in table.table.live[Object].values()}
    assert hp == {"Ada": 3, "Bram": 3, "Rat 1": 2, "Rat 2": 2, "Rat": 6, "Ada 1": 3, "Bram 1": 3}
    assert living(table)["Rat 2"].fighting.levels_in("gbb") == (1, None) and living(table)["Ada 1"].hidden

    again = table.play(GM, fights.begin, Fight(name="More", enemies=[Enemy(name="Rat", attack=19)], game="lucky7"))
    assert table.asked and again.id == battle.id
    assert again.fighter(living(table)["Rat 3"].id).attack is None  # that was another game's level
    table.play(GM, battles.end)
    assert list(living(table)) == ["Ada", "Bram"] and len(table.table.live[Prep]) == 2


def test_a_fight_that_leaves_no_room_for_the_party_starts_nothing():
    table = tabletop()
    with pytest.raises(Refusal, match="25 fighters"):
        table.play(GM, fights.begin, Fight(name="Horde", enemies=[Enemy(name="Rat", count=24)]))
    assert Battle not in table.table.live


KNOWN = ["Goblin", "Grak, the Mighty", "7 Sins", "Attack 1"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("3 Goblin\r\n\r\n ogre ", "3 × Goblin\n1 × ogre"),
        ("Goblin x2, 2HP; Defense: −1", "2 × Goblin, 2 hp, defence -1"),
        ("2x Wolf (hp 4) attack +1", "2 × Wolf, 4 hp, attack 1"),
        ("3 Rats, 1 hit point each, 2 Bats and a goblin", "3 × Rats, 1 hp\n2 × Bats\n1 × goblin"),
        ("2 Grak, the Mighty, 9 hp", "2 × Grak, the Mighty, 9 hp"),
        ("7 Sins\n2 7 Sins\nAttack 1", "1 × 7 Sins\n2 × 7 Sins\n1 × Attack 1"),
        ("Salt and Pepper\nA Shadow\nGuard 2", "1 × Salt and Pepper\n1 × A Shadow\n1 × Guard 2"),
    ],
)
def test_enemies_are_read_as_people_type_them(typed, meant):
    enemies = fight_text.read(typed, KNOWN)
    assert fight_text.write(enemies) == meant
    assert fight_text.read(meant, [enemy.name for enemy in enemies]) == enemies


@pytest.mark.parametrize(
    ("typed", "fault"),
    [("0 Rat", "1 to 25"), ("100 Rats", "1 to 25"), ("Rat, 0 hp", "at least 1|1 to 99"), ("3 hp", "names no enemy"),
     ("Rat\n" * 26, "at most 25"), ("Rat, 3", "no enemy")],
)  # fmt: skip
def test_enemies_that_make_no_sense_are_refused(typed, fault):
    with pytest.raises(Refusal, match=fault):
        fight_text.read(typed, KNOWN)
