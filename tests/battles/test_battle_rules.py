import pytest

from core.basics.questions import Undecided
from core.basics.refusal import Refusal
from core.battles import joining, moves, turns
from core.battles.crowds import crowds_meant
from core.battles.records import Alias, Battle
from core.battles.views import battle_view
from core.campaign import moves as campaign
from core.engine.draft import Draft
from core.engine.stale import Stale
from core.engine.watching import Watched
from core.games.sheet import Stat
from core.objects import moves as objects
from core.objects import shrugging
from core.tasks.records import Task
from tests.battles.arena import HIGH, LOW, Arena
from tests.core.tabletop import GM, JONAS, MIRA


def shrug(arena, name, by):
    arena.on(name, shrugging.shrug_off, arena.object(name).version, by=by)


def reeling():
    """Ada is out of hit points, with a token."""
    arena = Arena().line_up(Orc=3, Ada=1)
    arena.change("Ada", fortune=1)
    arena.attack("Ada", *LOW)
    return arena


def test_players_roll_both_attack_and_defence_on_the_enemys_terms():
    arena = Arena().line_up(Ada=3, Orc=3)
    arena.add("Orc", attack=1, defence=-2)
    attack = arena.attack("Orc", 3, 4)
    assert (attack.name, attack.terms.modifier, arena.fighter("Orc").hp, arena.up) == ("Ada", 1, 2, "Orc")
    defence = arena.attack("Ada", 4, 5)
    assert (defence.name, defence.terms.modifier, arena.fighter("Ada").hp, arena.battle.round) == ("Ada", -2, 2, 2)
    assert attack.context.foe == defence.context.foe == Alias(name="Orc")


@pytest.mark.parametrize(("order", "faces"), [(("Ada", "Orc"), LOW), (("Orc", "Ada"), HIGH)])
def test_a_miss_only_passes_the_turn(order, faces):
    arena = Arena().line_up(**dict.fromkeys(order, 3))
    arena.attack(order[1], *faces)
    assert (arena.told[-1], arena.fighter(order[1]).hp, arena.up) == ("missed", 3, order[1])


def test_only_the_fighters_player_or_the_gm_may_move_it_and_only_once():
    arena = Arena().line_up(Ada=3, Orc=3)
    seen = arena.battle
    with pytest.raises(Refusal, match="Ada"):
        arena.aim("Orc", by=JONAS)
    with pytest.raises(Stale):
        arena.aim("Ada")
    assert arena.aim("Orc", by=GM).by_gm
    with pytest.raises(Stale):
        arena.play(GM, turns.pass_turn, seen.id, seen.version)


def test_initiative_adds_the_stat_and_rolls_ties_again():
    arena = Arena()
    arena.change("Bram", stats=(Stat(name="Initiative", value=2),))
    arena.throw(4, 4, 3, 3, 1, 1, 2, 2)
    arena.play(GM, joining.add_party)
    assert arena.names == ["Bram", "Ada"]
    assert [each.initiative for each in arena.battle.fighters] == [(8, 4), (8, 2)]


@pytest.mark.parametrize(("soak", "hp", "told"), [((2, 3), 3, "soaked"), ((2, 2), 2, "unsoaked")])
@pytest.mark.parametrize("name", ["Endurance", "aguante"])
def test_a_soak_adds_at_most_3_endurance(soak, hp, told, name):
    arena = Arena(stats={name: 9}).line_up(Orc=3, Ada=3)
    arena.play(GM, campaign.set_rules, {"soak": True})
    arena.attack("Ada", *LOW, *soak)
    event = arena.events[arena.told.index(told)]
    assert (event.dice, event.endurance, arena.fighter("Ada").hp) == (soak, 3, hp)


def test_a_token_takes_back_the_last_hit_and_then_the_turn_passes():
    arena = reeling()
    assert arena.battle.reeling and not arena.battle.at_mercy
    shrug(arena, "Ada", MIRA)
    assert (arena.fighter("Ada").hp, arena.object("Ada").fortune, arena.up) == (1, 0, "Ada")
    arena.skip_to("Orc")
    arena.attack("Ada", *LOW)
    assert arena.battle.at_mercy == [arena.fighter("Ada")]


