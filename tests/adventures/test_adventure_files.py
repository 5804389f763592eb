import random
import re
from pathlib import Path

import pytest

import core.features  # noqa: F401
from core.adventures import moves
from core.adventures.files import read, shipped, write
from core.adventures.format import Adventure
from core.adventures.gathering import from_prep
from core.basics.refusal import Refusal
from core.battles.fights import Enemy, Fight
from core.games.house_rules import HouseRules
from core.objects import moves as objects
from core.prep import moves as prep
from core.prep.pieces import Piece
from core.prep.sheets import Creature
from core.prep.tasks import TaskPiece
from tests.adventures.pieces import any_adventure, any_piece
from tests.core.tabletop import GM, SeededDice, Tabletop

MANUAL = (Path(__file__).parents[2] / "docs" / "adventures.md").read_text(encoding="utf-8")
BRIDGE, VAULT = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)


def test_the_manuals_examples_mean_what_they_say():
    bridge, vault = read(BRIDGE.encode()), read(VAULT.encode())
    assert [piece.kind for piece in bridge.pieces] == ["chapter", "task", "fight", "handout", "creature"]
    assert [(stat.name, stat.value, stat.kind) for stat in bridge.characters[0].all_stats[1:3]] == [
        ("Grace", 3, "quality"),
        ("Climbing", 2, "skill"),
    ]
    assert bridge.prep[3].text == "FREE FERRY\nEvery ten minutes"
    assert vault.rules == HouseRules(tasc_needs=2) and vault.ways[0].shift == (2, 0, 1, 0)
    assert vault.prep[1].approaches[1].requires == ("Find the alarm",)


def test_the_manual_names_every_field_kind_and_shipped_adventure():
    fields = [field for model in (Adventure, Creature, TaskPiece, Fight, Enemy) for field in model.model_fields]
    assert [field for field in fields if not re.search(rf"`\[*{field}\]*`", MANUAL)] == []
    assert [kind for kind in Piece.KINDS if f'`"{kind}"`' not in MANUAL] == []
    assert [each.game for each in shipped().values() if each.name in MANUAL] == ["gbb", "lucky7", "tasc"]


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + BRIDGE.replace("\n", "\r\n"),
        BRIDGE.replace("kind", "Kind").replace("[[prep]]", "[[ Prep ]]").replace("hit_points", "Hit-Points"),
        BRIDGE.replace('"task"', '" Task "').replace("lucky7", "Lucky7").replace("FREE FERRY", " FREE\u00a0 FERRY "),
        BRIDGE.replace("lucky7", "Lucky 7"),
        BRIDGE.replace("= 13", '= "13"').replace('["Might 2", "Grace 3"]', '"Might: 2, Grace: 3"'),
    ],
    ids=["Notepad", "fields", "values", "game", "quoted"],
)
def test_how_a_file_was_typed_or_saved_makes_no_difference(saved):
    assert read(saved.encode()) == read(BRIDGE.encode())


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        (BRIDGE, "difficulty = 13", "difficulty = 130", ["“Creep along", "prep > 2 > difficulty", "1 to 100", "130"]),
        (BRIDGE, "difficulty = 13", "difficulty = true", ["prep > 2 > difficulty", "true or false"]),
        (BRIDGE, "difficulty", "dificulty", ["prep > 2 > dificulty", "no such field", "difficulty"]),
        (BRIDGE, "difficulty = 13", "modifier = 1", ["prep > 2", "modifier"]),
        (BRIDGE, '"handout"', '"letter"', ["“A sign", "prep > 4 > kind", "handout", "fight"]),
        (BRIDGE, 'kind = "chapter"', "", ["prep > 1 > kind", "chapter"]),
        (BRIDGE, 'game = "lucky7"', "", ["game: this is required"]),
        (BRIDGE, '"lucky7"', '"chess"', ["game", "gbb", "lucky7", "tasc"]),
        (BRIDGE, '{ name = "Troll" }', '{ name = "Trol" }', ["“Supper time”", "enemies > 1 > name", "Trol”", "Troll"]),
        (BRIDGE, "count = 2", "count = 0", ["prep > 3 > enemies > 2 > count", "1 to 25"]),
        (BRIDGE, '= "Climbing"', '= "Climing"', ["prep > 2 > skill", "“Climing”", "Climbing, Fighting"]),
        (BRIDGE, '= "Grace"', '= "Climbing"', ["prep > 2 > quality", "Might, Grace"]),
        (BRIDGE, '= "Grace"', "= 5", ["prep > 2", "1 to 4"]),
        (BRIDGE, "difficulty = 13", 'who = "Ada, Bram"', ["prep > 2 > who", "“Bram”"]),
        (BRIDGE, "Grace 3", "Grace 9", ["“Ada”", "characters > 1", "1 to 4"]),
        (BRIDGE, "attack = 13", "attack = -1", ["“Troll”", "creatures > 1", "attack", "1 to 100"]),
        (BRIDGE, "[[creatures]]", '[[characters]]\nname = "ADA"\n[[creatures]]', ["characters > 2 > name", "same"]),
        (BRIDGE, "[[creatures]]", '[[characters]]\nname = "B"\n' * 8 + "[[creatures]]", ["characters", "8"]),
        (BRIDGE, "[[creatures]]", '[[characters]]\nname = "\u3164"\n[[creatures]]', ["characters > 2", "empty"]),
        (BRIDGE, "[[creatures]]", '[[creatures]]\nname = "Imp"\n[[creatures]]\nname = "İmp"\n[[creatures]]', ["same"]),
        (BRIDGE, BRIDGE[BRIDGE.index("[[") :], "", ["add at least one"]),
        (VAULT, '"Darkness"', '"Darknes"', ["prep > 1 > situation", "Darkness"]),
        (VAULT, 'skill = "Stealth"\nsit', 'skill = "Stealth, Lokcs"\nsit', ["prep > 1 > skill", "“Lokcs”"]),
        (VAULT, '= "Observation"', '= "Locks"', ["prep > 1 > against_skill", "Watchman", "Observation"]),
        (VAULT, 'skill = "Locks"', 'skill = "Lore"', ["“Crack the vault”", "approaches > 2 > skill", "“Lore”"]),
        (VAULT, '["Find the alarm"]', '["Find it"]', ["prep > 2", "“Find it”"]),
        (VAULT, "tasc_needs = 2", "tasc_needs = 0", ["rules > tasc_needs", "1 to 20"]),
        (VAULT, "Body 4", "Body 40", ["template", "1 to 20"]),
    ],
    ids=lambda value: str(value)[:16],
)
def test_a_fault_is_named_with_its_place_and_what_is_allowed(file, old, new, words):
    assert old in file
    with pytest.raises(Refusal) as refusal:
        read(file.replace(old, new).encode())
    assert all(word in str(refusal.value.message) for word in words), refusal.value.message


