"""Kinds of stat, emoji, gear, and the GM's part of a sheet."""

import pytest

from core.basics.refusal import Refusal
from core.campaign import moves as campaign
from core.games.sheet import Stat
from core.objects import burdens, characters, damage, emoji, gm_sheet, merging, outfits, sheets, views
from tests.core.tabletop import GM, JONAS, MIRA, SeededDice
from tests.core.test_reshaping import Stage


@pytest.fixture
def top():
    """Ada's Grit has no kind, as in an earlier release."""
    return Stage(SeededDice(1), {"Grit": 2}, system="lucky7")


def edit(top, **boxes):
    form = top.play(MIRA, views.sheet_as_text, top["Ada"])
    top.do(MIRA, sheets.edit, "Ada", form.fingerprint, {"name": "Ada", **form.stats, **boxes})
    return {stat.name: stat.kind for stat in top["Ada"].stats}


def set_gm_part(top, name, notes="", hp="", attack="", defence="", account=GM):
    seen = top.play(GM, gm_sheet.fingerprint, top[name])
    top.do(account, gm_sheet.edit, name, seen, notes, hp, attack, defence)


def test_a_stats_box_gives_its_kind_and_an_old_stat_has_none_until_it_is_moved(top):
    kinds = edit(top, quality="Might 3", skill="Fencing 2", stats="Grit: 3\nGold 12")
    assert kinds == {"Might": "quality", "Fencing": "skill", "Grit": None, "Gold": "other"} == edit(top)
    assert edit(top, quality="Grit: 3", stats="Might: 3") == {"Grit": "quality", "Fencing": "skill", "Might": "other"}
    top.do(MIRA, sheets.set_stat, "Ada", "grit", 4)
    assert top["Ada"].stats[0] == Stat(name="Grit", value=4, kind="quality")


@pytest.mark.parametrize(("boxes", "named"), [({"quality": "Might 5"}, "Might"), ({"skill": "grit 1"}, "Grit")])
def test_a_value_that_its_kind_cannot_have_and_a_name_in_two_boxes_are_refused(top, boxes, named):
    with pytest.raises(Refusal, match=named):
        edit(top, **boxes)


def test_kinds_outlast_a_change_of_game(top):
    kinds = edit(top, quality="Might 3")
    top.play(GM, campaign.set_rules, {}, "gbb")
    assert edit(top) == kinds


def test_a_new_character_fills_in_the_gms_template(top):
    template = (Stat(name="Nerve", value=2, kind="quality"), Stat(name="Gold", value=5, kind="other"))
    top.play(GM, lambda draft: draft.put(draft.campaign.but(template=template)))
    boxes = top.play(MIRA, views.blank_character).stats
    top.play(MIRA, characters.create_character, {"name": "Cleo", **boxes, "quality": "Nerve: 4"})
    assert top["Cleo"].stats == (template[0].but(value=4), template[1])


@pytest.mark.parametrize("mark", ["🧗", "🧙🏽‍♀️", "🇳🇴", "🗡️", "7️⃣", "👨‍👩‍👧‍👦"])
def test_one_emoji_is_read_alone_or_before_a_name(mark):
    assert emoji.read(f" {mark} ") == mark
    assert emoji.beside_name(f"{mark} Ada") == emoji.beside_name(f"{mark}Ada") == (mark, "Ada")
    assert emoji.beside_name(f"Ada {mark}") == (mark, "Ada")
    assert emoji.beside_name(mark) == ("", mark)


@pytest.mark.parametrize("typed", ["A", "7", "#", "🧗🧗", "🧗 Ada", "<:axe:123456789012345678>"])
def test_what_is_not_one_emoji_is_refused(typed):
    with pytest.raises(Refusal):
        emoji.read(typed)


def test_gear_is_its_owners_to_set_within_the_limit_and_once(top):
    seen = outfits.fingerprint(top["Ada"])
    for account, gear in ((JONAS, "Rope"), (MIRA, "\n".join(f"Tool {n}" for n in range(13)))):
        with pytest.raises(Refusal):
            top.do(account, outfits.equip, "Ada", seen, None, gear)
    top.do(MIRA, outfits.equip, "Ada", seen, "Knots", "• Rope\r\n\r\n• rope\n• Lamp")
    assert top["Ada"].aids == ("Knots", "Rope", "Lamp")
    with pytest.raises(Refusal, match="changed"):
        top.do(MIRA, outfits.equip, "Ada", seen, None, "")


def test_how_it_fights_is_the_gms_to_set_in_the_games_own_levels(top):
    for wrong in ({"account": MIRA}, {"hp": "0"}, {"attack": "-2"}, {"defence": "hard"}):
        with pytest.raises(Refusal):
            set_gm_part(top, "Ada", **wrong)
    set_gm_part(top, "Ada", hp="5", attack="13")
    top.play(GM, campaign.set_rules, {}, "gbb")
    set_gm_part(top, "Ada", notes="Sly", hp="6")
    fighting = top["Ada"].fighting
    assert (fighting.hit_points, fighting.levels_in("lucky7"), fighting.levels_in("gbb")) == (
        6,
        (13, None),
        (None, None),
    )


def test_gear_and_the_gms_notes_go_along_in_a_merge_and_a_split(top):
    top.dress("Ada", gear=("Rope",), gm_notes=("A spy",))
    top.do(GM, merging.merge, "Ada", top["Bram"])
    top.split("Bram", "Arm\nLeg")
    assert (top["Leg"].gear, top["Leg"].gm_notes) == (("Rope",), ("A spy",))
    assert top.play(JONAS, views.sheet, top["Leg"]).gm is None


def test_a_pick_from_an_old_list_never_lifts_another_burden(top):
    for note in ("Cut", "Bruise"):
        top.do(MIRA, damage.add, "Ada", note)
    cut, _ = top.play(GM, views.burdens)
    top.play(GM, burdens.lift, cut.key)
    with pytest.raises(Refusal):
        top.play(GM, burdens.lift, cut.key)
    assert [note.text for note in top["Ada"].damage] == ["Bruise"]


def test_a_new_name_gives_its_emoji_to_an_object_that_has_none(top):
    assert emoji.beside_name("Acme™") == ("", "Acme™")
    edit(top, name="Ada 🪓")
    assert (top["Ada"].name, top["Ada"].emoji) == ("Ada", "🪓")


@pytest.mark.parametrize(
    ("typed", "gear", "questions"),
    [
        ("Rope, lamp\n- Oar", ("Rope", "lamp", "Oar"), 1),
        ("1. Rope; 2. Lamp", ("Rope", "Lamp"), 1),
        ("Rope,\n-Oar\n•Net\n2)Map\n* Axe\n-", ("Rope", "Oar", "Net", "Map", "Axe"), 0),
        (
            "-1 ring\n1.5 m pole\n1,000 nails\nKit (pins, wax)",
            ("-1 ring", "1.5 m pole", "1,000 nails", "Kit (pins, wax)"),
            0,
        ),
    ],
)
def test_gear_is_read_as_people_type_lists(top, typed, gear, questions):
    seen = outfits.fingerprint(top["Ada"])
    top.do(MIRA, outfits.equip, "Ada", seen, None, typed, answers=["Yes, split them"] * questions)
    assert top["Ada"].gear == gear
