import subprocess
import sys
from itertools import product, repeat
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.basics.dice import ScriptedDice, SealedDice, Seeds
from core.basics.refusal import Refusal
from core.games.notation import Face, Group, Throw, read, throw
from core.games.notation.bounds import bounds


def thrown(text, *faces):
    dice = ScriptedDice(faces)
    (result,) = throw(read(text), dice)
    assert len(dice.drawn) == len(faces)
    return result


@pytest.mark.parametrize(
    ("typed", "echo", "faces", "total"),
    [
        ("2d6 -2", "2d6 - 2", [4, 5], 7),
        (" 2D6\u00a0+\t1\n", "2d6 + 1", [4, 5], 10),
        ("2d6−1", "2d6 - 1", [4, 5], 8),
        ("2d6–1", "2d6 - 1", [4, 5], 8),
        ("２ｄ６＋１", "2d6 + 1", [4, 5], 10),
        ("（２Ｄ６ー１）＊２", "(2d6 - 1) * 2", [4, 5], 16),
        ("\u200e٢d٦", "2d6", [4, 5], 9),
        ("2W6 + w4", "2d6 + 1d4", [4, 5, 1], 10),
        ("2t6", "2d6", [4, 5], 9),
        ("2t6t5", "2d6>=5", [4, 5], 1),
        ("2к6", "2d6", [4, 5], 9),
        ("d(66)", "1d(66)", [59], 59),
        ("d6*10+d6", "1d6 * 10 + 1d6", [4, 5], 45),
        ("-1d20", "-1d20", [7], -7),
        ("5+(d20>=15)", "5 + (1d20>=15)", [15], 6),
        ("d20", "1d20", [20], 20),
        ("d%", "1d100", [100], 100),
        ("4df", "4dF", [1, 2, 3, 3], 1),
        ("d20 - d4", "1d20 - 1d4", [10, 3], 7),
        ("1+d6*2", "1 + 1d6 * 2", [3], 7),
        ("(1+d6)×2", "(1 + 1d6) * 2", [3], 8),
        ("10-d6-1", "10 - 1d6 - 1", [3], 6),
        ("d6/2", "1d6 / 2", [5], 2),
        ("-1d6÷2", "-1d6 / 2", [5], -3),
        ("+1d6+-1", "1d6 + -1", [5], 4),
        ("12/d4", "12 / 1d4", [4], 3),
        ("4d10k2", "4d10kh2", [6, 3, 7, 1], 13),
        ("2d20kh", "2d20kh1", [6, 15], 15),
        ("2d20 KL", "2d20kl1", [6, 15], 6),
        ("4d6d", "4d6dl1", [2, 2, 5, 6], 13),
        ("4d6d2", "4d6dl2", [2, 3, 5, 6], 11),
        ("4d6 dl1", "4d6dl1", [2, 3, 5, 6], 14),
        ("4d6dh1", "4d6dh1", [2, 3, 5, 6], 10),
        ("2d6!", "2d6!", [6, 6, 1, 3], 16),
        ("d6x+1", "1d6! + 1", [6, 2], 9),
        ("2d6!kh2", "2d6!kh2", [6, 5, 1], 11),
        ("2d6!dl1", "2d6!dl1", [6, 6, 5, 1], 17),
        ("d6ro", "1d6ro1", [1, 1], 1),
        ("d6rr=1", "1d6rr1", [1, 1, 4], 4),
        ("2d6ro <= 2", "2d6ro<=2", [2, 5, 3], 8),
        ("d6rr>=5", "1d6rr>=5", [5, 6, 4], 4),
        ("d6ro1!", "1d6ro1!", [1, 6, 1, 2], 8),
        ("d2ro1!", "1d2ro1!", [1, 1], 1),
        ("2d6ro1kl1", "2d6ro1kl1", [1, 4, 3], 3),
        ("3d10 >= 8", "3d10>=8", [7, 8, 10], 2),
        ("3d10≥8", "3d10>=8", [7, 8, 10], 2),
        ("3d10t8", "3d10>=8", [7, 8, 10], 2),
        ("3d10cs>=8+1", "3d10>=8 + 1", [7, 8, 10], 3),
        ("2d10!t8", "2d10!cs>=8", [10, 8, 3], 2),
        ("2d10>=8!", "2d10!cs>=8", [10, 8, 3], 2),
        ("3d10kh2>=8", "3d10kh2>=8", [8, 9, 10], 2),
        ("2dF>=0", "2dF>=0", [1, 2], 1),
    ],
)
def test_each_form_is_echoed_and_totalled(typed, echo, faces, total):
    assert read(typed).text == echo
    assert read(echo.replace(" ", "")) == read(typed)
    assert thrown(typed, *faces).total == total


