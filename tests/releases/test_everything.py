"""Every kind of event, file and control that a release made still works."""

import json
import re
import tomllib

import pytest
from typer.testing import CliRunner

from bot.cli import app
from core.challenges import files as challenges
from core.luck import audit
from tests.play.harness import playing
from tests.releases.kept import assert_holds, each_release, in_todays_form, is_told, told_entries, whole_history
from tests.releases.replay import PEOPLE, upgraded

pytestmark = each_release

# The GM opens these again with a command, so one that was open during the upgrade may be refused.
SHORT_LIVED = ("split", "disband")
# Labels of our own, and one name that the release never showed.
OUR_WORDS = {("terms_set", "name"), ("chose", "text"), ("rule_changed", "name"), ("rule_changed", "text")}
OUR_PHRASES = [
    "from the GM|split up|merged away|disbanded|a blunder",
    "(?:from|a natural|Defend against) (.+)",
    "spent on “(.+)”",
    r"(\d+) \+ (\d+)(?: \+(\d+) endurance)?",
    r"-(\d+)",
]


@pytest.fixture
def then(release):
    return json.loads((release / "controls.json").read_bytes())


@pytest.fixture
def export(release):
    return json.loads((release / "everything.json").read_bytes())


@pytest.fixture
async def server(release, then, tmp_path):
    async with upgraded(release, then, tmp_path) as server:
        yield server


async def exported(gm):
    return json.loads((await (await gm("campaign export")).files())["everything.json"])


async def test_its_database_opens_whole(server, export):
    assert_holds(await exported(server.person("gm", "everything")), in_todays_form(server.today(export)))


async def test_every_page_of_its_history_is_told(server, export):
    history = await whole_history(server.person("gm", "everything"))
    for line in export["history"]:
        assert f"Entry {line['entry']} " in history
    assert "Traitor" in history
    history = await whole_history(server.person("mira", "everything"))
    assert "Tied up" in history and "Golem" in history and "Traitor" not in history


async def test_every_typed_text_and_number_in_its_history_still_shows(server, then, export):
    """It reads the release's own file, and so does not rest on our upgrades."""
    entries = await told_entries(server.person("gm", "everything"))
    told = then.get("told") or [
        (line["entry"], value) for line in export["history"] for value in typed_in(line["fact"])
    ]
    assert not [(entry, value) for entry, value in told if not is_told(value, entries[entry])]


def typed_in(event):
    """What people typed in 1.0.0, and the numbers. The bot's own English may be reworded, but not the values in it."""
    for field, value in event.items():
        if field in ("kind", "object", "audience", "person", "roll") or (event["kind"], field) in OUR_WORDS:
            continue
        ours = next(filter(None, (re.fullmatch(phrase, str(value)) for phrase in OUR_PHRASES)), None)
        yield from filter(None, ours.groups()) if ours else [str(value)]


async def test_its_moves_can_be_undone(server, export):
    """Newest first. The roll's reveal is final, which pins that roll and what came before it."""
    gm = server.person("gm", "everything")
    revealed = max(
        line["entry"] for line in export["history"] if line.get("fact", line.get("event"))["kind"] == "roll_revealed"
    )
    later = range(export["history"][-1]["entry"], revealed, -1)
    for entry in later:
        await gm("undo", entry=entry)
    history = (await exported(gm))["history"]
    assert len(later) > 30 and all(line["undone"] for line in history if line["entry"] in later)
    assert "Bram has 1 karma" in (await gm("karma", object="Bram")).text
    assert "Orc" not in (await gm("object list")).text and "Lose time" in (await gm("effect list")).text


async def test_its_export_imports_whole(export, database_url):
    async with playing(database_url) as game:
        export["people"] = [str(getattr(game, name).id) for name in PEOPLE]
        await game.gm("campaign import", file=("everything.json", json.dumps(export).encode()))
        new = await exported(game.gm)
        assert new["history"].pop()["event"]["kind"] == "imported"
        del export["campaign"]["version"]
        assert_holds(new, in_todays_form(export))


