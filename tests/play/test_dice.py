import json
import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app
from core.objects.tally import Tally


async def test_a_roll_echoes_how_it_was_read_and_marks_every_die(game):
    game.dice(6, 3, 7, 1)
    roll = await game.mira("roll", dice="4D10K2 −1", what="kill 3 rats")
    assert all(part in roll.text for part in ("kill 3 rats", "# 12", "`4d10kh2 - 1`", "[6] ~~[3]~~ [7] ~~[1]~~"))
    game.dice(6, 2, 1, 4)
    assert "[6]! [2] + ~~[1]~~r [4]" in (await game.mira("roll", dice="d6!+d4ro1")).text


async def test_times_private_and_roll_again(game):
    game.dice(1, 2, 3)
    roll = await game.mira("roll", dice="d6", times=3, private=True)
    assert roll.private and "# 1, 2, 3" in roll.text
    await game.restart()
    game.dice(4, 5, 6)
    again = await game.mira.click(roll, "Roll again")
    assert again.private and "# 4, 5, 6" in again.text


async def test_the_largest_roll_shows_every_die(game):
    game.dice(*[1000] * 200)
    assert (await game.mira("roll", dice="5d1000!dl1", times=20)).text.count("[1000") == 200


@pytest.mark.parametrize("dice", ["1d1!", "5000000d6", "(" * 400 + "d6" + ")" * 400, "1d6/0", "6 4d6", "d20 to hit"])
async def test_bad_notation_is_refused_privately(game, dice):
    before = await game.entries()
    refusal = await game.mira("roll", dice=dice)
    assert refusal.refused() and "went wrong" not in refusal.text
    assert await game.entries() == before


async def test_choices_work_in_a_dm_and_nothing_is_stored(server):
    mira = server.in_dm(server.mira)
    server.dice(10, 9, 7, 7)
    asked = await mira("lucky7", quality="4", difficulty=16, what="A *bold* leap")
    await server.restart()
    server.dice(9)
    kept = await mira.pick(asked, "Keep 7 and 7")
    assert "A *bold* leap" in kept.text and "23" in kept.text and "Roll again" in kept.buttons
    split = await mira("tasc", skill="1", dice="2")
    server.dice(6, 3)
    assert "[6→SP] [3→CP]" in (await mira.pick(split, "SP on 6+, CP on 3 or less")).text
    assert "41.7%" in (await mira("odds gbb")).text
    assert (await mira("lucky7", quality="Agility", difficulty=7)).refused()
    assert await server.stored() == {}


async def test_outside_a_campaign_only_the_roller_chooses(server):
    asked = await server.mira("tasc", skill="1")
    assert (await server.jonas.pick(asked, "SP on 6+, CP on 3 or less")).refused()


async def test_stats_are_honest_about_a_few_poor_rolls(game):
    for _ in range(12):
        game.dice(1, 2)
        await game.mira("gbb")
    stats = await game.jonas("stats", object="Ada")
    assert all(part in stats.text for part in ("prove nothing", "0 of 12", "5.0", "12, 12, 0, 0, 0, 0", "4.0"))
    assert (await stats.files())["chart.png"].startswith(b"\x89PNG")
    assert "No rolls yet" in (await game.jonas("stats", object="Bram")).text


@pytest.mark.parametrize(
    ("faces", "verdict"), [((1, 2, 3, 4, 5, 6), "as even as"), ((1, 1, 1, 2, 3, 6), "1,000 times")]
)
async def test_stats_tell_even_dice_from_loaded_ones(game, faces, verdict):
    for _ in range(30):
        game.dice(*faces)
        await game.mira("roll", dice="6d6")
    assert verdict in (await game.mira("stats")).text


def verify(tmp_path, data):
    (tmp_path / "audit.json").write_bytes(data)
    return CliRunner().invoke(app, ["verify", str(tmp_path / "audit.json")])