def test_a_reeling_fighter_may_keep_its_token():
    arena = reeling()
    arena.play(MIRA, turns.pass_turn, 1, arena.battle.version)
    assert arena.battle.at_mercy == [arena.fighter("Ada")] and arena.object("Ada").fortune == 1
    with pytest.raises(Refusal):
        shrug(arena, "Ada", MIRA)


def test_the_victor_writes_the_fate_even_after_the_battle():
    arena = Arena().line_up(Ada=3, Orc=1)
    arena.attack("Orc", *HIGH)
    arena.play(GM, moves.end)
    orc = arena.object("Orc").id
    with pytest.raises(Refusal):
        arena.play(JONAS, turns.write_fate, 1, orc, "Flees", False)
    arena.play(MIRA, turns.write_fate, 1, orc, "Knocked out", True)
    assert arena.fighter("Orc").fate == arena.object("Orc").damage[0].text == "Knocked out"
    assert arena.object("Orc").alive and arena.battle.shelf is None


def test_the_victors_fight_each_other_only_if_the_gm_says_so():
    arena = Arena().line_up(Ada=3, Bram=3, Orc=1)
    arena.attack("Orc", *HIGH)
    assert arena.up is None and len(arena.view().winners) == 2
    arena.play(GM, moves.next_turn)
    assert arena.up == "Bram"
    arena.on("Orc", moves.set_hp, 1)
    arena.on("Orc", moves.set_hp, 0)
    assert arena.up is None


@pytest.mark.parametrize(
    ("order", "next_up"),
    [("Orc Ada Bram Troll", "Ada"), ("Bram Ada Orc Troll", "Troll"), ("Ada Bram Troll Orc", "Ada")],
)
def test_nobody_loses_a_turn_when_an_attacker_dies_while_its_victim_reels(order, next_up):
    arena = Arena().line_up(**dict.fromkeys(order.split(), 1))
    arena.change("Bram", fortune=1)
    arena.skip_to("Orc")
    arena.attack("Bram", *LOW)
    arena.on("Orc", objects.kill)
    shrug(arena, "Bram", GM)
    assert arena.events[-1].by_gm and arena.up == next_up


def test_a_fighter_who_dies_mid_attack_does_not_stall_the_battle():
    arena = Arena().line_up(Orc=3, Imp=3, Ada=3)
    defence = arena.aim("Ada")
    arena.on("Orc", objects.kill)
    assert arena.up == "Imp" and arena.records[Task, defence.id].state == "closed"


def test_a_fighter_who_is_down_never_holds_the_turn():
    arena = Arena().line_up(Ada=3, Orc=1)
    arena.attack("Orc", *HIGH)
    arena.on("Ada", moves.set_hp, 0)
    arena.throw(4, 4, 1, 1)
    arena.add("Bram")
    arena.add("Troll")
    assert arena.up == "Bram"


def test_a_dead_character_does_not_come_back_as_an_enemy():
    arena = Arena().line_up(Orc=1)
    arena.on("Bram", objects.kill)
    arena.on("Orc", objects.kill)
    with pytest.raises(Refusal, match="Bram"):
        arena.add("bram")
    arena.add("Orc")
    assert arena.names == ["Orc"]


def test_new_enemies_numbers_do_not_give_a_hidden_one_away():
    arena = Arena()
    arena.play(GM, objects.create, "Orc 2", hidden=True)
    arena.add("Orc", copies=2)
    assert sorted(arena.names) == ["Orc 1", "Orc 2"]


