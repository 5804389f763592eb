"""Situations through the moves alone."""

from fractions import Fraction
from gettext import NullTranslations
from itertools import product
from random import Random

import pytest

from core.basics import limits, toml
from core.basics.dice import ScriptedDice
from core.basics.frozen import Frozen
from core.basics.refusal import Refusal
from core.basics.translations import translations
from core.battles import joining
from core.battles import moves as battles
from core.effects import moves as effects
from core.effects.finding import tags
from core.effects.views import effects_on_offer
from core.games.effects import Effect
from core.games.shape import Answer
from core.games.situations import Change, Shift, Situation, shift, stacked
from core.games.situations.shipped import SHIPPED, Situations, shipped
from core.games.situations.words import OBSERVATION, OUR_NAMES, OUR_SKILLS
from core.games.tasc.terms import TascTerms
from core.history.moves import undo
from core.languages import Language, language, speaking
from core.objects import moves as objects
from core.objects.records import Object
from core.prep import moves as prep
from core.prep import tasks as prepared
from core.prep.pieces import AnyPiece
from core.prep.records import Prep
from core.rolls import moves as rolls
from core.rolls.records import Stakes
from core.rolls.waiting import choice_of
from core.situations import views, writing
from core.situations.book import book, mark_of
from core.situations.moves import drop, lift
from core.situations.places import places
from core.tasks import changing
from core.tasks import moves as tasks
from core.tasks.records import Task
from core.tasks.views import own_task
from tests.core.rolling import roll_own, set_task
from tests.core.tabletop import GM, JONAS, MIRA, SeededDice, Tabletop

DARKNESS, CLOCK, FIRE = map(shipped, ("Darkness", "Against the clock", "Fire"))
FOG = Situation(name="Fog", changes=[Change(dice=-1)], effects=[Effect(name="Lose the path", points="cp")])
SKILLS = ("Fighting", "Agility", "Observation", "Persuasion")


@pytest.fixture
def top():
    return Tabletop(SeededDice(1), dict.fromkeys(SKILLS, 0))


def lying(top, viewer=GM):
    return {place.key: [each.name for each in place.situations] for place in top.play(viewer, places)}


def on_offer(top, roll):
    return [str(option.label) for option in top.play(GM, choice_of, roll).menu]


def thrown(top, roll):
    """Takes the plain answer to whatever is asked before the throw."""
    while not roll.dice:
        roll = top.play(GM, rolls.choose, roll.id, roll.version, Answer(top.play(GM, choice_of, roll).default))
    return roll


def test_stacked_situations_give_the_odds_that_a_count_of_every_throw_gives():
    random = Random(1)
    for _ in range(40):
        top, skill = Tabletop(SeededDice(1), dict.fromkeys(SKILLS, 0)), random.choice(SKILLS)
        base = {"dice": random.randint(1, 2), "st": random.randint(2, 4), "ct": random.randint(1, 4), "needs": 1}
        task = set_task(top, TascTerms(**base | {"dice": str(base["dice"])}, die=4, skill=skill))
        in_force = {}
        for place in ("scene", "task1"):
            for situation in random.sample(SHIPPED, 2):
                top.play(GM, drop, situation, place)
                in_force[situation.name] = situation
        changes = [each for one in in_force.values() for each in one.changes if skill in (each.skills or [skill])]
        dice, st, ct, needs = (base[term] + sum(getattr(each, term) for each in changes) for term in base)
        dice, st, ct = max(1, dice), min(4, max(2, st)), min(4, max(1, ct))
        throws = list(product(range(1, 5), repeat=dice))
        true = Fraction(sum(sum(face >= st for face in faces) >= needs for faces in throws), len(throws))

        task = top.records[Task, task.id]
        assert top.play(MIRA, own_task, task).outlook.success.low <= true
        assert true <= top.play(MIRA, own_task, task).outlook.success.high
        result = thrown(top, top.play(MIRA, tasks.roll, task)).result
        assert result.hands[0].pool == (dice, 4, st, ct)
        assert result.luck()["enough_sp"][1] == true


@pytest.mark.parametrize("situation", SHIPPED, ids=lambda each: each.name)
def test_each_of_ours_helps_with_something_and_costs_something(situation):
    shifts = [shift([situation], skill) for skill in SKILLS]
    assert any(each.dice > 0 or min(each.st, each.ct, each.needs) < 0 for each in shifts)
    assert any(each.dice < 0 or max(each.st, each.ct, each.needs) > 0 for each in shifts)
    assert {effect.points for effect in situation.effects} == {"sp", "cp"}


def test_a_roll_keeps_what_it_began_under_and_the_next_meets_the_scene_as_it_is(top):
    top.play(GM, drop, FOG, "scene")
    top.dice = ScriptedDice([1, 1, 5], then=SeededDice(1))
    roll = thrown(top, roll_own(top, TascTerms(skill="0")))
    top.play(GM, lift, mark_of(FOG), "scene")
    top.play(GM, drop, CLOCK, "scene")
    assert len(roll.dice) == 3 and "Lose the path" in on_offer(top, roll)
    later = thrown(top, roll_own(top, roll.terms.repeated(roll.result)))
    assert later.result.hands[0].pool == (4, 10, 6, 5)


