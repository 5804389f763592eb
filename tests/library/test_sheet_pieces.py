import tomllib

import pytest

from core.basics.refusal import Refusal
from core.games.sheet import Stat
from core.objects.records import Fighting
from core.prep import sheets
from core.prep.sheets import Character, Creature
from tests.core.tabletop import GM, MIRA, SeededDice, Tabletop

TROLL = '''
name = "Troll"
emoji = "🧌"
description = """Lives under the bridge.
Hates goats."""
notes = "Fire stops it healing."
qualities = "Might 4, Wit 1"
skills = ["Fighting: 3 | hurls a foe into the river"]
other_stats = ["Gold 12"]
gear = ["A club"]
hit_points = 6
attack = 9
hidden = true
'''


def test_a_sheet_written_by_hand_becomes_an_object_and_comes_back():
    table, troll = Tabletop(SeededDice(1), None, "lucky7"), Creature.typed(**tomllib.loads(TROLL))
    obj = table.play(GM, sheets.bring, troll, troll.name)
    assert [(stat.name, stat.value, stat.kind) for stat in obj.stats] == [
        ("Might", 4, "quality"),
        ("Wit", 1, "quality"),
        ("Fighting", 3, "skill"),
        ("Gold", 12, "other"),
    ]
    assert obj.descriptions == ("Lives under the bridge.", "Hates goats.") and obj.gm_notes == (troll.notes,)
    assert obj.fighting == Fighting(hit_points=6, attack=9, game="lucky7")
    assert table.play(GM, sheets.sheet_of, obj) == troll.in_game("lucky7")
    seen = table.play(MIRA, sheets.sheet_of, obj)
    assert (seen.notes, seen.hit_points, seen.attack, seen.game) == ("", None, None, None)


@pytest.mark.parametrize("context", [None, sheets.BY_HAND])
def test_a_dump_reads_back_however_odd_its_stats(context):
    odd = Character(name="Ada", stats=(Stat(name="Agility 3, Wit", value=2),), skills=(Stat(name="Lore", value=1),))
    written = odd.model_dump(mode="json", exclude_defaults=True, context=context)
    assert Character.of_its_kind(written) == odd
    assert written["skills"] == (["Lore: 1"] if context else [{"name": "Lore", "value": 1}])


def test_long_or_many_lines_fit_a_sheet_whole():
    wordy = Creature(name="Bard", description="la " * 150, notes="\n".join(f"verse {n}" for n in range(40)))
    obj = Tabletop(SeededDice(1), None).play(GM, sheets.bring, wordy, "Bard")
    assert " ".join(obj.descriptions) == wordy.description and " ".join(obj.gm_notes).split() == wordy.notes.split()
    assert type(obj).model_validate_json(obj.model_dump_json()) == obj


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"qualities": ["Might 9"]}, "qualities: Qualities run from 1 to 4"),
        ({"skills": ["Lore 1", "Swimming"]}, "skills: I can't read line 2"),
        ({"skills": ["Lore 1"], "stats": ["lore 2"]}, "stats: lore is there twice"),
        ({"stats": 3}, "stats: this must be a list"),
        ({"emoji": "troll"}, "emoji: “troll” isn't one emoji"),
        ({"attack": 9, "game": "gbb"}, "attack: this must be a whole number from -3 to 3"),
    ],
)
def test_a_fault_is_named_by_its_place(fields, named):
    with pytest.raises(Refusal, match=named):
        Creature.typed(name="Troll", **fields)