def test_hidden_fighters_keep_their_masks_in_history_and_for_the_table():
    arena = Arena()
    for name in ("Wraith", "Shade"):
        arena.play(GM, objects.create, name, hidden=True)
    arena.line_up(Ada=3, Wraith=1, Shade=1).on("Wraith", moves.remove)
    arena.attack("Shade", *HIGH)
    hit = arena.events[arena.told.index("hit")]
    assert (hit.object, hit.name, hit.mask) == (None, "", 2)
    assert "Shade" not in repr(arena.view()) and "Shade" in repr(arena.view(-1))


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"attack": 10}, "10"), ({"hp": 0}, "99"), ({"copies": 0}, "25"), ({"copies": 24}, "25")],
)
def test_enemies_out_of_range_are_refused(options, cause):
    with pytest.raises(Refusal, match=cause):
        Arena().line_up(Ada=3, Orc=3).add("Rat", **options)


def test_ending_asks_first_only_if_a_player_has_something_to_decide():
    calm, rolling, hurt = Arena().line_up(Orc=3, Ada=3), Arena().line_up(Orc=3, Ada=3), reeling()
    rolling.aim("Ada")
    for arena, questions in ((calm, 0), (rolling, 1), (hurt, 1)):
        arena.play(GM, moves.end)
        assert len(arena.asked) == questions and arena.battle.over


def test_removing_asks_first_only_if_a_fate_would_be_lost():
    arena = Arena().line_up(Ada=3, Orc=1, Imp=1)
    arena.attack("Orc", *HIGH)
    for name, questions in (("Orc", 1), ("Imp", 0)):
        arena.on(name, moves.remove)
        assert len(arena.asked) == questions and name not in arena.names


def test_a_name_that_only_looks_plural_can_be_kept():
    arena = Arena()
    with pytest.raises(Undecided) as asked:
        crowds_meant(Draft(arena.table, GM, arena.dice, {}), "2 Cyclops", 1)
    kept = Draft(arena.table, GM, arena.dice, {}, {str(asked.value.question): "plural"})
    assert crowds_meant(kept, "2 Cyclops", 1) == [("Cyclops", 2)]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("3 Goblins", [("Goblin", 3)]),
        ("2 Ogres, 2 Wolves, 2 Walrus, 1 Bones", [("Ogre", 2), ("Wolves", 2), ("Walrus", 2), ("Bones", 1)]),
        ("2x Wolf", [("Wolf", 2)]),
        ("Wolf X2", [("Wolf", 2)]),
        ("Wolf×2", [("Wolf", 2)]),
        ("Rat, Bat", [("Rat", 1), ("Bat", 1)]),
        ("3 rats and a wolf", [("rat", 3), ("wolf", 1)]),
        ("An Ogre, 2 Rats, and Bat & Imp", [("Ogre", 1), ("Rat", 2), ("Bat", 1), ("Imp", 1)]),
        ("2 Rats; Bat x 3,", [("Rat", 2), ("Bat", 3)]),
    ],
)
def test_a_name_that_may_be_several_is_asked_about(typed, meant):
    arena = Arena()
    with pytest.raises(Undecided) as asked:
        crowds_meant(Draft(arena.table, GM, arena.dice, {}), typed, 1)
    assert (
        crowds_meant(Draft(arena.table, GM, arena.dice, {}, {str(asked.value.question): "several"}), typed, 1) == meant
    )
    arena.add(typed)
    assert arena.names == [typed]


@pytest.mark.parametrize("typed", ["Goblin 2", "Lynx 2", "Max2", "7th Son", "1000 Eyes"])
def test_a_plain_name_is_not_asked_about(typed):
    arena = Arena()
    arena.add(typed)
    assert not arena.asked and arena.names == [typed]


def test_an_ended_battles_view_follows_nothing_but_the_battle():
    arena = Arena().line_up(Ada=3, Orc=1)
    arena.attack("Orc", *HIGH)
    arena.play(MIRA, turns.skip_fate, 1, arena.object("Orc").id)
    arena.play(GM, moves.end)

    def sources(draft):
        watched = Watched(draft)
        assert battle_view(watched, watched.get(Battle, 1)).winners == (arena.object("Ada").id,)
        return watched.read

    assert arena.play(GM, sources) == {("battle", 1)}