def test_only_effects_that_can_be_carried_out_are_offered_and_ours_are_stored_by_key(top):
    headway = Effect(name="Gain ground", points="cp", does="progress")
    top.play(GM, drop, FOG.but(effects=(headway,)), "scene")
    top.play(GM, drop, FIRE, "scene")
    top.dice = ScriptedDice([1, 1, 5, 5], then=SeededDice(1))
    roll = thrown(top, roll_own(top, TascTerms(skill="0")))
    assert "Gain ground" not in on_offer(top, roll)
    roll = top.play(GM, rolls.choose, roll.id, roll.version, Answer(("s6",)))
    (modifier,) = top.records[Object, 1].modifiers
    assert (modifier.value, modifier.cause, roll.result.bought[0].name) == (-2, "s6", "")
    assert str(roll.result.bought[0].label) == str(modifier.why) == "Choke on the smoke"


def test_ours_are_translated_and_answer_to_both_names(monkeypatch):
    class Backwards(NullTranslations):
        def gettext(self, message):
            return message if "{" in message else message[::-1]

    monkeypatch.setattr("core.basics.translations.translations", lambda name: {name[::-1].casefold()})
    with speaking(Language("xx", Backwards())):
        assert str(DARKNESS.label) == "ssenkraD" and str(DARKNESS.story) == DARKNESS.description[::-1]
        assert [str(each.label)[::-1] for each in DARKNESS.stock().values()] == [each.name for each in DARKNESS.effects]
        assert shipped("ssenkrad") == shipped("darkness") == DARKNESS
        assert shift([DARKNESS], "noitavresbO") == shift([DARKNESS], "observation") == Shift(st=1, ct=1)
        assert str(FOG.label) == "Fog"


def test_a_copy_of_ours_that_was_reworded_in_another_language_is_still_the_same_situation(top):
    with speaking(language("de")):
        german = Situation(name=str(DARKNESS.label), changes=[Change(skills=[str(OBSERVATION)], st=3)])
    assert german.name != DARKNESS.name and shift([german], "Observation") == Shift(st=3)
    assert stacked([german], [DARKNESS]) == (german,)
    top.play(GM, writing.keep, german)
    assert DARKNESS not in [entry.situation for entry in top.play(GM, book)]
    for situation in (german, DARKNESS):
        top.play(GM, drop, situation, "scene")
    assert lying(top)["scene"] == ["Darkness"]


@pytest.mark.parametrize("ours", [OUR_NAMES, OUR_SKILLS])
def test_no_word_names_two_of_ours(ours):
    words = [word for each in ours for word in translations(each)]
    assert len(ours) < len(words) == len(set(words))


def test_a_place_is_limited_and_a_new_version_takes_the_old_ones_place(top):
    for situation in (FOG, *SHIPPED[: limits.SITUATIONS - 1]):
        top.play(GM, drop, situation, "scene")
    with pytest.raises(Refusal, match="at most 4"):
        top.play(GM, drop, FIRE, "scene")
    with pytest.raises(Refusal, match="already"):
        top.play(GM, drop, FOG, "scene")
    with pytest.raises(Refusal, match="Only the GM"):
        top.play(MIRA, lift, mark_of(FOG), "scene")
    top.play(GM, drop, FOG.but(name="FOG", changes=()), "scene")
    assert lying(top)["scene"] == ["FOG", "Darkness", "A crowd", "Against the clock"]
    for _ in range(5):
        top.play(GM, undo)
    assert lying(top) == {"scene": []}


def test_the_narrowest_place_gives_the_version_that_counts(top):
    top.play(GM, drop, FOG, "scene")
    set_task(top, TascTerms(dice="4", skill="0"))
    top.play(GM, drop, FOG.but(changes=(Change(dice=-3),)), "task1")
    assert len(thrown(top, top.play(MIRA, tasks.roll, top.records[Task, 1])).dice) == 1


def test_every_share_of_a_task_has_it_whatever_its_own_terms(top):
    set_task(top, TascTerms(dice="4", skill="0"), id=None)
    share = top.records[Task, -1]
    top.play(GM, changing.amend_share, share.id, share.version, {"dice": "6"})
    top.play(GM, drop, FOG, "task1")
    top.play(GM, changing.amend, 1, top.records[Task, 1].version, {"dice": "3"})
    rolled = [thrown(top, top.play(GM, tasks.roll, top.records[Task, id])) for id in (1, -1)]
    assert [len(roll.dice) for roll in rolled] == [2, 5]


