import heapq

import pytest

from bot.hosting.serving import login_delay

DAY, LOGINS = 24 * 60 * 60, 1000


@pytest.mark.parametrize(
    ("token", "words"),
    [("", "No Discord token"), ("wrong", "rejected the token"), ("cut short…", "rejected the token")],
)
async def test_without_a_good_token_it_gives_a_few_lines_of_advice(host, token, words):
    ran = await host.run(DISCORD_TOKEN=token)
    assert ran.said(1, words, "Reset Token", "tablekeeper demo")
    assert sum(" INFO " not in line for line in ran.output.splitlines()) <= 5


def crash_loop(processes, shards_each, lifetime, days=3):
    """Each process asks Discord, waits as told, logs in, dies and is restarted. Returns the logins used each day."""
    used = [0] * days
    events = [(0, "start")] * processes
    while (event := heapq.heappop(events))[0] < days * DAY:
        now, what = event
        today = int(now // DAY)
        if what == "start":
            delay = login_delay(LOGINS - used[today], LOGINS, DAY - now % DAY, shards_each)
            heapq.heappush(events, (now + delay + 0.1, "log in"))
        else:
            used[today] += shards_each
            heapq.heappush(events, (now + lifetime, "start"))
    return used


@pytest.mark.parametrize("lifetime", [0.1, 5, 60])
@pytest.mark.parametrize(("processes", "shards_each"), [(1, 1), (1, 16), (1, 100), (10, 4), (40, 1), (25, 4)])
def test_a_crash_loop_never_uses_up_a_days_logins(processes, shards_each, lifetime):
    for used in crash_loop(processes, shards_each, lifetime):
        assert LOGINS / 2 <= used < LOGINS


def test_an_ordinary_restart_does_not_wait():
    assert login_delay(LOGINS - 20, LOGINS, DAY, 4) == 0


async def test_the_bot_waits_when_few_logins_are_left_and_can_still_be_stopped(host):
    limit = {"total": LOGINS, "remaining": 110, "reset_after": 3_600_000, "max_concurrency": 1}
    details = {"url": host.discord.gateway_url, "shards": 1, "session_start_limit": limit}
    host.discord.routes[r"GET /gateway(?:/bot)?"] = lambda _: details
    process = await host.spawn(LOG_LEVEL="WARNING")
    try:
        said = await host.hear(process, "spare them")
        await host.discord.settle()
    finally:
        process.terminate()
    assert await process.wait() == 0
    assert "Only 110 of today's logins are left. Waiting 360 seconds" in said
    assert not host.discord.gateway.sessions
