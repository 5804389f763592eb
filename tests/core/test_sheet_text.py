import random
import re
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.basics import text
from core.basics.refusal import Refusal
from core.games.sheet import Stat
from core.objects.sheet_text import read, stat_name, write

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)


def pairs(typed, old=()):
    return [(stat.name, stat.value) for stat in read(typed, old)]


# fmt: off
AGILITY_3 = [
    "Agility 3", "Agility: 3", "Agility:3", "Agility : 3", "Agility = 3", "Agility=3", "Agility3", "Agility +3",
    "Agility+3", "Agility: +3", "Agility - 3", "Agility – 3", "Agility — 3", "Agility- 3", "Agility -- 3",
    "Agility -> 3", "Agility => 3", "Agility → 3", "Agility ➡️ 3", "Agility.....3", "Agility… 3", "Agility. 3",
    "Agility is 3", "Agility,3", "Agility, 3", "Agility;3", "Agility\t3", "Agility:\t3", "Agility | 3",
    "| Agility | 3 |", "Agility (3)", "Agility(3)", "Agility [3]", "Agility (+3)", "Agility: (3)", "Agility（３）",
    "Agility【3】", "Agility： 3", "Agility＝＋３", "Agility ٣", "Agility 03", "+3 Agility", "+3: Agility",
    "- +3 Agility", "Agility 3,", "Agility 3.", "Agility 3;", "Agility 3。", "Agility 3 |", "  Agility\u00a0 3  ",
    "\ufeffAgility\u200b 3\r\n", "- Agility: 3", "-Agility 3", "– Agility 3", "— Agility 3", "* Agility 3",
    "*Agility 3", "+ Agility 3", "• Agility 3", "•Agility 3", "\t•\tAgility 3", "◦ Agility 3", "・Agility 3",
    "▪️ Agility 3", "🔹 Agility 3", "✅ Agility 3", "\uf0b7\tAgility 3", "o\tAgility 3", "> Agility 3", ">>> Agility 3",
    "- [ ] Agility 3", "- [x] Agility 3", "## Agility: 3", "-# Agility 3", "1. Agility 3", "1.Agility 3",
    "12) Agility 3", "(1) Agility 3", "a) Agility 3", "b. Agility 3", "iv. Agility 3", "① Agility 3", "1️⃣ Agility 3",
    "１．Agility 3", "1、Agility 3", "**Agility:** 3", "**Agility**: 3", "**Agility 3**", "Agility: **3**",
    "*Agility* 3", "_Agility_ 3", "__Agility__: 3", "***Agility*** 3", "__**Agility**__ 3", "`Agility` 3",
    "Agility `3`", "- **Agility** - 3", "1. **Agility:** +3", '"Agility": 3,', "“Agility” 3", '{"Agility": 3}',
    "Stats:\nAgility 3", "**Stats**\nAgility 3", "SKILLS\n---\nAgility 3", "# Ada\n\nAgility 3", "Stats: Agility 3",
    "Body:\n- Agility 3", "属性：\nAgility 3", "```\nAgility 3\n```", "```yaml\nAgility: 3\n```", "```Agility 3```",
    "| Stat | Value |\n|---|:-:|\n| Agility | 3 |", "Agility 3\n- \n", "II. Agility 3", "1.) Agility 3",
    "#1 Agility 3", "一、Agility 3", "=> Agility 3", "👉 Agility 3", "[Agility] 3", "【Agility】3", "Agility ⭐3",
]
AGILITY_3_LORE_2 = [
    "Agility 3, Lore 2", "Agility 3,Lore 2", "Agility 3; Lore 2", "Agility 3 / Lore 2", "Agility 3/Lore 2",
    "Agility 3\tLore 2", "Agility\t3\tLore\t2", "Agility 3 • Lore 2", "Agility 3 · Lore 2", "Agility 3. Lore 2.",
    "Agility 3 and Lore 2", "Agility 3, and Lore 2", "Agility 3 & Lore 2", "Agility: 3 Lore: 2", "Agility=3 Lore=2",
    "Agility +3 Lore +2", "Agility (3) Lore (2)", "+3 Agility, +2 Lore", "+3 Agility +2 Lore", "+3 Agility | +2 Lore",
    "Agility 3، Lore 2",
    "Agility 3，Lore 2", "Agility 3、Lore 2", "| Agility | 3 | Lore | 2 |", "**Agility** 3, **Lore** 2",
    "Skills: Agility 3, Lore 2", "Agility 3\u2028Lore 2", '{\n  "Agility": 3,\n  "Lore": 2\n}',
]
NAMES = [
    "Sleight of hand", "Thieves' tools", "Thieves’ cant", "Hand-to-hand", "Hide/Sneak", "Arts & crafts", "A.I.", "C++",
    "C#", "Lore (history)", "Anim. handling", "snake_case", "Vitamin X", "İrade", "Сила", "敏捷", "パワー", "चपलता",
    "قوة", "💪 Strength", "🗡️", "🧙‍♀️ Magic", ":axe: Axe", ":d20:", "Ｌｕｃｋ", "Island lore", "Stats",
]
REFUSED = {
    "no number": [
        "Agility", "Agility:", "Agility: three", "Agility ●●●", "1. Agility", "Agility:\nLore: 2", "Agility ²",
    ],
    "no name": ["7", ": 3", "+2"],
    "not dice": ["Agility d8", "Sword: 2d6", "Sword 1d6+2", "Sword2d6", "Agility D8 Lore 2", "力量d8", "Axt 1W6"],
    "one number": ["HP: 7 / 10", "HP 7/10", "STR 16 (+3)", "Area 51 2", "Damage 1-6", "Time 2:30", "STR 16 +3"],
    "digits together": ["Gold 1 000", "Gold 1,000", "Gold 1.000", "Gold 1'000", "Gold 1\u202f000"],
    "no fraction": ["Speed 1.5", "Speed 1,5", "Speed .5", "Speed 1½"],
    "against its number": [
        "Agility: - 1", "Agility:- 1", "Agility − 1", "Agility + 1", "Agility —1", "Agility--1", "Agility minus 1",
        "力量ー1", "Agility negative 1",
    ],
    "could be a minus": ["Agility-3", "Agility–3", "STR-3 DEX-2", "力量-3"],
    "multiplier": ["Arrows x3", "Arrows x 3", "Arrows ×3"],
    "one stat or several": [
        "Agility 3 Lore 2", "Level 2 spells 3", "Level 2 spells: 3", "STR 3 DEX: 2", "R2D2", "第2技能3",
        "Speed: 30 ft Lore: 2", "Range 30ft Speed: 2", "Agility3 Lore2", "+3 Agility and +2 Lore",
    ],
    "stat or a magnificent effect": ["Agility 3 | Lore 2", "Agility 3 | Lore 2 | disarms", "STR | 16 | +3"],
    "left over": ["Speed 30 ft", "Luck 50%", "Save 3+", "Fencing 2 (rapier)", "Fencing 2 - disarms", "Luck 2²"],
    "name first": ["3 Agility", "- 1 Sneaky"],
    "spoiler or struck out": ["||Agility 3||", "~~Agility 3~~"],
    "unclear": ["Fight, Shoot 3", "Lore: History: 3", "Agility ~3", "Agility** 3", "Agility >3"],
    "more columns": ["Body\tAgility\t3"],
    "first letter": ["A. Agility 3"],
    "twice": ["İrade 1, irade 2"],
    "just a number": ['"12": 3'],
    "-9999 to 9999": ["Gold 10000"],
    "at most 80": ["x" * 81 + " 1"],
    "400 characters": ["x" * 401],
}
# fmt: on


