"""Creatures' own terms, stunts, competences, adjusted attacks and numbered copies, on state."""

import pytest

from core.basics.refusal import Refusal
from core.basics.secrecy import GM as GM_SEAT
from core.battles import copies, joining, moves, turns
from core.games.sheet import Stat
from core.history.moves import undo
from core.objects import moves as objects
from core.objects.records import Fighting
from core.tasks import moves as tasks
from core.tasks.changing import set_level
from tests.battles.arena import HIGH, LOW, Arena
from tests.core.tabletop import GM, JONAS, MIRA


def turn(arena, account, move, *arguments):
    return arena.play(account, move, arena.battle.id, arena.battle.version, *arguments)


def stunt(arena, account, target, level, *faces, roller=MIRA):
    task = turn(arena, account, turns.try_stunt, "Swing across", target and arena.object(target).id)
    assert task.state == "proposed" and arena.up is None
    task = arena.play(GM, set_level, task.id, task.version, level)
    arena.throw(*faces)
    return arena.play(roller, tasks.roll, task)


def test_a_creature_keeps_what_its_sheet_lacked_and_the_rest_is_for_one_battle():
    arena = Arena().line_up(Ada=3)
    arena.throw(1, 1)
    arena.add("Troll", hp=6, attack=-1, defence=-2)
    arena.add("Troll", attack=3)
    assert arena.attack("Troll", *HIGH).terms.modifier == 3
    assert arena.object("Troll").fighting == Fighting(hit_points=6, attack=-1, defence=-2, game="gbb")
    assert arena.object("Ada").fighting == Fighting()


def test_a_creature_and_its_copies_fight_as_its_sheet_says():
    arena = Arena().line_up(Ada=3)
    arena.play(GM, objects.create, "Troll")
    arena.change("Troll", fighting=Fighting(hit_points=6, attack=-1, defence=-2, game="gbb"))
    arena.throw(2, 2, 1, 1)
    arena.play(GM, joining.reinforce, arena.object("Troll").id, "", joining.USUAL, 2)
    assert arena.names == ["Ada", "Troll 1", "Troll 2"] and arena.fighter("Troll 2").hp == 6
    assert arena.attack("Troll 1", *HIGH).terms.modifier == -1
    assert arena.attack("Ada", *HIGH).terms.modifier == -2
    assert [each.name for each in arena.play(GM, joining.creatures, arena.battle)] == ["Troll"]


def test_another_games_levels_are_neither_used_nor_overwritten():
    arena = Arena().line_up(Ada=3)
    arena.play(GM, objects.create, "Troll")
    sheet = Fighting(hit_points=6, attack=13, defence=13, game="lucky7")
    arena.change("Troll", fighting=sheet)
    arena.throw(1, 1)
    arena.add("Troll", defence=1)
    assert arena.attack("Troll", *HIGH).terms.modifier == 0 and arena.attack("Ada", *HIGH).terms.modifier == 1
    assert arena.object("Troll").fighting == sheet


def test_a_duel_uses_both_sheets():
    arena = Arena("lucky7").line_up(Ada=3, Bram=3)
    arena.change("Ada", stats=(Stat(name="Agility", value=1, kind="quality"),))
    arena.change("Bram", stats=(Stat(name="Agility", value=5, kind="quality"),))
    against_bram = arena.aim("Bram").terms.difficulty
    arena.play(GM, moves.next_turn)
    assert arena.aim("Ada").terms.difficulty < against_bram


@pytest.mark.parametrize(("target", "faces", "hp"), [("Orc", (3, 3), 2), ("Orc", LOW, 3), (None, HIGH, 3)])
def test_a_stunt_uses_the_turn_and_hits_its_target_if_it_works(target, faces, hp):
    arena = Arena().line_up(Ada=3, Orc=3)
    assert stunt(arena, MIRA, target, 2, *faces).terms.modifier == 2
    assert (arena.fighter("Orc").hp, arena.up) == (hp, "Orc")


def test_a_player_defends_against_an_enemys_stunt():
    arena = Arena().line_up(Orc=3, Ada=3)
    assert stunt(arena, GM, "Ada", -3, *HIGH).name == "Ada" and arena.fighter("Ada").hp == 2


def test_a_declined_stunt_keeps_the_turn_and_nobody_else_can_try_one():
    arena = Arena().line_up(Ada=3, Orc=3)
    with pytest.raises(Refusal):
        turn(arena, JONAS, turns.try_stunt, "Meddle", None)
    task = turn(arena, MIRA, turns.try_stunt, "Fly", None)
    arena.play(GM, tasks.decline, task.id, task.version)
    assert arena.up == "Ada"


def test_a_competence_helps_each_attack_until_the_gm_refuses_it_or_it_leaves_the_sheet():
    arena = Arena().line_up(Ada=9, Orc=9)
    arena.change("Ada", competences=("Fencing",), gear=("Sabre",))
    with pytest.raises(Refusal, match="Sorcery"):
        turn(arena, MIRA, turns.choose_aid, "Sorcery")
    turn(arena, MIRA, turns.choose_aid, "fencing")
    assert arena.attack("Orc", 3, 4).terms.pointed_to == "Fencing" and arena.fighter("Orc").hp == 8
    assert arena.attack("Ada", 3, 4).terms.pointed_to == "" and arena.view().turn.aid == "Fencing"
    turn(arena, GM, turns.choose_aid, "")
    assert arena.view().turn.aid == ""
    turn(arena, MIRA, turns.choose_aid, "Sabre")
    arena.change("Ada", gear=())
    assert arena.attack("Orc", 3, 4).terms.pointed_to == ""


def test_a_hidden_fighters_sheet_stays_secret():
    arena = Arena()
    arena.change("Ada", hidden=True, competences=("Fencing",), emoji="🦊")
    arena.line_up(Ada=3, Orc=3)
    turn(arena, MIRA, turns.choose_aid, "Fencing")
    assert arena.events[0].audience == arena.object("Ada").controller
    for secret in ("Fencing", "🦊"):
        assert secret not in repr(arena.view()) and secret in repr(arena.view(GM_SEAT))


def test_the_gm_adjusts_one_attack_and_no_more():
    arena = Arena().line_up(Ada=3, Orc=3)
    for account, level in ((MIRA, 3), (GM, 4)):
        with pytest.raises(Refusal):
            turn(arena, account, turns.adjust, level)
    turn(arena, GM, turns.adjust, 3)
    assert [arena.attack(name, *HIGH).terms.modifier for name in ("Orc", "Ada", "Orc")] == [3, 0, 0]


def test_numbered_copies_leave_with_the_battle_unless_kept_and_undo_brings_them_back():
    arena = Arena().line_up(Ada=3, Orc=3)
    arena.throw(4, 4, 3, 3, 2, 2, 1, 1)
    arena.add("Rat", copies=4, hp=1)
    arena.attack("Rat 1", *HIGH)
    arena.play(GM, copies.keep, arena.battle, [arena.object("Rat 2").id])
    arena.change("Rat 3", karma=1)
    arena.on("Rat 4", moves.remove)
    names = ["Orc", "Rat 1", "Rat 2", "Rat 3", "Rat 4"]

    arena.play(GM, moves.end)
    assert [name for name in names if arena.object(name).alive] == ["Orc", "Rat 2", "Rat 3"]
    arena.play(GM, undo)
    assert all(arena.object(name).alive for name in names) and not arena.battle.over
    arena.play(GM, moves.end)
    arena.play(MIRA, turns.write_fate, 1, arena.object("Rat 1").id, "Squashed", True)
    assert arena.fighter("Rat 1").fate == "Squashed"