def test_percentile_and_fate_dice_are_drawn_as_d100_and_d3():
    dice = ScriptedDice([50, 2])
    throw(read("d%+dF"), dice)
    assert dice.drawn == [(100, 50), (3, 2)]


def test_a_throw_records_what_became_of_each_die():
    faces = (
        Face(value=1, rerolled=True),
        Face(value=6, exploded=True, hit=True),
        Face(value=5, hit=True),
        Face(value=5, dropped=True),
    )
    result = thrown("-(2d6ro1!kh2>=5 + 3)", 1, 6, 5, 5)
    assert result == Throw(total=-5, counts=True, parts=("-", "(", Group(dice=faces, sides=6), "+", "3", ")"))
    assert Throw.model_validate_json(result.model_dump_json(exclude_defaults=True)) == result


@pytest.mark.parametrize(
    ("text", "counts"), [("d6", False), ("d6t4+1", True), ("d6t4-d6t4", True), ("d6t4+d6", False), ("d6t4*2", False)]
)
def test_only_unmixed_successes_are_called_a_count(text, counts):
    assert throw(read(text), ScriptedDice(repeat(4)))[0].counts is counts


@pytest.mark.parametrize(("text", "face", "total"), [("d6!", 6, 606), ("d6rr1", 1, 1)])
def test_extra_dice_stop_at_the_cap(text, face, total):
    result = thrown(text, *[face] * 101)
    assert (result.total, result.capped) == (total, True)


def test_repeats_share_the_extra_dice_and_only_a_throw_cut_short_is_flagged():
    throws = throw(read("d6!", 3), ScriptedDice([*[6] * 100, 1, 6, 2]), 3)
    assert [(result.total, result.capped) for result in throws] == [(601, False), (6, True), (2, False)]


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        (" ", "nothing to roll"),
        ("20", "no dice"),
        ("0d6", "no dice"),
        ("2d6+", "stops short"),
        ("(2d6", "pair up"),
        (")2d6(", "pair up"),
        ("kill 3 rats", '"kill 3 rats" .*what it is for'),
        ("d20 kick the door", '"kick the door" .*what it is for'),
        ("2d6 damage", '"damage" .*what it is for'),
        ("2d6²", "cannot be read"),
        ("(Attack) 1d20+5", '"attack" .*what it is for'),
        ("Staff 1d6", '"staff" .*what it is for'),
        ("2d6 [fire] 1d4", '"fire" .*what it is for'),
        ("d20 -> hit!", '"hit" .*what it is for'),
        ("攻撃 2d6", '"攻撃" .*what it is for'),
        ("d20+5 adv", "2d20kh1 .* 2d20kl1"),
        ("2d6>=8", "none can.* total.*/gbb"),
        ("3d6!t7", "none can"),
        ("4dF>=2", "none can"),
        ("2d6rr6t6", "none can"),
        ("d20+d4>=15", "none can"),
        ("5+d20>=15", r"the total's.*\(1d20>=15\)"),
        ("d4+d20>=15", "the total's"),
        ("2*-1d20>=15", "the total's"),
        ("2d6ro7", "don't have"),
        ("+d20", "2d20kh1 .* d20"),
        ("(+ d%)+5", "advantage"),
        ("-d20", "2d20kl1 .* -1d20"),
        ("－ｗ２０", "disadvantage"),
        ("4d6--2", r"4d6-8 .* 4d6\+2"),
        ("4d6 - -2", "each die"),
        ("4d6++2", r"4d6\+8 .* 4d6\+2"),
        ("d66", r"d6\*10\+d6 .* d\(66\)"),
        ("2W66+1", "d66"),
        ("1d888", r"d8\*100\+d8\*10\+d8"),
        ("6k3", "2d6 .* 6d10kh3"),
        ("d6*1.5", "cannot be read"),
        ("6 4d6", "times option"),
        ("6x4d6", "times option"),
        ("2d6x3", "times option"),
        ("8d6 d4", "sign between"),
        ("2d6 1d4", "sign between"),
        ("5d10>7", "use >="),
        ("5d10<=3", "at or above"),
        ("2d6ro<3", "ro<=2"),
        ("4d6r1", "ro1 .* rr1"),
        ("3d6e", "3d6!"),
        ("3d6e6", "3d6!"),
        ("5d10!>=8", "5d10!t8"),
        ("5d10ro!>=8", "5d10!t8"),
        ("5d10k>=8", "how many"),
        ("5d10rok>=8", "how many"),
        ("d20+5>=15", "straight after"),
        ("3d6!!", "Remove the second"),
        ("4d6kh3dl1", "Remove the second"),
        ("4d6kh3!", "order"),
        ("2d6k3", "no more than it rolls"),
        ("2d6k0", "at least one die"),
        ("2d6d2", "at least one die"),
        ("1d1!", "forever"),
        ("d6rr<=5!", "forever"),
        ("d6rr<=6", "every face"),
        ("d1ro1", "every face"),
        ("1d6/0", "zero"),
        ("6/(d6-1)", "zero"),
        ("6/dF", "zero"),
        ("6/(3d6t4)", "zero"),
        ("6/(d6!-50)", "zero"),
        ("6/(d6rr1-1)", "zero"),
        ("6/(d6/2)", "zero"),
        ("d0", "1 to 1,000 sides"),
        ("5000000d6", "1,000,000"),
        ("(" * 400 + "d6" + ")" * 400, "200 characters"),
    ],
)
def test_refusals_name_the_cause(text, hint):
    with pytest.raises(Refusal, match=hint):
        read(text)


