import json

import pytest

from tests.play.strangers import assert_only_the_gm_may, assert_strangers_change_nothing


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("battle add", {"object": "Spy", "count": 2}),
        ("battle hp", {"object": "spy", "value": 1}),
        ("battle remove", {"object": "Spy (hidden)"}),
    ],
)
async def test_a_command_that_names_a_secret_is_answered_privately_first(game, command, options):
    await game.gm("object create", name="Spy", hidden=True)
    await game.gm("battle start")
    assert (await game.gm("battle add", object="Spy")).messages[0].ephemeral
    first, *rest = (await game.gm(command, **options)).messages
    assert first.ephemeral and not any("Spy" in str(each.components) for each in rest if not each.ephemeral)


async def test_only_the_gm_runs_a_battle(game):
    await game.gm("battle start")
    await assert_only_the_gm_may(game, "battle")


async def test_a_stranger_changes_nothing_in_a_battle(game):
    await game.gm("gm fortune", object="Ada", amount=1)
    await game.gm("battle start")
    cards = [await game.gm("battle add", object=name) for name in ("Ada", "Orc", "Imp", "Rat")]
    cards += [await game.gm("battle hp", object="Rat", value=0), await game.gm("todo")]
    await assert_strangers_change_nothing(game, cards)


async def test_initiative_is_in_the_audit(game):
    await game.gm("battle start")
    await game.gm("battle add", object="Orc")
    audit = json.loads((await (await game.gm("fair reveal")).files())["audit.json"])
    assert [draw["roll"] for draw in audit["draws"]] == [None]
