"""Who is pinged, and when. The time is given to each look, so nothing waits."""

from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest
from sqlalchemy import func, select

from bot.storage.tables import facts
from tests.battles.fights import duel

HOUR = 3600


@pytest.fixture
async def look(game, monkeypatch):
    """Each reminder that goes out this long after the latest move, as those whom it pings."""
    monkeypatch.setattr("bot.reminders.sending.time", SimpleNamespace(time=lambda: 0))  # for the look at each start

    async def look(hours, channel=game.channel):
        async with game.store.database.reading() as connection:
            latest = await connection.scalar(select(func.max(facts.c.at)))
        messages = game.env.backend.messages[channel.id]
        before = set(messages)
        await game.bot.reminders.send_due(latest + int(hours * HOUR))
        return [set(message.ping_user_ids) for id, message in messages.items() if id not in before]

    return look


async def test_whoever_holds_up_play_is_pinged_once(game, look):
    await game.gm("task gbb", what="Climb")
    assert "reminders" not in await game.stored() and await look(1000) == []
    await game.gm.pick(await game.gm("campaign rules"), "A reminder comes after 48 hours")
    await game.gm("campaign rules", remind_after=2)
    await game.gm("gbb", object="Ada")
    assert await look(1.9) == []
    await game.restart()
    assert await look(2) == [{game.mira.id, game.jonas.id}]
    assert "reminders" not in await game.stored()

    await game.gm("gm karma", object="Ada", amount=1)
    await game.restart()
    assert await look(100) == []
    cleo = game.join("Cleo")
    await cleo("object create", name="Cato")
    await game.mira("attempt", what="Swim")
    assert set().union(*await look(2)) == {cleo.id, game.gm.id}

    await game.gm("task gbb", what="Dig", object="Ada")
    await game.gm("campaign end")
    assert await look(100) == [] and "reminders" not in await game.stored()
    await game.gm("campaign resume", campaign="Saltmarsh")
    assert await look(2) == [{game.mira.id}]


async def test_a_task_that_an_undo_reopens_waits_afresh(game, look):
    await game.gm("campaign rules", remind_after=2)
    await game.gm("task gbb", what="Dig", object="Bram")
    await game.mira.click(await game.gm("task gbb", what="Climb", object="Ada"), "Roll")
    await game.env.advance_time(3 * HOUR)
    await game.gm("undo")
    assert await look(1) == [{game.jonas.id}]
    assert await look(2) == [{game.mira.id}]


async def test_a_campaign_with_damaged_history_holds_up_no_other(game, look, monkeypatch, caplog):
    second = game.guild.create_text_channel("second")
    await game.gm("campaign rules", remind_after=1)
    await game.gm("task gbb", what="Climb")
    await game.gm.at(second)("campaign start", name="Mudflats")
    await game.gm.at(second)("campaign rules", remind_after=2)
    await game.mira.at(second)("object create", name="Cato")
    await game.gm.at(second)("task gbb", what="Wade")
    monkeypatch.setattr("bot.storage.reminders.put_back", AsyncMock(side_effect=[ValueError("damaged"), {}]))
    assert await look(2, second) == [{game.mira.id}]
    assert "could not be worked out" in caplog.text and "reminders" not in await game.stored()
    caplog.clear()


async def test_each_turn_of_a_battle_has_one_reminder(game, look):
    await game.gm("campaign rules", remind_after=1)
    await duel(game)
    assert await look(1) == [{game.mira.id}]
    await game.gm("battle hp", object="Orc", value=2)
    assert await look(1) == []
    await game.gm("battle next")
    assert await look(1) == [{game.gm.id}]
    await game.gm("battle next")
    assert await look(1) == [{game.mira.id}]


async def test_no_secret_is_reminded_of(game, look):
    await game.gm("campaign rules", remind_after=1)
    await game.gm("object create", name="Spy", hidden=True, player=game.jonas)
    await game.gm("task gbb", what="Sneak", object="Spy")
    await game.mira("lucky7", quality="4", difficulty=9, choose=True, private=True)
    await game.gm("battle start")
    for name, face in (("Spy", 6), ("Orc", 1)):
        game.dice(face, face)
        await game.gm("battle add", object=name)
    assert "Your move" in (await game.jonas("todo")).text and "Your move" in (await game.mira("todo")).text
    assert await look(100) == []
    await game.mira("lucky7", quality="4", difficulty=9, choose=True)
    assert await look(1) == [{game.mira.id}]


async def test_it_goes_beside_the_card_and_only_from_the_process_that_serves_the_server(game, look, monkeypatch):
    await game.gm("campaign rules", remind_after=1)
    second = game.guild.create_text_channel("second")
    await game.gm.at(second)("campaign link", campaign="Saltmarsh")
    await game.gm.at(second)("task gbb", what="Climb")
    with monkeypatch.context() as patch:
        patch.setattr(game.store, "serves", lambda guild: False)
        assert await look(1, second) == []
    assert await look(1, second) == [{game.mira.id, game.jonas.id}]

    await game.gm.at(second)("task gbb", what="Dig", object="Bram")
    await game.gm.at(second)("campaign unlink")
    assert await look(1) == [{game.jonas.id}]