async def test_a_revealed_seed_matches_the_seal_and_every_die(game, tmp_path, monkeypatch, capsys):
    game.seal_dice()
    seal = re.search("[0-9a-f]{64}", (await game.mira("fair show")).text)[0]
    shown = re.findall(r"\[(\d)\]", (await game.mira("gbb")).text)
    await game.mira("roll", dice="3d20")
    data = (await (await game.gm("fair reveal")).files())["audit.json"]
    audit = json.loads(data)
    assert audit["seal"] == seal and [draw["roll"] for draw in audit["draws"]] == [1, 2]
    assert audit["draws"][0]["dice"] == [[6, int(face)] for face in shown]
    for saved in (data, b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n")):
        assert verify(tmp_path, saved).exit_code == 0

    monkeypatch.chdir(tmp_path)
    check = re.search(r"```python\n(.*?)```", (Path(__file__).parents[2] / "docs/dice.md").read_text(), re.DOTALL)[1]
    exec(check)
    assert "Every die matches" in capsys.readouterr().out

    audit["draws"][1]["dice"][2][1] = audit["draws"][1]["dice"][2][1] % 20 + 1
    caught = verify(tmp_path, json.dumps(audit).encode())
    assert caught.exit_code == 1 and re.fullmatch(r"Roll 2 \(interaction \d+\), die 3: .*\n", caught.output)
    with pytest.raises(AssertionError):
        exec(check)
    assert "does not match the seal" in verify(tmp_path, json.dumps(audit | {"seal": "0" * 64}).encode()).output
    assert "isn't an audit file" in verify(tmp_path, b"[]").output

    after = await game.mira("fair show")
    assert seal not in after.text
    assert (await (await game.mira.click(after, "Last audit file")).files())["audit.json"] == data


async def test_a_roll_that_spans_a_reveal_has_its_dice_under_each_seal(game, tmp_path):
    game.seal_dice()
    await game.gm("gm fortune", object="Ada", amount=1)
    pending = await game.mira("lucky7", quality="1", difficulty=11)  # one die can never reach 11
    first = (await (await game.gm("fair reveal")).files())["audit.json"]
    await game.mira.click(pending, "Spend a Fortune Token")
    second = (await (await game.gm("fair reveal")).files())["audit.json"]
    assert json.loads(first)["draws"][-1]["roll"] == json.loads(second)["draws"][0]["roll"]
    assert verify(tmp_path, first).exit_code == verify(tmp_path, second).exit_code == 0


async def test_the_live_seed_is_in_no_card_export_or_log(game, caplog):
    game.seal_dice()
    caplog.set_level("DEBUG", "bot")
    await game.mira("gbb")
    await game.gm("fair reveal")
    files = await (await game.gm("campaign export")).files()
    await game.gm("fair show")
    old, live = (row.seed.hex() for row in sorted((await game.stored())["seeds"]))
    everything = str([request.json for request in game.env.http_requests]) + str(files) + caplog.text
    assert old in everything and live not in everything


async def test_roll_again_is_as_public_as_the_first_roll_wherever_its_card_is_opened(game):
    await game.gm("roll", dice="d6", what="Weather")
    opened = await game.mira.pick(await game.mira("history"), "Roll 1 · Weather")
    assert opened.private and not (await game.mira.click(opened, "Roll again")).private


async def test_a_dead_objects_rolls_leave_memory_and_still_count(game):
    game.dice(3, 4, 5, 2, 4, 4)
    await game.mira("gbb")
    await game.jonas("gbb")
    before = (await game.jonas("stats")).text, (await game.jonas("stats", object="Ada")).text
    await game.gm("object kill", object="Ada")
    (cached,) = game.keeper._cache.values()
    assert len(cached.table.live[Tally]) == 1
    assert (await game.jonas("stats")).text == before[0]
    await game.gm("undo")
    assert (await game.jonas("stats", object="Ada")).text == before[1]
    await game.mira("gbb")
    (cached,) = game.keeper._cache.values()
    assert sorted(tally.rolls for tally in cached.table.live[Tally].values()) == [1, 2]
