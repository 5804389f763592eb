"""House rules, and who may reach a campaign from outside it."""

from itertools import product

import pytest

from core.basics.refusal import Refusal
from core.campaign import moves, rules
from core.campaign.authority import Claim, require_authority
from core.engine.upgrades import upgraded_event
from core.games.house_rules import HouseRules
from tests.core.tabletop import GM, MIRA, SeededDice, Tabletop


@pytest.mark.parametrize("claim", [Claim(*each) for each in product((True, False), repeat=3)], ids=str)
def test_only_its_gm_or_the_rescuer_of_a_stranded_one_reaches_a_campaign(claim):
    if claim.is_gm or claim == Claim(is_gm=False, manages_server=True, stranded=True):
        assert require_authority(claim) is None
    else:
        with pytest.raises(Refusal):
            require_authority(claim)


def test_every_setting_of_every_rule_has_words_of_its_own():
    said = [
        (rule, str(rules.described(rule, each)))
        for rule in HouseRules.model_fields
        for each in rules.settings_of(rule) or (5, 6)
    ]
    assert len({words for _, words in said}) == len(said)
    assert not [words for rule, words in said if words.startswith(f"{rule} is")]


@pytest.mark.parametrize(("said", "kept"), [("on", True), ("off", False), ("12", 12), ("quality+1", "quality+1")])
def test_an_old_rule_change_becomes_a_value(said, kept):
    value = upgraded_event({"kind": "rule_changed", "name": "any", "text": said}, 1)["value"]
    assert value == kept and type(value) is type(kept)


def test_a_form_of_numbers_tells_only_what_changed_and_refuses_a_target_off_the_die():
    top = Tabletop(SeededDice(1), None)
    top.play(GM, moves.set_numbers, {"tasc_die": "10", "tasc_dice": "5"})
    assert [(event.name, event.value) for event in top.events] == [("tasc_dice", 5)]
    for typed in ({"tasc_st": "11"}, {"tasc_die": "lots"}, {"tasc_dice": "5"}):
        with pytest.raises(Refusal):
            top.play(GM, moves.set_numbers, typed)


def test_a_setting_is_chosen_once_and_only_by_the_gm():
    top = Tabletop(SeededDice(1), None)
    with pytest.raises(Refusal, match="GM"):
        top.play(MIRA, moves.choose_setting, "karma", 1)
    top.play(GM, moves.choose_setting, "karma", 1)
    assert top.play(GM, lambda draft: draft.rules) == HouseRules(karma=False)
    for stale in (("karma", 1), ("karma", 2), ("tasc_die", 0), ("luck", 0)):
        with pytest.raises(Refusal):
            top.play(GM, moves.choose_setting, *stale)
