import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.basics import text

AXE = "<:axe:123456789012345678>"


@pytest.mark.parametrize(
    "spellings",
    [
        ["İpek", "ipek", "ıpek", "IPEK", "İPEK", "İpek".lower(), unicodedata.normalize("NFD", "İpek"), "ｉｐｅｋ"],
        ["Işık", "IŞIK", "ışık", "Ișık"],
        ["Straße", "STRASSE", "STRAẞE"],
        ["Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"],
        ["Zoë", "ZOE\u0308", "Zoe\u200b\u0308"],
        ["علی", "علي", "عـلي"],
        ["Jean-Luc", "Jean\u2010Luc", "Jean\u2011Luc", "Jean–Luc", "Jean－Luc"],
        ["⚔ Ada", "⚔\ufe0f Ada", "⚔\ufe0e Ada"],
        [f"{AXE} Ada", "<a:Axe:876543210987654321> ada", ":axe: Ada"],
    ],
)
def test_ways_of_typing_one_name_fold_alike(spellings):
    assert len(set(map(text.fold, spellings))) == 1


def test_other_letters_make_other_names():
    names = ["Sam", "Şam", "Ana", "Aña", "Zoe", "Zoë", "Ian", "Ían", "Żak", "Zak"]
    assert len(set(map(text.fold, names))) == len(names)


@settings(derandomize=True, database=None, deadline=None)
@given(st.text("iIıİşŞșßẞéÉeςσΣ\u0307\u0301 -–", max_size=8))
def test_case_and_composition_never_matter(name):
    for other in (name.upper(), name.lower(), unicodedata.normalize("NFD", name), text.fold(name)):
        assert text.fold(other) == text.fold(name)


def test_of_names_that_fold_alike_the_one_spelled_as_typed_wins():
    named = [("İpek", 1), ("ipek", 2), ("Ada", 3)]
    found = [text.matching(typed, named) for typed in ("İPEK", "Ipek", "ıpek", "ada", "Bram")]
    assert found == [[1], [2], [1, 2], [3], []]


def test_a_servers_emoji_loses_its_id_and_mentions_stay():
    assert text.sentence(f"Hit by {AXE}<a:fire_2:1> <@123> <t:5:R>") == "Hit by :axe::fire_2: <@123> <t:5:R>"


def test_a_number_is_read_only_if_it_has_one_meaning():
    for typed, number in {" 7 ": 7, "+2": 2, "−1": -1, "–1": -1, "－１２": -12, "٣": 3, "\u200e0": 0, "007": 7}.items():
        assert text.number(typed) == number
    for typed in ("1 000", "1 5", "- 1", "1,5", "1.5", "1,000", "1_000", "2²", "½", "①②", "1e3", "--1", "", "9" * 5000):
        assert text.number(typed) is None, typed