def test_one_on_a_battle_ends_with_it_and_comes_back_with_it(top):
    top.play(GM, battles.start)
    top.play(GM, joining.add_party)
    top.play(GM, drop, FIRE, "battle1")
    assert len(thrown(top, roll_own(top, TascTerms(skill="0"))).dice) == 4
    top.play(GM, battles.end)
    assert lying(top) == {"scene": []}
    with pytest.raises(Refusal, match="is over"):
        top.play(GM, drop, FOG, "battle1")
    top.play(GM, undo)
    assert lying(top)["battle1"] == ["Fire"]
    top.play(GM, battles.end)
    top.play(GM, battles.start)
    assert lying(top)["battle2"] == []


def test_what_is_prepared_or_on_a_secret_task_is_known_to_nobody_else(top):
    def known_to(person):
        listed = [effect.situation for effect in top.play(person, effects_on_offer)]
        read = [item.situation.name for item in top.play(person, views.book_view, "scene").items]
        return "Fog" in listed, "Fog" in top.play(person, tags, "situation"), "Fog" in read

    top.play(GM, writing.keep, FOG)
    assert known_to(MIRA) == (False, False, False) and known_to(GM) == (False, True, True)
    wisp = top.play(GM, objects.create, "Wisp", None, MIRA, hidden=True)
    task = set_task(top, TascTerms(situation="fog"), wisp.id)
    assert task.terms.situations == (FOG,)
    top.play(GM, drop, FIRE, f"task{task.id}")
    assert top.events[0].audience == top.records[Object, wisp.id].audience != 0
    assert known_to(MIRA) == (False, True, True) and known_to(JONAS) == (False, False, False)
    top.play(GM, drop, FOG, "scene")
    assert known_to(JONAS) == (True, True, True)


def test_a_tag_stays_a_tag_and_its_effects_join_a_situation_of_that_name(top):
    top.play(GM, effects.add_effect, Effect(name="Stub a toe", points="cp", situation="darkness"))
    for tag in ("Darkness", "Moonlight"):
        assert set_task(top, TascTerms(situation=tag)).terms.situations == ()
    top.play(GM, drop, DARKNESS, "scene")
    top.dice = ScriptedDice([1, 5, 5, 5], then=SeededDice(1))
    assert {"Stub a toe", "Blunder into something"} <= {
        *on_offer(top, thrown(top, roll_own(top, TascTerms(skill="0"))))
    }

    task = set_task(top, TascTerms(situation="fire"))
    top.play(GM, lift, mark_of(FIRE), f"task{task.id}")
    assert top.records[Task, task.id].terms.situation == ""


def test_a_prepared_task_takes_its_named_situation_as_it_reads_on_the_day(top):
    fog = top.play(GM, writing.keep, FOG)
    task = top.play(GM, prep.add, prepared.TaskPiece.of(TascTerms(situation="Fog"), Stakes(what="Row")))
    top.play(GM, drop, FIRE, f"prep{task.id}")
    assert lying(top)[f"prep{task.id}"] == ["Fire", "Fog"] and lying(top, MIRA) == {"scene": []}
    top.play(GM, writing.set_change, fog.id, fog.version, 0, Change(dice=-2))
    (played,) = top.play(GM, prepared.set_now, top.records[Prep, task.id].piece)
    assert shift(played.terms.situations, "") == Shift(dice=-1, ct=1)


@pytest.mark.parametrize("system", ["gbb", "lucky7"])
def test_other_games_have_none(system):
    top = Tabletop(SeededDice(1), {}, system)
    assert set_task(top, TascTerms(situation="Darkness")).terms.situations == ()
    assert top.play(GM, tags, "situation") == []
    with pytest.raises(Refusal, match="belong to TASC"):
        top.play(GM, drop, DARKNESS, "scene")


class File(Frozen):
    situations: Situations = ()
    prep: tuple[AnyPiece, ...] = ()


def test_a_file_names_one_of_ours_or_writes_one_out():
    read = toml.read(
        b"""situations = [" darkness", {name = "Fog", changes = [{dice = -1}]}]
        [[prep]]
        kind = "situation"
        name = "FIRE"
        notes = "After the second round"
        """,
        File,
    )
    assert read.situations == (DARKNESS, FOG.but(effects=())) and read.prep[0].situation == FIRE
    assert File.model_validate_json(read.model_dump_json()) == read


@pytest.mark.parametrize(
    ("written", "named"),
    [
        ('["Darknes"]', "Darknes"),
        ('["Fire", "fire"]', "same name"),
        ('[{name = "Fog", changes = [{skills = ["Oars"]}]}]', "other than 0"),
        ('[{name = "Fog", changes = [{st = 4}]}]', "st"),
        ('["Fire", "Darkness", "A crowd", "On alert", "Foul weather"]', "4"),
    ],
)
def test_a_faulty_file_is_refused_with_its_cause(written, named):
    with pytest.raises(Refusal, match=named):
        toml.read(f"situations = {written}".encode(), File)