def test_a_name_can_be_left_for_the_campaign_to_supply():
    loose = BRIDGE.replace('= "Climbing"', '= "Sailing"').replace('{ name = "Troll" }', '{ name = "Ogre" }')
    assert read(f'expects = ["sailing", "Ogre"]\n{loose}'.encode()).prep[1].skill == "Sailing"


@pytest.mark.parametrize("seed", range(20))
def test_any_prep_reads_back_equal_and_makes_the_same_prep_again(seed):
    chance = random.Random(seed)
    game = chance.choice(["gbb", "lucky7", "tasc"])
    first, second = (Tabletop(SeededDice(seed), None, game) for _ in range(2))
    first.play(GM, moves.add, chance.choice([*shipped().values(), *(any_adventure(chance) for _ in range(6))]))
    for _ in range(chance.randrange(8)):
        first.play(GM, prep.add, any_piece(chance))
    downloaded = first.play(GM, from_prep)

    assert read(write(downloaded)) == downloaded
    second.play(GM, moves.start, read(write(downloaded)), 1, None, None)
    again = second.play(GM, from_prep)
    begun = len(downloaded.prep) - len(again.prep)  # an opening chapter
    assert again == downloaded.but(prep=downloaded.prep[begun:]) and begun in (0, 1)


def test_a_task_for_nobody_that_could_be_named_does_not_stop_a_download():
    table = Tabletop(SeededDice(1), None)
    task = table.play(GM, prep.add, TaskPiece(name="Climb", who="whoever " * 12 + "dares")).piece
    assert table.play(GM, from_prep).prep == (task,)


def test_a_download_takes_along_the_creatures_that_its_fights_name():
    table = Tabletop(SeededDice(1), {"Grit": 2})
    table.play(GM, objects.create, "Ogre", "Smells of onions", hidden=True)
    table.play(GM, objects.create, "Spy", hidden=True)
    table.play(GM, prep.add, Fight(name="Ambush", enemies=[Enemy(name="ogre"), Enemy(name="Wolf")]))
    table.play(GM, prep.add, TaskPiece(name="Climb", who="Ada"))
    adventure = read(write(table.play(GM, from_prep)))
    assert adventure.creatures == (Creature(name="Ogre", description="Smells of onions", hidden=True),)
    assert adventure.expects == ("Wolf", "Ada")