def test_its_audit_file_verifies_until_a_die_is_changed(release, tmp_path):
    assert CliRunner().invoke(app, ["verify", str(release / "audit.json")]).exit_code == 0
    kept = json.loads((release / "audit.json").read_bytes())
    for draw in kept["draws"]:
        sides, face = die = draw["dice"][0]
        die[1] = face % sides + 1
    (tmp_path / "audit.json").write_text(json.dumps(kept))
    verdict = CliRunner().invoke(app, ["verify", str(tmp_path / "audit.json")])
    assert verdict.exit_code == 1 and all(draw["interaction"] in verdict.output for draw in kept["draws"])


async def test_the_audit_of_a_seed_that_it_revealed_can_be_fetched_again(server, release):
    mira = server.person("mira", "sealed")
    files = await (await mira.click(await mira("fair show"), "Last audit file")).files()
    new, old = audit.read(files["audit.json"]), audit.read((release / "audit.json").read_bytes())
    assert new.seed == old.seed and new.faults() == []
    assert [draw.dice for draw in new.draws] == [draw.dice for draw in old.draws]


async def test_its_challenge_file_plays(release, sqlite_url):
    data = (release / "challenge.toml").read_bytes()
    assert_holds(challenges.read(data).model_dump(), tomllib.loads(data.decode()), "challenge")
    async with playing(sqlite_url) as game:
        await game.gm("campaign start", name="Saltmarsh")
        await game.mira("object create", name="Ada")
        await game.mira("object stat", name="Strength", value=0)
        board = await game.gm("challenge start", file=("challenge.toml", data))
        game.dice(12, 8, 2)
        roll = await game.mira.pick(board, "Haul it out")
        assert "Lend a shoulder" in roll.menus["Spend 2 SP"]
        board = await game.mira.pick(roll, "Accomplish the task")
        assert "2/3" in board.text and "1/4" in board.text
        game.dice(8, 8, 7)
        won = await game.mira.pick(await game.mira.pick(board, "Haul it out"), "Accomplish the task")
        assert "The bell rings again." in won.text


async def test_every_control_that_it_posted_does_the_same(server, then):
    faults = []
    for control in (each for each in then["controls"] if not showed_wrong_odds(each)):
        server.game.dice(*control["dice"])
        seen, did = await server.use(control)
        refused = did["answer"] == "private" and not did["facts"]
        if not (refused and control["id"].split(":")[1] in SHORT_LIVED):
            same = does_the_same(did, control["did"]) and control["shows"] in seen.text and not server.game._script
            faults += (
                [] if same else [f"{control['label']} ({control['id']}): {control['did']}, now {did}: {seen.text}"]
            )
        server.game._script.clear()
    assert not faults, "\n\n".join(faults)


async def test_a_roll_whose_card_had_wrong_odds_shows_the_true_ones_first(server, then):
    for control in filter(showed_wrong_odds, then["controls"]):
        seen, did = await server.use(control)
        assert did["answer"] == "private" and not did["facts"] and "%" in seen.text and "87.0%" not in seen.text
        server.game.dice(*control["dice"])
        assert "SP against" in (await server.person(control["who"], control["channel"]).click(seen, "Roll")).text


def showed_wrong_odds(control):
    """An opposed test's card in 1.0.0 left the opponent out of its odds."""
    return control["label"] == "Roll" and "Odds before the opponent's SP" in json.dumps(control["card"])


def does_the_same(now, then):
    """A move may tell more facts than it did, a form may have more fields, and a card other controls."""
    for key in ("facts", "form"):
        remaining = iter(now[key] or ())
        if bool(now[key]) != bool(then[key]) or not all(each in remaining for each in then[key] or ()):
            return False
    if then.get("leads_to") and not set(then["leads_to"]) & set(now["leads_to"]):
        return False
    return all(now[key] == then[key] for key in then.keys() - {"facts", "form", "leads_to"})
