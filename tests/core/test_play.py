"""The GM's template of stats, and whom /play shows to whom."""

import pytest

from core.basics import limits
from core.basics.refusal import Refusal
from core.campaign.moves import set_rules
from core.games import GAMES
from core.history.moves import undo
from core.objects.moves import create
from core.play import template, views
from tests.core.tabletop import GM, MIRA, SeededDice, Tabletop


@pytest.fixture
def top():
    return Tabletop(SeededDice(1), {}, "lucky7")


def new_stats(top):
    return top.play(GM, lambda draft: [(stat.name, stat.value, stat.kind) for stat in draft.campaign.new_stats])


def test_a_template_is_set_by_kind_undone_and_given_back_to_the_game(top):
    usual, boxes = new_stats(top), {"quality": "Grit 3\r\nCharm: 1", "skill": "Sailing: 0", "other": "Gold: 50"}
    top.play(GM, template.set_template, boxes)
    own = [("Grit", 3, "quality"), ("Charm", 1, "quality"), ("Sailing", 0, "skill"), ("Gold", 50, "other")]
    assert new_stats(top) == own != usual
    top.play(GM, template.set_template, {"quality": " "})
    assert new_stats(top) == usual
    top.play(GM, undo, None)
    assert new_stats(top) == own


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("boxes", [None, {"quality": "Grit: 3 | It glows", "other": "Gold: 5"}])
def test_a_form_that_is_sent_back_as_it_came_changes_nothing_whatever_the_game(top, game, boxes):
    if boxes:
        top.play(GM, template.set_template, boxes)
    top.play(GM, set_rules, {}, game)
    with pytest.raises(Refusal, match="Nothing"):
        top.play(GM, template.set_template, top.play(GM, template.as_text))


@pytest.mark.parametrize(
    ("account", "boxes", "cause"),
    [
        (MIRA, {"skill": "Sailing: 1"}, "Only the GM"),
        (GM, {"quality": "Grit: 5"}, "1 to 4"),
        (GM, {"quality": "Grit: 2", "skill": "grit: 1"}, "twice"),
        (GM, {"skill": "Sailing"}, "line 1"),
        (GM, {"other": "\n".join(f"{'x' * size}: 1" for size in range(2, limits.TEMPLATE + 3))}, str(limits.TEMPLATE)),
    ],
)
def test_a_bad_template_is_refused_with_its_cause(top, account, boxes, cause):
    with pytest.raises(Refusal, match=cause):
        top.play(account, template.set_template, boxes)


def test_a_player_may_act_only_as_their_own_and_the_gm_as_anyone(top):
    top.play(GM, create, "Spy", hidden=True)
    assert [role.name for role in top.play(MIRA, views.roles)] == ["Ada"]
    assert [role.name for role in top.play(GM, views.roles)] == ["Spy", "Ada", "Bram"]
    assert [member.name for member in top.play(GM, views.party).members] == ["Ada", "Bram"]
