"""Ways and the menu, through the rules alone."""

import pytest

from core.basics.dice import ScriptedDice
from core.basics.translations import translations
from core.games.effects import Effect
from core.games.general_ways import general_ways
from core.games.house_rules import HouseRules
from core.games.shape import Answer, Scene
from core.games.sheet import Sheet, Stat
from core.games.situations import Situation
from core.games.tasc.terms import TascTerms
from core.games.ways import Way
from core.languages import ENGLISH, KNOWN, language, speaking
from tests.core.tabletop import SeededDice
from tests.ways.counting import Throw, any_cp, enough, throws

RULES = HouseRules()


def scene_of(ways=None, **skills):
    sheet = Sheet("Ada", tuple(Stat(name=name, value=value) for name, value in skills.items()))
    return Scene(roller=sheet, ways=lambda: general_ways(ENGLISH).values() if ways is None else ways)


def labels(scene, **terms):
    result = TascTerms(**terms).under(RULES).roll(scene, SeededDice(0)).result
    return [] if result.hands[0].faces else [str(option.label) for option in result.choice(scene).menu]


@pytest.mark.parametrize("skill", [0, 1, 2])
@pytest.mark.parametrize("needs", [1, 2, 3])
def test_each_general_way_gives_something_up_for_what_it_gains(skill, needs):
    usual = Throw(4, 10, 7, 3, needs)
    plain = throws(usual, skill, [])[0]
    for way in general_ways(ENGLISH).values():
        boldest = throws(usual, skill, [way.shift])[0]
        assert (enough(boldest) - enough(plain)) * (any_cp(boldest) - any_cp(plain)) > 0, way.name
        assert [effect.points for effect in way.effects] == ["sp", "cp"]


@pytest.fixture
def backwards_danish(monkeypatch):
    """So that one language is sure to differ from English in every name."""
    monkeypatch.setattr(language("da").catalogue, "gettext", lambda text: text if "{" in text else text[::-1])
    caches = (general_ways, translations)
    for each in caches:
        each.cache_clear()
    yield
    for each in caches:
        each.cache_clear()


@pytest.mark.parametrize("sheets", KNOWN)
def test_the_templates_skills_have_their_ways_whatever_the_languages_of_sheet_and_table(sheets, backwards_danish):
    with speaking(language(sheets)):
        names = [stat.name for stat in TascTerms.template(RULES) if stat.kind == "skill"]
    for table in KNOWN:
        ways = general_ways(language(table))
        assert [len(labels(scene_of(ways.values(), **{name: 0}), skill=name)) for name in names] == [3] * 4
        fixed = TascTerms(skill="0", way="All out").under(RULES).hands(scene_of(ways.values()))
        assert fixed[0].way == ways[1]


@pytest.mark.parametrize("count", [1, 3, 8, 30])
def test_every_way_and_split_is_within_reach_however_many_there_are(count):
    ways = [Way(name=f"Way {n}", ct=n % 3) for n in range(count)]
    scene, reached = scene_of(ways, Locks=5), set()

    def walk(result):
        if result.hands[0].faces:
            return reached.add((result.hands[0].way, result.hands[0].pool[2:]))
        for option in result.choice(scene).menu:
            walk(result.apply(Answer((option.key,)), scene, SeededDice(0)).result)
        return None

    walk(TascTerms(skill="Locks").under(RULES).roll(scene, ScriptedDice([])).result)
    usual = Throw(4, 10, 7, 3, 1)
    assert reached == {
        (way, each[2:4]) for way in (None, *ways) for each in throws(usual, 5, [way.shift] if way else [])
    }


def test_a_situations_way_adds_no_question_to_a_battle_or_an_approach():
    chandelier = Situation(name="Hall", effects=(Effect(name="Land on them", points="sp", way="Swinging"),))
    scenes = [scene_of(Fighting=skill)._replace(situations=(chandelier,)) for skill in (0, 1)]
    assert labels(scenes[0], skill="Fighting") == ["Plainly", "All out", "On guard", "Swinging"]
    assert not labels(scenes[0]._replace(brisk=True), skill="Fighting")
    unskilled, skilled = (labels(each._replace(approach=True), skill="Fighting", way="All out") for each in scenes)
    assert not unskilled and {label.split(" · ")[0] for label in skilled} == {"Plainly", "Swinging"}


def test_a_stat_with_a_comma_in_its_name_is_one_skill():
    assert len(labels(scene_of(**{"Locks, old": 1, "Locks": 2, "old": 2}), skill="Locks, old")) == 2
