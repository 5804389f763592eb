import re
from pathlib import Path

import pytest

from core.basics.refusal import Refusal
from core.challenges.files import read, shipped
from core.challenges.plans import Approach, Plan
from core.games.effects import Effect

FILE = """name = "The Vault"
goal = 4
limit = 3

[[approaches]]
name = "Pick the lock"
skill = "Locks"

[[approaches.effects]]
name = "A pick snaps"
points = "cp"
does = "fewer_dice"
"""
MANUAL = (Path(__file__).parents[2] / "docs" / "writing-challenges.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + FILE.replace("\n", "\r\n"),
        FILE.replace("goal", "Goal").replace("approaches", "Approaches"),
        FILE.replace('"cp"', '" CP "').replace("The Vault", " The\u00a0 Vault"),
        FILE.replace(" = ", " =\u00a0"),
        FILE.replace("fewer_dice", "Fewer dice"),
        FILE.replace("4", '"4"'),
    ],
)
def test_how_a_file_was_typed_or_saved_makes_no_difference(saved):
    assert read(saved.encode()) == read(FILE.encode())


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("goal = 4", "", "goal: this is required"),
        ("goal = 4", "goal = 31", "goal: .* 30"),
        ("goal = 4", "goal = 4.5", "goal: .*(whole number|integer)"),
        ("goal = 4", 'goal = "four"', "goal: this must be a whole number"),
        ("goal = 4", "goal = true", "goal: only .* take true or false"),
        ("goal = 4", "goal = 4\nGoal = 5", "goal twice"),
        ('skill = "Locks"', 'skill = "Locks"\ndices = 3', "approaches > 1 > dices: there is no such field"),
        ('skill = "Locks"', 'skill = "Locks"\ntries = true', "tries: only .* take true or false"),
        ('"cp"', '"xp"', "approaches > 1 > effects > 1 > points: .*'sp'.*'cp'"),
        ('"fewer_dice"', '"bar"\naimed = true', "only more_dice, fewer_dice and damage can be aimed"),
        ("The Vault", "x" * 81, "name: .* 80 characters"),
        ('"Locks"', "“Locks”", "line 7.*straight quotes"),
        ("limit = 3", 'limit = 3\n[[approaches]]\nname = "PICK the lock"\nskill = "Luck"', "the same name"),
        (FILE[FILE.index("[[") :], "", "add at least one"),
        ("4", "[" * 5000, "Line 2 .* more than 8 deep"),
        ("goal", "a." * 5000 + "a", "Line 2 .* more than 8 deep"),
        ("[[approaches]]", "[" + '"a" . ' * 5000 + "a]", "Line 5 .* more than 8 deep"),
        ("4", "4" * 5000, "number that is far too long"),
        ("limit = 3", "limit = 3\nlimit = 4", "Line 4 .* already set"),
        ('"fewer_dice"', '"""fewer_dice', "line 12 can't be read"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_is_refused_with_its_field_and_reason(old, new, reason):
    with pytest.raises(Refusal, match=reason):
        read(FILE.replace(old, new).encode())


@pytest.mark.parametrize("quote", ['"', "'", '"""', "'''"])
def test_dots_and_brackets_in_words_are_not_nesting(quote):
    words = "Well" + "." * 20 + "[" * 20
    assert read(f"# {words}\nsituation = {quote}{words}{quote}\n{FILE}".encode()).situation == words


def test_another_encoding_is_refused_by_name():
    with pytest.raises(Refusal, match="UTF-8"):
        read(FILE.encode("utf-16"))


def test_the_manuals_example_reads_and_its_tables_name_every_field():
    assert read(re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1].encode()).approaches
    for model in (Plan, Approach, Effect):
        assert [field for field in model.model_fields if f"`{field}`" not in MANUAL] == []
    assert [plan.name for plan in shipped() if plan.name not in MANUAL] == []
