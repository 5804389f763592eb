"""Nobody can read a secret from a header or a seed, or pick among secret rolls unseen."""

import json

from core.basics.dice import SealedDice, Seeds
from core.luck import audit


async def test_a_command_that_names_a_secret_is_answered_privately_first(game):
    await game.gm("object create", name="Spy", hidden=True)
    first, *rest = (await game.gm("task tasc", what="Chat", object="Ada", against="Spy", blind=True)).messages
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
    assert "revealed: 3" in shown.text and "2 undone" in shown.text
    revealed = await game.gm("fair reveal")
    found = audit.read((await revealed.files())["audit.json"])
    assert (found.hidden, found.undone, found.draws) == (4, 2, []) and "shown: 4" in revealed.text


async def test_a_secret_throw_that_was_undone_and_made_again_is_counted_on_the_card_and_in_the_audit(game):
    await game.gm("object create", name="Orc")
    asked = await game.gm("tasc", object="Orc", dice="2", skill="2", private=True)
    split = next(iter(*asked.menus.values()))
    await game.gm.pick(asked, split)
    thrown = await game.gm.pick(await game.gm("undo"), split)
    assert "1 undone" in (await game.gm.click(thrown, "Reveal")).text
    found = audit.read((await (await game.gm("fair reveal")).files())["audit.json"])
    assert (found.hidden, found.undone) == (1, 1)


async def test_a_private_natural_12_earns_nothing_if_the_gm_says_so(game):
    for faces in ((3, 4), (6, 6)):
        game.dice(*faces)
        roll = await game.mira("gbb", private=True)
    shown = await game.mira.click(roll, "Reveal")
    assert "revealed: 1" in shown.text
    await game.gm.click(shown, "It doesn't")
    assert not any(row.karma for row in (await game.stored())["objects"])
    assert "It counts" not in (await game.gm("todo")).buttons


async def test_the_published_seed_gives_no_hidden_roll_away_and_the_secret_one_waits_for_them(game):
    game.seal_dice()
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
