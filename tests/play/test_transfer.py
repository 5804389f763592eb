import gzip
import json
from pathlib import Path

import pytest

from bot.transfer import exporting, unpacking


@pytest.fixture
async def exported(game):
    await game.gm("gm karma", object="Ada", amount=2)
    await game.mira("damage add", note="*Scar*")
    await game.gm("object create", name="Spy", hidden=True)
    game.dice(5, 5)
    await game.mira("gbb", what="Leap")
    await game.gm("task gbb", what="Climb", object="Ada")
    export = await game.gm("campaign export")
    assert export.private
    return await export.files()


async def import_(game, *parts):
    files = dict(zip(("file", "part2", "part3", "part4"), (("export", part) for part in parts), strict=False))
    game.new = game.guild.create_text_channel("new")
    return await game.jonas.at(game.new)("campaign import", **files)


async def test_the_journal_reads_as_a_story(exported):
    journal = exported["saltmarsh.md"].decode()
    assert journal.startswith("# Saltmarsh\n") and "### Ada\n\n- player 2 · 2 karma" in journal
    assert r"Damage: \*Scar\*" in journal and "**Ada · Leap** · Success: [5] [5] = 10" in journal
    assert "Spy enters play, controlled by the GM. (secret)" in journal


@pytest.mark.parametrize(
    "saved",
    [
        lambda data: [data],
        lambda data: [b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n")],
        lambda data: [gzip.compress(data)[:100], gzip.compress(data)[100:]],
    ],
    ids=["as given", "saved by Notepad", "compressed, in parts"],
)
async def test_an_import_plays_on_under_a_new_gm_and_seal(game, exported, saved):
    opening = await import_(game, *saved(exported["saltmarsh.json"]))
    assert "Saltmarsh is imported" in opening.text
    assert opening.text.split()[-1] not in (await game.gm("fair show")).text
    mira, jonas = game.mira.at(game.new), game.jonas.at(game.new)
    await game.restart()
    assert (await mira("object show")).text == (await game.mira("object show")).text
    assert "Spy" in (await jonas("object list")).text and "Spy" not in (await mira("object list")).text
    assert "Leap" in (await mira("history")).text
    assert (await jonas("undo", entry=4)).refused("imported")
    assert "Roll 2" in (await mira.click(await mira("todo"), "Roll")).text
    assert "Climb" in (await game.mira("todo")).text


def changed(path, value):
    def change(data):
        document = node = json.loads(data)
        for key in path[:-1]:
            node = node[key]
        node[path[-1]] = value
        return json.dumps(document).encode()

    return change


FAULTS = [
    (lambda data: data[:-50], "isn't a whole export"),
    (lambda data: b"[" * 100_000, "isn't a whole export"),
    (lambda data: data.decode().encode("utf-16"), "UTF-8"),
    (lambda data: b'{"name": "Avrae"}', "isn't a Tablekeeper export"),
    (lambda data: gzip.compress(data)[:-20], "stops short"),
    (changed(["version"], 2), "newer version"),
    (changed(["objects", 0, "karma"], -1), "objects > 1 > karma"),
    (changed(["objects", 0, "name"], "A\n### Success"), "objects > 1 > name"),
    (changed(["objects", 1, "name"], "ada"), "two objects are called"),
    (changed(["objects", 1, "id"], 1), "same id"),
    (changed(["objects", 0, "controller"], 9), "number 9 of its people"),
    (changed(["objects", 0, "state"], "dead"), "not in play"),
    (changed(["tasks", 0, "terms", "modifier"], 9), "modifier"),
    (changed(["history", 0, "fact", "kind"], "danced"), "history > 1 > fact > kind"),
]


async def test_a_faulty_file_is_refused_with_its_cause_and_writes_nothing(game, exported):
    before = await game.stored()
    for damage, cause in FAULTS:
        assert (await import_(game, damage(exported["saltmarsh.json"]))).refused(cause)
    assert (await game.gm("campaign import", file=("x.json", exported["saltmarsh.json"]))).refused("already has")
    assert await game.stored() == before


RELEASED = Path(__file__).parents[1] / "releases" / "1.0.0" / "export.json"
# That file has something waiting in each game. Each edit is well formed, and could not be played.
EDITS = [
    (["objects", 0, "version"], 2**30 - 1, "is over"),
    (["tallies", 0, "faces", "6"], [0] * 6, "never fell"),
    (["tallies", 0, "faces", "6"], [10**400] * 6, "tallies > 1 > faces"),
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


async def test_an_edited_file_that_could_not_be_played_is_refused(server):
    for path, value, cause in EDITS:
        assert (await import_(server, changed(path, value)(RELEASED.read_bytes()))).refused("damaged", cause)
    assert await server.stored() == {}


def test_a_file_that_unpacks_too_large_is_refused(monkeypatch):
    monkeypatch.setattr(unpacking, "LARGEST_UNPACKED", 10**6)
    with pytest.raises(Exception, match="more than the limit of 1 MB"):
        unpacking.unpack(gzip.compress(b" " * 10**7), 1)


@pytest.mark.parametrize(("limit", "names"), [(10**5, ["a"]), (10**4, ["a.gz"]), (4000, ["a.gz.part1", "a.gz.part2"])])
def test_a_large_file_is_compressed_and_then_cut_into_parts(limit, names):
    packed, text = exporting.Packed("a"), " ".join(map(str, range(3000)))
    packed.write(text)
    files = packed.attachments(limit)
    data = b"".join(file.data for file in files)
    assert [file.name for file in files] == names and all(len(file.data) <= limit for file in files)
    assert (data if names == ["a"] else gzip.decompress(data)) == text.encode()


async def test_a_campaigns_name_never_shapes_a_path(server):
    await server.gm("campaign start", name="../../竜\\x")
    assert list(await (await server.gm("campaign export")).files()) == ["x.json", "x.md"]