@pytest.mark.parametrize(
    ("most", "over", "hint"),
    [
        (["50d6+50d4"], ["50d6+51d4"], "101 dice .* 100"),
        (["5d6", 20], ["6d6", 17], "102 dice .* 100"),
        (["d6", 20], ["d6", 21], "1 to 20 times"),
        (["d6", 1], ["d6", 0], "1 to 20 times"),
        (["d1000"], ["d1001"], "1,000 sides"),
        (["d6+1000000"], ["d6+1000001"], "1,000,000"),
        (["(" * 10 + "d6" + ")" * 10], ["(" * 11 + "d6" + ")" * 11], "10 deep"),
        (["d6".ljust(200)], ["d6".ljust(201)], "200 characters"),
        (["d10" + " + 1" * 38], ["d100" + " + 1" * 38], "80 characters"),
        (["d1000*1000000*1000000"], ["-1d1000*1000000*1000000-1"], "largest total"),
    ],
)
def test_each_limit_is_exact(most, over, hint):
    read(*most)
    with pytest.raises(Refusal, match=hint):
        read(*over)


@pytest.mark.parametrize("text", ["d4-d4*d4", "-1d4/(d4-5)-d4", "(d4-3)*(2-d4)*d4", "3d4dh1", "3d4t3"])
def test_bounds_are_the_extremes_of_every_possible_throw(text):
    totals = [thrown(text, *faces).total for faces in product(range(1, 5), repeat=3)]
    assert bounds(read(text).root) == (min(totals), max(totals))


def test_lark_is_not_loaded_until_a_roll_is_read():
    check = "import sys, core.games.notation; assert 'lark' not in sys.modules"
    subprocess.run([sys.executable, "-c", check], check=True, cwd=Path(__file__).parents[2])


def one_of(*texts):
    return st.sampled_from(texts)


def joined(*pieces):
    return st.tuples(*pieces).map("".join)


POOLS = joined(
    one_of("d6", "3D2", "4d10", "4dF", "2d%", "2w6", "d(66)"),
    one_of("", "ro", "rr1", "ro<=1"),
    one_of("", "!", "x"),
    one_of("", "k", "kl1", "dh"),
    one_of("", "t2", " cs>=1"),
)
ROLLS = st.recursive(
    POOLS | one_of("0", "2", "1000000"),
    lambda inner: joined(inner, one_of("+", " - ", "*", "/"), inner) | joined(one_of("(", "-("), inner, one_of(")")),
    max_leaves=5,
)
NOISE = st.text("0123456789dfkhlroxtcse%!<>=+-*/() ", max_size=4) | st.text()


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(ROLLS | joined(ROLLS, NOISE) | joined(NOISE, ROLLS, NOISE), st.integers(1, 3))
def test_any_text_is_refused_or_thrown_and_reads_back(text, times):
    try:
        expression = read(text, times)
    except Refusal:
        return
    compact = expression.text.replace(" ", "")
    assert read(compact, times) == read(expression.text, times) == expression
    assert compact.isascii() and len(compact) <= 80 and not {":", ","} & set(compact)
    low, high = bounds(expression.root)
    assert all(low <= result.total <= high for result in throw(expression, SealedDice(Seeds(b"seed", b""), 1), times))
