"""A worker's part of an import, run here in the test's own process."""

import gzip
import json
import pickle
from itertools import cycle
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.jobs import packing
from bot.transfer import unpacking
from core.basics.refusal import Refusal
from core.transfer import export
from core.transfer.checks import Numbers
from core.transfer.json_stream import JsonStream
from tests.releases.kept import in_todays_form

# It has something waiting in each game.
RELEASED = (Path(__file__).parents[1] / "releases" / "1.0.0" / "export.json").read_bytes()
EVERYTHING = (Path(__file__).parents[1] / "releases" / "1.0.0" / "everything.json").read_bytes()
TODAYS = json.dumps(in_todays_form(json.loads(RELEASED))).encode()


@pytest.fixture
def unpack(tmp_path):
    def rows(data):
        (tmp_path / "upload").write_bytes(data)
        unpacked = unpacking.unpack(tmp_path / "upload", tmp_path / "batches", 7, unpacking.QUOTA)
        with gzip.open(tmp_path / "batches") as file:
            batches = [pickle.load(file) for _ in range(unpacked.batches)]
        return unpacked.table, sorted(repr(row) for each in batches for rows in each.values() for row in rows)

    return rows


def changed(path, value):
    def change(data):
        document = node = json.loads(data)
        for key in path[:-1]:
            node = node[key]
        node[path[-1]] = value
        return json.dumps(document).encode()

    return change


def reordered(data):
    """The history first, and the format last."""
    return json.dumps(dict(reversed(json.loads(data).items())), indent=2).encode()


def repeated(section):
    return lambda data: changed([section], json.loads(data)[section] * 2)(data)


@pytest.mark.parametrize("saved", [reordered, gzip.compress, lambda data: b"\xef\xbb\xbf" + data + b"\r\n"])
@pytest.mark.parametrize("data", [RELEASED, TODAYS], ids=["version 1", "latest"])
def test_how_a_file_was_saved_makes_no_difference(unpack, saved, data):
    assert unpack(saved(data)) == unpack(RELEASED)


def places(node, path=()):
    for key, inner in enumerate(node) if isinstance(node, list) else node.items():
        yield (*path, key)
        if isinstance(inner, dict | list):
            yield from places(inner, (*path, key))


ODD = [None, True, -1, 1.5, "", "x" * 300, [], [[]], {}, {"kind": []}]


@pytest.mark.parametrize("section", [section for section in export.MODELS if section in json.loads(EVERYTHING)])
def test_any_odd_value_in_an_old_entry_is_read_or_refused_in_words(section):
    old, odd = json.loads(EVERYTHING), cycle(ODD)
    empty = {field: [] if isinstance(value, list) else value for field, value in old.items()}
    refused = 0
    for entry in old[section] if isinstance(old[section], list) else [old[section]]:
        for path in places(entry):
            damaged = json.loads(changed(path, next(odd))(json.dumps(entry)))
            data = json.dumps(empty | {section: damaged if section == "campaign" else [damaged]}).encode()
            try:
                list(export.read(lambda data=data: [data]))
            except Refusal as refusal:
                refused += 1
                assert f"damaged. {section}" in str(refusal)
    assert refused


FAULTS = [
    (lambda data: b"", "doesn't begin as one does"),
    (lambda data: b"[" * 100_000, "doesn't begin as one does"),
    (lambda data: data[:-50], "can't be read after history > "),
    (lambda data: data.replace(b'"name":"Crew"', b'"name" "Crew"', 1), "can't be read after objects > 2"),
    (lambda data: data + data, "isn't a whole export"),
    (lambda data: data.replace(b'"karma":7', b'"karma":' + b"7" * 5000, 1), "can't be read after objects"),
    (lambda data: data.replace(b'"karma":7', b'"karma":1e999', 1), "can't be read after objects"),
    (lambda data: data.replace(b"Crew", rb"\udc00", 1), "UTF-8"),
    (lambda data: data.decode().encode("utf-16"), "UTF-8"),
    (lambda data: (Path(__file__).parents[1] / "releases" / "1.0.0" / "tablekeeper.db").read_bytes(), ".db backup"),
    (lambda data: b"PK\x03\x04" + gzip.compress(data), "Use the .json file"),
    (lambda data: b'{"name": "Avrae"}', "isn't a Tablekeeper export"),
    (lambda data: b'{"history": ' + b"[" * 100_000, "limit of 64"),
    (lambda data: b'{"campaign": "' + b"a" * 3_000_000, "limit of 2,000,000 bytes"),
    (lambda data: gzip.compress(b" " * 3_000_000), "limit of 2,000,000 bytes"),
    (lambda data: gzip.compress(data)[:-20], "stops short"),
    (lambda data: gzip.compress(data)[:-8] + bytes(8), "compressed file is damaged"),
    (lambda data: data.replace(b'"effects": [', b'"tasks": ['), "tasks: this is there twice"),
    (lambda data: data[: data.index(b',\n"history"')] + b"}", "history: this is required"),
    (
        lambda data: reordered(changed(["version"], export.VERSION + 1)(changed(["history", 0, "mood"], 1)(data))),
        "newer version",
    ),
    (changed(["version"], export.VERSION + 1), "newer version"),
    (changed(["extra"], 2), "extra: there is no such field"),
    (changed(["campaign"], []), "damaged. campaign: "),
    (changed(["rolls"], {}), "damaged. rolls: "),
    (changed(["rolls", 0, "facts"], [{}] * 60_000), "limit of 50,000 values"),
    (changed(["people", 1], "0"), "people > 2: "),
    (changed(["objects", 0, "karma"], -1), "objects > 1 > karma"),
    (changed(["objects", 0, "name"], "A\n### Success"), "objects > 1 > name"),
    (changed(["objects", 1, "name"], "ada"), "two objects are called"),
    (changed(["objects", 1, "id"], 1), "same id"),
    (changed(["objects", 1, "id"], 0), "must start from 1"),
    (changed(["objects", 0, "controller"], 9), "number 9 of its people"),
    (changed(["objects", 0, "state"], "dead"), "not in play"),
    (changed(["rolls", 0, "task"], 99), "number 99 of its tasks"),
    (changed(["rolls", 0, "approach"], [1, 9]), "contradicts itself"),
    (changed(["tasks", 0, "terms", "modifier"], 9), "modifier"),
    (changed(["history", 0, "fact", "kind"], "danced"), "history > 1 > event: its kind"),
    (changed(["rolls", 0, "facts"], 3), "rolls > 1: this isn't as version 1 wrote it"),
    (changed(["version"], 0), "version: this must be at least 1"),
    (changed(["version"], "one"), "version: this must be a whole number"),
    (lambda data: data.replace(b', "version": 1,', b",", 1), "version: this is required"),
    (repeated("history"), "in its history twice"),
    (repeated("people"), "person 5 is there twice"),
]


