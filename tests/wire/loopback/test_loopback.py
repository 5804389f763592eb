"""The stand-in's refusals, as discord.py meets them. Tests of the bot's recovery mean nothing without them."""

import asyncio

import aiohttp
import pytest
from discord.http import HTTPClient, Route

from tests.wire.loopback import Discord, Limit
from tests.wire.loopback.protocol import SEND_MESSAGES, VIEW_CHANNEL


@pytest.fixture
async def discord():
    async with Discord() as discord:
        yield discord


@pytest.fixture
async def ask(discord):
    """Gives a request's status and error code."""
    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {discord.token}"}) as session:

        async def ask(method, channel, message=None):
            path = f"/channels/{channel.id}/messages" + (f"/{message['id']}" if message else "")
            async with session.request(method, discord.api_base + path, json={"content": method}):
                return discord.calls[-1][1:]

        yield ask


async def test_a_message_is_out_of_reach_when_hidden_or_deleted(discord, ask):
    guild = discord.guild("Table")
    channel = guild.channel("play")
    assert [await ask("POST", channel) for _ in range(2)] == [(200, 0)] * 2
    first, second = channel.messages
    channel.deny(SEND_MESSAGES)
    assert (await ask("POST", channel), await ask("PATCH", channel, first)) == ((403, 50013), (200, 0))
    channel.deny(VIEW_CHANNEL)
    assert await ask("PATCH", channel, first) == (403, 50001)
    channel.deny(0)
    guild.owner.delete(first)
    assert await ask("DELETE", channel, second) == (204, 0)
    assert [await ask("PATCH", channel, each) for each in (first, second)] == [(404, 10008)] * 2
    assert not channel.messages


async def test_an_archived_thread_takes_no_edit_until_a_post_reopens_it(discord, ask):
    guild = discord.guild("Table")
    thread = guild.channel("aside", guild.channel("play"))
    await ask("POST", thread)
    thread.archive()
    assert await ask("PATCH", thread, thread.messages[0]) == (400, 50083)
    await ask("POST", thread)
    assert await ask("PATCH", thread, thread.messages[0]) == (200, 0)
    thread.archive(locked=True)
    assert await ask("POST", thread) == (403, 160005)


async def test_a_channel_refuses_a_burst_and_its_headers_let_a_client_avoid_that(discord, ask, monkeypatch):
    guild = discord.guild("Table")
    rushed, paced = guild.channel("rushed"), guild.channel("paced")
    assert [(await ask("POST", rushed))[0] for _ in range(6)] == [200] * 5 + [429]

    discord.buckets.limits[r"POST /channels/(\d+)/messages"] = Limit(2, 0.2)
    monkeypatch.setattr(Route, "BASE", discord.api_base)
    http = HTTPClient(asyncio.get_running_loop())
    await http.static_login(discord.token)
    discord.calls.clear()
    for _ in range(5):
        await http.request(Route("POST", "/channels/{channel_id}/messages", channel_id=paced.id), json={"content": "."})
    await http.close()
    assert [call.status for call in discord.calls] == [200] * 5
