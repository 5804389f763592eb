"""What the games read from a sheet: kinds of stat, aids, an opponent's strength, and stats named in notation."""

from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.basics.dice import ScriptedDice
from core.basics.refusal import Refusal
from core.games import GAMES, usual_terms
from core.games.boxes import aid_boxes, filled, term_boxes
from core.games.gbb import GbbTerms
from core.games.house_rules import HouseRules
from core.games.lucky7.rules import Lucky7Terms
from core.games.plain import PlainTerms
from core.games.shape import Answer, Scene
from core.games.sheet import Modifier, Sheet, Stat
from core.games.tasc.terms import TascTerms
from tests.core.tabletop import SeededDice

RULES = HouseRules()


def sheet(aids=(), **stats):
    """Each stat is a value and a kind."""
    return Sheet(
        "Ada", tuple(Stat(name=name, value=value, kind=kind) for name, (value, kind) in stats.items()), aids=aids
    )


ADA = sheet(("Climbing", "Rope"), Might=(3, "quality"), Fencing=(2, "skill"), Gold=(4, "other"), Luck=(1, None))
SCENE = Scene(roller=ADA)


def stats_offered(terms, scene=SCENE):
    choice = terms.under(RULES).roll(scene, ScriptedDice([])).result.choice(scene)
    return list(dict.fromkeys(option.typed for option in choice.menu if option.key.startswith("s")))


@pytest.mark.parametrize(
    ("terms", "offered"),
    [
        (Lucky7Terms(), ["Might 3", "Luck 1"]),
        (Lucky7Terms(quality="2"), ["Fencing 2", "Luck 1"]),
        (Lucky7Terms(quality="Fencing"), ["Might 3", "Luck 1"]),
        (TascTerms(dice="Gold"), ["Might 3", "Luck 1"]),
        (TascTerms(), ["Fencing 2", "Luck 1"]),
    ],
)
def test_a_menu_offers_the_right_kind_and_stats_with_none(terms, offered):
    assert stats_offered(terms) == offered


@pytest.mark.parametrize("terms", [Lucky7Terms(quality="Fencing"), Lucky7Terms(skill="Gold"), TascTerms(skill="Might")])
def test_a_stat_of_the_wrong_kind_is_refused(terms):
    with pytest.raises(Refusal, match="is listed under"):
        terms.under(RULES).check(SCENE)


@pytest.mark.parametrize("terms", [Lucky7Terms(quality="Might"), TascTerms(dice="Might")])
def test_a_sheet_with_no_skills_is_not_asked_for_one(terms):
    dice = ScriptedDice([5, 4, 5])
    terms.under(RULES).roll(Scene(roller=sheet(Might=(3, "quality"), Gold=(4, "other"))), dice)
    assert len(dice.drawn) == 3


def test_a_stats_key_goes_out_of_date_with_its_value_and_its_alias_follows_it():
    result = Lucky7Terms(skill="0").roll(SCENE, ScriptedDice([])).result
    might, weakened = result.choice(SCENE).menu[0], Scene(roller=sheet(Might=(1, "quality")))
    assert result.choice(weakened).option(might.key) is None
    assert result.choice(weakened).option(might.alias).label == "Might 1"
    assert result.apply(Answer((might.alias,)), weakened, ScriptedDice([9])).result.pool == (9,)


@pytest.mark.parametrize("game", ["lucky7", "tasc"])
def test_a_template_fills_every_term_that_a_stat_can_give(game):
    new = Sheet("Ada", GAMES[game].template(RULES))
    assert {stat.kind for stat in new.stats} == set(GAMES[game].KINDS)
    assert all(rating.best(new) for rating in GAMES[game].RATINGS.values())


def test_an_aid_adds_1_within_the_range_while_the_sheet_lists_it():
    terms = GbbTerms().pointing_to(" rope", ADA)
    result = terms.roll(SCENE, ScriptedDice([3, 4])).result
    assert (result.total, result.standing) == (8, (Modifier(value=1, reason="Rope"),))
    assert terms.outlook(SCENE).odds == Fraction(21, 36)
    assert terms.but(modifier=3).setup(SCENE).level == 3
    assert terms.setup(Scene(roller=sheet())).level == 0
    assert terms.pointing_to("", ADA) == GbbTerms()