def test_one_stat_reads_the_same_however_it_is_dressed():
    assert {typed: pairs(typed) for typed in AGILITY_3} == {typed: [("Agility", 3)] for typed in AGILITY_3}


@pytest.mark.parametrize("heading", ["## Level 3", "## Tier 2", "# Session 4 skills", "**# 2nd act**"])
def test_a_heading_may_hold_a_number(heading):
    assert pairs(f"{heading}\nAgility 3") == [("Agility", 3)]


def test_several_stats_may_share_a_line():
    for typed in AGILITY_3_LORE_2:
        assert read(typed) == (Stat(name="Agility", value=3), Stat(name="Lore", value=2)), typed
    for typed in ("STR 3 DEX 2", "STR3 DEX2", "STR 3 | DEX 2"):
        assert pairs(typed) == [("STR", 3), ("DEX", 2)]
    assert pairs("力量3敏捷2") == pairs("力量：３　敏捷：２") == [("力量", 3), ("敏捷", 2)]
    assert pairs("Wit 1 | Grit 2 | Luck 0") == [("Wit", 1), ("Grit", 2), ("Luck", 0)]


@pytest.mark.parametrize(
    "typed", ["Luck -1", "Luck: -1", "Luck:-1", "Luck −1", "Luck –1", "Luck - -1", "Luck (-1)", "-1 Luck", "Luck：－１"]
)
def test_a_minus_against_its_number_is_a_minus(typed):
    assert pairs(typed) == [("Luck", -1)]


