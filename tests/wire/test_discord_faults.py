"""Discord refuses, fails, dawdles or hangs up. The move is made once and its result is shown once."""

import asyncio
from copy import deepcopy
from dataclasses import replace

from tests.wire.harness import Table, faces, until
from tests.wire.loopback import NoReply

ALREADY_ANSWERED = 40060
PASSING_FAULTS = [
    {"status": 429},
    {"status": 500},
    {"status": 500, "applied": True},
    {"delay": 1.6},  # past the moment at which the bot would defer
    {"hang_up": True},
    {"hang_up": True, "applied": True},
]


async def struck(discord, fault, *actions):
    """The first answer to each action meets the fault."""
    replies = asyncio.gather(*actions)
    await asyncio.sleep(0)  # they now have tokens, and have not left yet
    for token in list(discord.interactions.replies)[-len(actions) :]:
        discord.inject(f"{token}/callback", **fault)
    return await replies


async def test_a_passing_fault_costs_only_time(host):
    await host.start()
    for fault in PASSING_FAULTS:
        await play_through(fault, host, await Table(host.discord).begin())


async def play_through(fault, host, table):
    gm, mira, earlier = table.gm, table.mira, await host.stored_dice()
    task = await gm("task gbb", what="Swim", object="Ada")
    chart = (await gm("odds gbb")).files
    # The task goes first, since a critical on another roll would change its terms.
    replies = *rolls, odds = await struck(host.discord, fault, mira.click(task, "Roll"), mira("gbb"), gm("odds gbb"))
    assert odds.ephemeral and chart and odds.files == chart
    if fault.get("applied"):
        await until(lambda: all(ALREADY_ANSWERED in reply.errors for reply in replies))  # the bot's second try
    await until(lambda: all("against 8" in roll.text for roll in rolls))
    await host.discord.settle()
    assert all(roll.text.count("against 8") == 1 and not roll.ephemeral for roll in rolls)
    assert sum("against 8" in text for text in table.public) == len(rolls)
    assert await host.stored_dice() == earlier | {roll.interaction["id"]: faces(roll) for roll in rolls}


async def test_an_expired_interaction_is_answered_in_the_channel_unless_it_is_private(host, table):
    gm, mira = table.gm, table.mira
    await mira("gbb")
    task = await gm("task gbb", what="Swim", object="Ada")
    before = len(table.public)
    actions = [
        mira.click(task, "Roll"),
        mira("gbb", what="Shout"),
        mira("gbb", what="Whisper", private=True),
        gm("stats"),
        gm.autocomplete("gm karma", "object"),
    ]
    host.discord.inject("callback", delay=3.1, times=len(actions))
    outcomes = await asyncio.gather(*actions, return_exceptions=True)
    assert all(isinstance(outcome, NoReply) for outcome in outcomes)
    await until(lambda: len(table.public) == before + 2 and "against 8" in task.text)
    await host.discord.settle()
    assert sum("Shout" in text for text in table.public) == 1
    assert not any("Whisper" in text for text in table.public)
    assert sum(len(message["attachments"]) for message in table.channel.messages) == 1
    assert "Whisper" in (await mira("history")).text
    assert len(await host.stored_dice()) == 4


async def test_a_result_that_could_not_be_shown_stands_and_shows_on_the_next_click(host, table):
    task = await table.gm("task gbb", what="Swim", object="Ada")
    on_her_screen = replace(task, messages=deepcopy(task.messages))  # it lags behind the redraw
    host.discord.inject("callback", status=403)
    lost = asyncio.create_task(table.mira.click(task, "Roll"))
    await until(lambda: "A reply failed" in host.log)
    lost.cancel()
    second = await table.mira.click(on_her_screen, "Roll")
    assert second.ephemeral and list((await host.stored_dice()).values()) == [faces(second)]
    await until(lambda: "against 8" in task.text)
    assert faces(task) == faces(second)


async def test_a_dropped_gateway_is_resumed_and_what_was_missed_is_played_once(host, table):
    gateway = host.discord.gateway
    sessions = list(gateway.sessions)
    for drops in (1, 2):
        await gateway.disconnect()
        assert f"now has {drops}" in (await table.gm("gm karma", object="Ada", amount=1)).text
    assert gateway.resumes == 2 and list(gateway.sessions) == sessions
    assert await host.one("SELECT karma FROM objects") == 2


async def test_a_session_that_discord_forgot_is_replaced(host, table):
    gateway = host.discord.gateway
    task = await table.gm("task gbb", what="Swim", object="Ada")
    gateway.sessions.clear()
    await gateway.disconnect()
    await until(lambda: gateway.ready)
    await host.assert_kept(await table.mira.click(task, "Roll"))
