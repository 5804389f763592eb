"""Public cards stay true, whatever Discord or the host's computer does meanwhile."""

import asyncio
import signal

import pytest

from tests.wire.harness import Seat, until
from tests.wire.loopback.protocol import VIEW_CHANNEL

EDIT = r"PATCH /channels/\d+/messages/\d+"


def edits(host):
    return [call for call in host.discord.calls if call.route.startswith("PATCH /channels/")]


async def settled(host):
    """Nothing is left to draw."""
    async with asyncio.timeout(30):
        while await host.one("SELECT count(*) FROM redraws"):  # noqa: ASYNC110 (it belongs to another process)
            await asyncio.sleep(0.02)


async def posted(host, seat, what="Run"):
    card = await seat("task gbb", what=what, object="Ada")
    async with asyncio.timeout(30):
        while not await host.one(f"SELECT count(*) FROM cards WHERE message = {card.messages[0]['id']}"):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    await settled(host)
    assert "41.7%" in card.text
    return card


def hinder(seat, value=-1):
    return seat("gm modifier", object="Ada", value=value, reason="Mud")


async def test_a_plain_roll_is_one_call_and_is_redrawn_if_it_is_undone(host, table):
    await settled(host)
    before = len(host.discord.calls)
    roll = await table.mira("gbb", what="Leap")
    shown = roll.text
    await host.discord.settle()
    assert len(host.discord.calls) == before + 1
    await table.gm("undo")
    await until(lambda: roll.text != shown)


async def test_a_redraw_that_a_kill_cut_off_is_made_after_the_restart(host, table):
    card = await posted(host, table.gm)
    host.discord.inject(EDIT, status=403, code=50013, delay=5)
    await hinder(table.gm)
    await until(lambda: not any(host.discord.faults.values()))
    await host.bot.stop(signal.SIGKILL)
    assert "41.7%" in card.text
    await host.start()
    await until(lambda: "27.8%" in card.text)


async def test_twenty_quick_changes_make_few_edits_and_the_last_wins(host, table):
    card = await posted(host, table.gm)
    for _ in range(10):
        await hinder(table.gm)
        await table.gm("gm clear", object="Ada")
    await hinder(table.gm, -2)
    await until(lambda: "16.7%" in card.text)
    assert len(edits(host)) <= 6 and {call.status for call in edits(host)} == {200}


async def test_many_cards_stay_inside_a_channels_rate_limit(host, table):
    for route, limit in host.discord.buckets.limits.items():
        host.discord.buckets.limits[route] = type(limit)(3, 0.5)
    cards = [await table.gm("task gbb", what=f"Run {number}", object="Ada") for number in range(8)]
    await hinder(table.gm)
    await until(lambda: all("27.8%" in card.text for card in cards))
    assert [call.status for call in edits(host)] == [200] * 8


async def test_an_edit_that_meets_a_429_is_made_later(host, table):
    card = await posted(host, table.gm)
    host.discord.inject(EDIT, status=429)
    await hinder(table.gm)
    await until(lambda: "27.8%" in card.text)
    assert [call.status for call in edits(host)] == [429, 200]


async def test_a_deleted_message_costs_one_request(host, table):
    table.gm.member.delete(await posted(host, table.gm))
    other = await posted(host, table.gm, "Hide")
    for odds in ("27.8%", "16.7%"):
        await hinder(table.gm)
        await until(lambda odds=odds: odds in other.text)
        await settled(host)
    assert sorted(call.status for call in edits(host)) == [200, 200, 404]


@pytest.mark.parametrize("shut_by", ["archiving", "permissions"])
async def test_a_shut_channel_costs_one_request_and_catches_up_when_it_opens(host, table, shut_by):
    there = table.guild.channel("aside", table.channel if shut_by == "archiving" else None)
    gm = Seat(table.gm.member, there)
    if shut_by == "permissions":
        await gm("campaign link", campaign="Saltmarsh")
    cards = [await posted(host, gm, what) for what in ("Run", "Hide")]
    there.archive() if shut_by == "archiving" else there.deny(VIEW_CHANNEL)
    for _ in range(2):
        await hinder(table.gm)
        await settled(host)
    assert [call.status for call in edits(host)] == [400 if shut_by == "archiving" else 403]

    if shut_by == "archiving":
        there.unarchive()
    else:
        await gm("todo")
        there.deny(0)
    await gm("todo")
    await until(lambda: all("16.7%" in card.text for card in cards))


async def test_a_redraw_keeps_its_mention_and_a_stale_button_is_safe_meanwhile(host, table):
    card = await posted(host, table.gm)
    host.discord.inject(EDIT, delay=1)
    await hinder(table.gm)
    entries = await host.entries()
    stale = await table.mira.click(card, "Roll")
    assert stale.ephemeral and "27.8%" in stale.text and await host.entries() == entries
    await until(lambda: "27.8%" in card.text)
    assert [user["id"] for user in card.messages[0]["mentions"]] == [str(table.mira.member.id)]