@pytest.mark.parametrize("name", ["R2D2", "AK-47", "3D printing", "2nd sight", "2-handed sword", "Area 51"])
def test_a_name_may_hold_digits_before_a_colon(name):
    assert pairs(f"{name}: 2") == [(name, 2)]


@pytest.mark.parametrize(
    ("typed", "effect"),
    [
        ("Fencing: 2 | disarms the foe", "disarms the foe"),
        ("- **Fencing** (2)｜*disarms*, twice | or trips", "*disarms*, twice | or trips"),
        ("| Fencing | 2 | disarms |", "disarms"),
        ("Fencing 2 | +2 damage", "+2 damage"),
        ("Fencing 2 | deals 2d6", "deals 2d6"),
        ("Fencing 2 | “heals 1”", "heals 1"),
        ('Fencing 2 | "En garde!"', '"En garde!"'),
    ],
)
def test_an_effect_is_kept_as_typed(typed, effect):
    assert read(typed) == (Stat(name="Fencing", value=2, magnificent=effect),)


@pytest.mark.parametrize(("cause", "lines"), REFUSED.items(), ids=list(REFUSED))
def test_a_refusal_names_the_line_its_text_and_the_cause(cause, lines):
    for typed in lines:
        with pytest.raises(Refusal) as refusal:
            read(f"Wit 1\n\n{typed}")
        for words in ("line 3", text.tidy(typed.splitlines()[0])[:50], cause):
            assert words in str(refusal.value)


def test_the_first_few_faults_are_named_together():
    with pytest.raises(Refusal) as refusal:
        read("a\nWit 1\nb\nc\nd")
    assert re.findall(r"line (\d)", str(refusal.value)) == ["1", "3", "4"]


def test_a_name_typed_alone_follows_the_same_rule():
    for typed in ("Agility", "- Agility", "**Agility:**", "1. Agility", "Agility -", "Agility：", '"Agility"'):
        assert stat_name(typed) == "Agility"
    assert [stat_name(name) for name in NAMES] == NAMES
    assert stat_name("“Level 2 spells”") == "Level 2 spells"
    assert stat_name("<:axe:123456789012345678>") == ":axe:"
    for typed in ("Agility 3", "Agility: 3", "STR 3 DEX", "Agility 3, Lore", "Fight, Shoot", "12", '"a|b"', "Sword d8"):
        with pytest.raises(Refusal, match="quotes"):
            stat_name(typed)