@pytest.mark.parametrize(("terms", "roller"), [(GbbTerms(), sheet()), (GbbTerms(), Sheet()), (Lucky7Terms(), ADA)])
def test_an_aid_that_cannot_help_is_refused(terms, roller):
    with pytest.raises(Refusal):
        terms.pointing_to("Rope", roller)


@pytest.mark.parametrize(
    ("game", "stats", "level"),
    [
        ("lucky7", {"Might": (2, "quality")}, 11),  # 55 of 100 pairs reach 11, and 45 reach 12
        ("lucky7", {"Might": (1, "quality"), "Claws": (3, "skill")}, 9),
        (
            "lucky7",
            {"Might": (1, "quality"), "Wits": (2, "quality"), "Cooking": (5, "skill"), "Fighting": (1, "skill")},
            12,
        ),
        ("lucky7", {"Might": (1, "quality"), "Fighting": (-20, "skill")}, 1),
        ("lucky7", {"Might": (4, None), "Gold": (9, "other")}, 10),
        ("tasc", {"Body": (4, "talent")}, 2),  # 52.5% for 2 SP
        ("tasc", {"Body": (1, "talent")}, 1),
        ("tasc", {"Body": (4, "talent"), "Fighting": (5, "skill")}, 4),  # 65.6% for 4 SP
        ("tasc", {"Body": (9, None)}, 1),
        ("gbb", {"Might": (4, "quality")}, 0),
    ],
)
def test_an_opponent_is_as_hard_as_what_it_would_meet_half_the_time_unless_that_is_set(game, stats, level):
    usual = usual_terms(game)
    assert getattr(usual.facing(sheet(**stats), RULES), usual.LEVEL) == level
    assert getattr(usual.facing(sheet(**stats), RULES, 3), usual.LEVEL) == 3


@pytest.mark.parametrize("game", GAMES)
def test_every_pick_of_a_form_gives_terms_that_the_sheet_can_roll(game):
    usual = usual_terms(game).under(RULES)
    boxes = term_boxes(usual, [ADA]) + aid_boxes(usual, ADA)
    defaults = {box.key: box.default for box in boxes}
    assert filled(usual, defaults, ADA) == usual
    for box in boxes:
        assert not {"Gold"} & set(box.picks)
        for value in box.picks:
            terms = filled(usual, defaults | {box.key: value}, ADA).under(RULES)
            terms.check(SCENE)
            assert str(getattr(terms, box.key)) == value


def test_a_form_keeps_terms_that_are_not_among_the_usual_picks():
    boxes = term_boxes(Lucky7Terms(difficulty=11, skill="Sailing"), [ADA, sheet(Might=(1, "quality"))])
    assert all(box.default in box.picks for box in boxes if box.default)
    assert list(boxes[1].picks.values()) == ["Might", "Luck", "1", "2", "3", "4"]


NAMED = {"Fencing": 2, "Dex": 3, "Sleight of hand": 4, "Hand-to-hand": 5, "d6": 6, "Curse": -2, "パワー": 7, "Nil": 0}
BRAM = Scene(roller=sheet(**{name: (value, None) for name, value in NAMED.items()}))


def roll(text, scene=BRAM):
    terms = PlainTerms(dice=text).under(RULES)
    terms.check(scene)
    return terms.roll(scene, ScriptedDice([1, 1])).result


