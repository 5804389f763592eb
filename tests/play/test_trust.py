"""Nobody can read a secret from a header or a seed, or pick among secret rolls unseen."""

import json

import pytest

from core.basics.dice import SealedDice, Seeds
from core.luck import audit


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("battle add", {"object": "Spy", "count": 2}),
        ("battle hp", {"object": "spy", "value": 1}),
        ("battle remove", {"object": "Spy (hidden)"}),
        ("task tasc", {"what": "Chat", "object": "Ada", "against": "Spy", "blind": True}),
    ],
)
async def test_a_command_that_names_a_secret_is_answered_privately_first(game, command, options):
    await game.gm("object create", name="Spy", hidden=True)
    await game.gm("battle start")
    assert (await game.gm("battle add", object="Spy")).messages[0].ephemeral
    first, *rest = (await game.gm(command, **options)).messages
    assert first.ephemeral and not rest[-1].ephemeral


async def test_an_attached_file_never_shows_in_a_header(game):
    data = (await (await game.gm("campaign export")).files())["saltmarsh.json"]
    copy = game.gm.at(game.guild.create_text_channel("copy"))
    first, *rest = (await copy("campaign import", file=("secrets.json", data))).messages
    assert first.ephemeral and not rest[-1].ephemeral


async def test_a_revealed_roll_and_the_audit_count_the_rolls_that_were_not_shown(game):
    for _ in range(2):
        await game.gm("roll", dice="d20", private=True)
        await game.gm("undo")
    await game.gm("roll", dice="d20", private=True)
    await game.mira("gbb", private=True)
    shown = await game.gm.click(await game.gm("roll", dice="d20", private=True), "Reveal")
    assert "hasn't seen: 3 (2 undone)" in shown.text
    revealed = await game.gm("fair reveal")
    found = audit.read((await revealed.files())["audit.json"])
    assert (found.hidden, found.undone, found.draws) == (4, 2, []) and "seen: 4 (2 undone)" in revealed.text


async def test_a_private_natural_12_earns_nothing_if_the_gm_says_so(game):
    for faces in ((3, 4), (6, 6)):
        game.dice(*faces)
        roll = await game.mira("gbb", private=True)
    shown = await game.mira.click(roll, "Reveal")
    assert "hasn't seen: 1" in shown.text
    await game.gm.click(shown, "It doesn't")
    assert "has 0 karma" in (await game.mira("karma")).text and "Does what" not in (await game.gm("todo")).text


async def test_the_published_seed_gives_no_hidden_roll_away_and_the_secret_one_waits_for_them(game):
    await game.mira("gbb")
    hidden = await game.gm("roll", dice="20d100", private=True)
    files = await (await game.gm("fair reveal")).files()
    assert list(files) == ["audit.json"]
    stored = await game.stored()
    seed, entry = bytes.fromhex(audit.read(files["audit.json"]).seed), next(r for r in stored["ledger"] if r.roll == -1)
    faces = tuple(face for _, face in json.loads(entry.dice))
    assert SealedDice(Seeds(seed, seed), entry.interaction).pool(20, 100) != faces
    assert min(stored["seeds"]).secret.hex() not in files["audit.json"].decode()

    await game.gm.click(hidden, "Reveal")
    later = await (await game.mira.click(await game.mira("fair show"), "Last audit file")).files()
    found = audit.read(later["secret-audit.json"])
    assert found.faults() == [] and tuple(face for _, face in found.draws[0].dice) == faces