@pytest.mark.parametrize("name", ["Agility -", "STR 3 DEX", "Level 2 spells", "- **Wit:**", "```", "<:axe:123> 2d"])
def test_an_odd_saved_stat_survives_a_change_to_its_value(name):
    old = [Stat(name=name, value=3, magnificent="heals 2")]
    assert read(write(old).replace(": 3 |", ": -4 |"), old) == (old[0].but(value=-4),)


def test_saved_stats_that_fold_alike_stay_apart_but_no_third_joins_them():
    old = [Stat(name="İrade", value=1), Stat(name="irade", value=2)]
    assert pairs("irade: 5\nİrade: 1", old) == [("irade", 5), ("İrade", 1)]
    for typed in ("İrade: 1\nırade: 2", "irade: 2\nirade: 2"):
        with pytest.raises(Refusal, match="twice"):
            read(typed, old)


def test_lark_is_not_loaded_until_stats_are_read():
    check = "import sys, core.objects.sheet_text; assert 'lark' not in sys.modules"
    subprocess.run([sys.executable, "-c", check], check=True, cwd=Path(__file__).parents[2])


def test_a_sheet_in_any_accepted_style_reads_back_the_same():
    pick = random.Random(1).choice
    joints = ["{} {}", "{}: {}", "{}：{}", "{} = {}", "{} - {}", "{}\t{}", "{} ({})", "{} [{}]", "{} → {}", "{}, {}"]
    wide = str.maketrans("0123456789+-", "０１２３４５６７８９＋－")
    for seed in range(300):
        names = random.Random(seed).sample(NAMES[:-1], pick(range(1, 7)))
        sheet = [(name, pick([0, 1, 3, -2, 12, -9999])) for name in names]
        dress, joint = pick(["{}", "**{}**", "*{}*", "`{}`", '"{}"']), pick(joints)
        numbers = [pick([str(value), f"{value:+}", str(value).translate(wide)]) for _, value in sheet]
        stats = [joint.format(dress.format(name), number) for name, number in zip(names, numbers, strict=True)]
        bullet = pick(["", "- ", "* ", "• ", "1. ", "> "])
        body = bullet + pick([f"\n{bullet}", f",\r\n\r\n{bullet}", ", ", "; ", " / ", "\t"]).join(stats)
        typed = pick(["{}", "Stats:\n{}", "```\n{}\n```", "# Ada\n{}\n"]).format(body)
        assert pairs(typed) == sheet, typed


ANY_TEXT = st.text('ab İi12-+:|*#`"<>.,\u2028\u00a0', max_size=12) | st.text(
    st.characters(min_codepoint=32, codec="utf-8"), max_size=8
)
ANY_STAT = st.builds(Stat, name=ANY_TEXT, value=st.integers(-9999, 9999), magnificent=ANY_TEXT)


@seeded
@given(st.lists(ANY_STAT, max_size=4, unique_by=lambda stat: "".join(stat.name.split())))
def test_whatever_a_sheet_holds_reads_back_unchanged(old):
    assert read(write(old), old) == tuple(old)


def test_any_other_line_is_refused_or_reads_as_its_name_and_number_alone():
    generator, accepted = random.Random(2), 0
    marks = [*"-–—−+*_`~#>•:：=,;./\\|()[]{}!?%^@$× \t", "**", " - ", ": ", "..."]

    def noise():
        return "".join(generator.choices(marks, k=generator.choice([0, 0, 1, 1, 2, 3])))

    for _ in range(4000):
        before, between, after = noise(), noise(), noise()
        try:
            stats = read(line := f"{before}Agility{between}37{after}")
        except Refusal:
            continue
        if not stats and before.lstrip("*_` \t").startswith("#"):  # a heading
            continue
        accepted += 1
        negative = between.rstrip("*_`")[-1:] in ("-", "–", "−")
        assert [(stat.name, stat.value) for stat in stats] == [("Agility", -37 if negative else 37)], line
        assert not stats[0].magnificent or "|" in after, line
    assert accepted > 400