@pytest.mark.parametrize(
    ("text", "total", "named"),
    [
        ("2d6+Fencing", 4, ["Fencing"]),
        ("dex + d20", 4, ["Dex"]),
        ("2W6 ＋ FENCING × 2 − dex", 3, ["Fencing", "Dex"]),
        ("(d6+sleight of  hand)/2", 2, ["Sleight of hand"]),
        ("d6+{Hand-to-hand}", 6, ["Hand-to-hand"]),
        ("d6+{パワー}", 8, ["パワー"]),
        ("d6-Curse", 3, ["Curse"]),
        ("d6+{d6}", 7, ["d6"]),
        ("d6+d6", 2, []),
        ("d6+dF", 0, []),
        ("d6+d(66)", 2, []),
    ],
)
def test_notation_reads_a_named_stat_from_the_sheet(text, total, named):
    result = roll(text)
    assert (result.throws[0].total, [stat.name for stat in result.stats]) == (total, named)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2d6+Fensing", "no stat called “Fensing”.*Fencing"),
        ("2d6+Hand-to-hand", r"\{Hand-to-hand\}"),
        ("2d6 Fencing", "what it is for"),
        ("d6{Dex}", "cannot be read"),
        ("{Dex}d6", "cannot be read"),
        ("d6+{Dex", "cannot be read"),
        ("Dex+1", "no dice"),
        ("d6/Nil", "zero"),
        ("d6" + "+Dex" * 50, "200 characters"),
    ],
)
def test_notation_refuses_a_name_that_is_unclear(text, cause):
    with pytest.raises(Refusal, match=cause):
        roll(text)


def test_the_same_terms_follow_the_sheet():
    terms = PlainTerms(dice="d6+Dex").under(RULES)
    scenes = [Scene(roller=sheet(Dex=(value, None))) for value in (1, 5)]
    assert [terms.roll(scene, ScriptedDice([1])).result.throws[0].total for scene in scenes] == [2, 6]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*"+-*/(){} 2d", "d6", "Dex", "Curse", "Nil", "≥", "ー"]), max_size=8))
def test_a_roll_with_names_is_refused_by_its_check_or_else_rolls(pieces):
    try:
        terms = PlainTerms(dice="d6+" + "".join(pieces)).under(RULES)
        terms.check(BRAM)
    except Refusal as refusal:
        assert str(refusal)
    else:
        assert all(stat.name in terms.dice for stat in terms.roll(BRAM, SeededDice(1)).result.stats)


def answered(terms, *labels):
    """The result, with these options picked and every die a 5."""
    dice = ScriptedDice([5] * 20)
    result = terms.roll(SCENE, dice).result
    for label in labels:
        key = next(option.key for option in result.choice(SCENE).menu if str(option.label).startswith(label))
        result = result.apply(Answer((key,)), SCENE, dice).result
    return result


def test_a_repeated_roll_asks_nothing_again_and_follows_the_sheet():
    terms = Lucky7Terms()
    again = terms.repeated(answered(terms, "Might", "Fencing"))
    assert answered(again).total == 12
    setup = again.setup(Scene(roller=sheet(Might=(1, "quality"), Fencing=(5, "skill"))))
    assert (setup.quality.value, setup.skill.value) == (1, 5)
    assert all(name in str(again.label()) for name in ("Might", "Fencing", "10"))


def test_a_repeated_split_is_asked_again_only_once_the_skill_has_changed():
    terms = TascTerms().under(RULES)
    again = terms.repeated(answered(terms, "Fencing 2 · ST 6"))
    assert answered(again).hands[0].split == (1, 1) and answered(again).hands[0].faces
    for value in (1, 3):
        changed = Scene(roller=sheet(Fencing=(value, "skill")))
        again.check(changed)
        assert again.roll(changed, ScriptedDice([])).result.choice(changed).key == "split"


def test_a_repeated_roll_keeps_its_aid_and_spends_no_karma():
    terms = GbbTerms(karma=2, aid="Rope")
    assert terms.repeated(answered(terms)) == GbbTerms(aid="Rope")


def test_a_form_gathers_plain_dice():
    blank = PlainTerms(dice="")
    typed = {box.key: box.default for box in term_boxes(blank, [ADA])} | {"dice": " d6+Luck"}
    assert filled(blank, typed) == PlainTerms(dice="d6+Luck")
