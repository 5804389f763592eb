"""The drawings, and how cards choose between them and text."""

import re
from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from bot.chat.dice import MOST_PICTURES, PICTURES, Die, as_text, dice, die
from bot.chat.words import plain, size
from bot.pictures.drawing import picture_of
from bot.pictures.names import ALL, EDITIONS, ENDINGS, edition_of, markup, name_of

ON_A_CARD = 22  # pixels
DARK, LIGHT = "#393a41", "#fbfbfb"


@pytest.fixture
def uploaded():
    PICTURES.update({each: markup(each, 10**18 + number) for number, each in enumerate(ALL)})
    yield
    PICTURES.clear()


def as_seen(dice, background):
    row = Image.new("RGBA", (ON_A_CARD * len(dice), ON_A_CARD), background)
    for place, each in enumerate(dice):
        row.alpha_composite(picture_of(each).resize((ON_A_CARD, ON_A_CARD)), (ON_A_CARD * place, 0))
    return row.convert("RGB")


def pixels_apart(one, other):
    """Those that differ plainly in brightness. Pillow's versions differ by less, along edges."""
    return sum(ImageChops.difference(one.convert("L"), other.convert("L")).histogram()[64:])


def test_a_pool_is_all_pictures_or_all_text(uploaded):
    assert dice([(10, 7, "sp"), (6, 2, "dropped")]) == f"{PICTURES[10, 7, 'sp']} {PICTURES[6, 2, 'dropped']}"
    assert dice([(10, 7, "sp"), (100, 42, "plain")]) == "[7→SP] [42]"
    largest = [(10, 10, "both")] * MOST_PICTURES
    assert "[" not in dice(largest) and size(dice(largest)) < 4000 / 3
    assert "<" not in dice([*largest, (6, 1, "plain")])


def test_pictures_turn_back_into_the_same_text_and_leave_peoples_words_alone(uploaded):
    typed = plain(die(6, 1))
    pictured = [f"{typed} {die(*each)}" for each in ALL]
    written = list(map(as_text, pictured))
    PICTURES.clear()
    assert written == [f"{typed} {die(*each)}" for each in ALL] != pictured


def test_discord_would_accept_every_name():
    names = set(map(name_of, ALL))
    assert len(names) == len(ALL) and all(re.fullmatch(r"\w{2,32}", name, re.ASCII) for name in names)


@pytest.mark.parametrize("background", [DARK, LIGHT])
def test_marks_can_be_told_apart_without_colour(background):
    marked = [as_seen([Die(10, 5, mark)], background) for mark in ENDINGS]
    assert min(pixels_apart(*pair) for pair in combinations(marked, 2)) >= 10


@pytest.mark.parametrize("sides", EDITIONS)
def test_drawings_change_only_with_their_edition(sides):
    """Bots that have uploaded an edition never upload it again. A new edition's first run records it here."""
    record = Path(__file__).with_name(f"d{sides}{edition_of(sides)}.png")
    now = as_seen([each for each in ALL if each.sides == sides], DARK)
    if not record.exists():
        now.save(record, optimize=True)
        pytest.fail(f"Recorded {record.name}. Look at it, and commit it.")
    with Image.open(record) as before:
        assert before.size == now.size and pixels_apart(before, now) == 0, f"Raise the d{sides}'s edition"