@pytest.mark.parametrize(("damage", "cause"), FAULTS, ids=[cause for _, cause in FAULTS])
def test_a_faulty_file_is_refused_with_its_cause(unpack, damage, cause):
    with pytest.raises(Refusal) as refusal:
        unpack(damage(RELEASED))
    assert cause in str(refusal.value)


# Each is well formed, and could not be played.
EDITS = [
    (["objects", 0, "version"], 2**30 - 1, "is over"),
    (["tallies", 0, "faces", "6"], [0] * 6, "never fell"),
    (["tallies", 0, "faces", "6"], [2**60] * 6, "tallies > 1 > faces"),
    (["battles", 0, "fighters"], [{"object": 1, "hp": 1, "full_hp": 1, "initiative": [7]}] * 2, "twice"),
    (["battles", 0, "task"], 1, "a roll that is over"),
    (["challenges", 0, "plan", "approaches", 0, "st"], 50, "ST runs from 2 to 10"),
    (["tasks", -1, "terms"], {"system": "tasc"}, "contradicts itself"),
    (["tasks", -1, "terms"], {"system": "dice", "dice": "d6"}, "contradicts itself"),
    (["rolls", 0, "dice"], [[6, 9]], "contradicts itself"),
    (["rolls", 0, "withheld"], [{"does": "modifier", "amount": 5, "text": "Wind"}], "withheld"),
    (["rolls", -2, "result", "pool"], [], "the pool doesn't fit"),
    (["rolls", -2, "waiting"], None, "contradicts itself"),
    (["rolls", -1, "result", "hands", 0, "sp_left"], 3, "more points than dice"),
]


@pytest.mark.parametrize("order", [bytes, reordered])
def test_an_edited_file_that_could_not_be_played_is_refused(unpack, order):
    for path, value, cause in EDITS:
        with pytest.raises(Refusal, match=f"damaged.*{cause}"):
            unpack(order(changed(path, value)(RELEASED)))


@pytest.mark.parametrize(("version", "most_read"), [(b'"version": 1,', 2), (b"", 6)])
def test_reading_stops_soon_after_the_first_fault(version, most_read, monkeypatch):
    monkeypatch.setattr(export, "SKIMMED", 10_000)
    read = set()

    def blocks():
        yield b'{"format": "tablekeeper-campaign", %b "history": [' % version
        for number in range(500):
            read.add(number)
            yield b"{}," * 1000

    with pytest.raises(Refusal, match="history > 1 > entry"):
        list(export.read(blocks))
    assert len(read) < most_read


def test_a_file_that_unpacks_too_large_is_refused(unpack, monkeypatch):
    monkeypatch.setattr(packing, "LARGEST_UNPACKED", 10**6)
    monkeypatch.setattr(unpacking, "GLIMPSE", 1000)
    with pytest.raises(Refusal, match="more than the limit of 1 MB"):
        unpack(gzip.compress(RELEASED + b" " * 10**6))


@pytest.mark.parametrize(("limit", "names"), [(10**5, ["a"]), (10**4, ["a.gz"]), (4000, ["a.gz.part1", "a.gz.part2"])])
def test_a_large_file_is_compressed_and_then_cut_into_parts(tmp_path, limit, names):
    text = " ".join(map(str, range(3000)))
    with packing.Packed(tmp_path / "a") as packed:
        packed.write(text)
    parts = packed.parts(limit)
    assert [part.name for part in parts] == names and all(len(part.read()) <= limit for part in parts)
    (tmp_path / "joined").write_bytes(b"".join(part.read() for part in parts))
    assert b"".join(packing.blocks(tmp_path / "joined")) == text.encode()


SCALARS = (
    st.none()
    | st.booleans()
    | st.integers(-(2**62), 2**62)
    | st.floats(allow_nan=False, allow_infinity=False)
    | st.text()
)
VALUES = st.recursive(SCALARS, lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner), max_leaves=8)


@given(st.dictionaries(st.text(), VALUES, max_size=3), st.integers(1, 9), st.booleans())
def test_json_reads_the_same_however_it_is_cut(document, step, escaped):
    data, found = json.dumps(document, ensure_ascii=escaped).encode(), {}
    for field, number, value in JsonStream(data[start : start + step] for start in range(0, len(data), step)):
        found[field] = [*found[field], value] if number else value
    assert found == document


@given(st.sets(st.integers(-600, 600)))
def test_numbers_hold_what_a_set_would(members):
    numbers = Numbers()
    for member in members:
        numbers.add(member)
    assert {number for number in range(-700, 700) if number in numbers} == members
