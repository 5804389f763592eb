"""A fault in a challenge file is explained in our own words, with its place."""

import pytest

from core.challenges.plans import Plan
from tests.core.test_refusals import explained

PLAN = {"name": "Vault", "goal": 1, "limit": 1}
APPROACH = {"name": "Pick", "skill": "Locks"}


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"approaches": [APPROACH, APPROACH | {"dice": 21}]}, ["approaches > 2 > dice", "1 to 20", "21"]),
        ({"goal": 1.5}, ["goal", "whole number", "1.5"]),
        ({"goal": 10**5000}, ["goal", "1 to 30"]),
        ({"goal": None}, ["goal", "empty"]),
        ({"name": 7}, ["name", "text", "7"]),
        ({"name": "x" * 81}, ["name", "80"]),
        ({"name": "a\nb"}, ["name", "characters"]),
        ({"auto_trouble": "{maybe}"}, ["auto_trouble", "true or false", "{maybe}"]),
        ({"approaches": APPROACH}, ["approaches", "must be a list"]),
        ({"approaches": ["Pick"]}, ["approaches > 1", "section", "Pick"]),
        ({"approaches": [APPROACH] * 11}, ["approaches", "too many", "10"]),
        ({"effects": [{"name": "Oops", "points": "xp"}]}, ["effects > 1 > points", "sp", "cp", "xp"]),
    ],
)
def test_a_files_fault_keeps_its_place(changes, words):
    said = explained(Plan, PLAN | changes)
    assert all(word in said for word in words), said


def test_broken_json_is_placed_by_line():
    assert "line 2, column 9" in explained(Plan, '{\n "name" "Vault"}')


async def test_a_challenge_file_that_would_take_gigabytes_is_refused(game):
    before = await game.stored()
    assert (await game.gm("challenge start", file=("a.toml", b"a." * 49_998 + b"a=1"))).refused("Line 1", "deep")
    assert await game.stored() == before
