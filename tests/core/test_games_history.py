"""What history keeps of the games: verdicts and codes, which are worded when they are read."""

import pytest

import core.features  # noqa: F401
from core.basics.dice import ScriptedDice
from core.engine.upgrades import upgraded_event, upgraded_record
from core.games import GAMES, outcome_name, said, usual_terms
from core.games.effects import GENERAL
from core.games.gbb import GbbTerms
from core.games.house_rules import HouseRules
from core.games.lucky7.rules import Lucky7Terms
from core.games.shape import Answer, Scene, Verdict
from core.games.sheet import Sheet, Stat
from core.games.tasc.terms import TascTerms
from tests.core.tabletop import SeededDice


@pytest.mark.parametrize(
    ("terms", "faces", "verdict"),
    [
        (GbbTerms(), [4, 4], Verdict(success=True)),
        (GbbTerms(modifier=3), [1, 1], Verdict(success=False, grade="critical")),
        (Lucky7Terms(quality="2", skill="0"), [9, 8], Verdict(success=True, grade="magnificent")),
        (Lucky7Terms(quality="2", skill="20"), [1, 2], Verdict(success=True, grade="magnificent", blunder=True)),
        (Lucky7Terms(), [], None),
        (TascTerms(dice="1"), [5], Verdict(success=False)),
        (TascTerms(dice="1"), [9], None),
    ],
)
def test_a_result_gives_its_verdict_once_it_has_one(terms, faces, verdict):
    assert terms.under(HouseRules()).roll(Scene(), ScriptedDice(faces)).result.verdict() == verdict


@pytest.mark.parametrize("game", GAMES)
def test_every_option_and_counted_outcome_has_words(game):
    ada = Sheet("Ada", (Stat(name="Grit", value=3),), karma=5, fortune=1)
    scene, seen = Scene(HouseRules(karma_timing="after"), ada, effects=lambda: GENERAL), set()
    for seed in range(60):
        dice = SeededDice(seed)
        result = usual_terms(game).under(scene.rules).roll(scene, dice).result
        while choice := result.choice(scene):
            for option in choice.menu + choice.buttons:
                assert (
                    option.typed or option.stands_for or str(said(game, choice.key, [option.key], [""])) != option.key
                )
            seen.add(choice.key)
            keys = (choice.menu[0].key,) if choice.before else choice.default
            result = result.apply(Answer(keys), scene, dice).result
        assert all(str(outcome_name(code)) != code for code in result.luck())
    assert seen


def test_what_was_typed_or_is_unknown_is_said_as_it_is():
    assert str(said("tasc", "sp", ["h1", "gone"], ["Pocket a coin"])) == "Pocket a coin, gone"


def test_an_upgrade_turns_our_words_into_codes_and_keeps_peoples():
    tally = upgraded_record("tally", {"outcomes": {"Blunders": [1], "Mine": [2]}}, 1)
    assert tally["outcomes"] == {"blunder": [1], "Mine": [2]}
    assert upgraded_event({"kind": "effect_removed", "name": "Get hurt"}, 1)["general"] == "g12"
    bought = [{"key": "g4", "name": "Do it quickly"}, {"key": "own", "name": "Do it quickly"}]
    roll = upgraded_record("roll", {"result": {"bought": bought}}, 1)
    assert roll["result"]["bought"] == [{"key": "g4"}, {"key": "own", "name": "Do it quickly"}]


def test_an_upgrade_codes_our_reasons_but_never_a_damage_note():
    modifiers = [{"value": 1, "reason": "Gain momentum"}, {"value": 1, "reason": "Aim"}]
    obj = upgraded_record("object", {"modifiers": modifiers}, 1)
    assert obj["modifiers"] == [{"value": 1, "cause": "g2"}, {"value": 1, "reason": "Aim"}]
    withheld = [{"does": "karma", "text": "a natural 2"}, {"does": "damage", "text": "a blunder"}]
    roll = upgraded_record("roll", {"result": {}, "withheld": withheld}, 1)
    assert roll["withheld"] == [{"does": "karma", "cause": "natural_2"}, {"does": "damage", "text": "a blunder"}]
