"""The process dies or is stopped in the middle of play."""

import asyncio
import json
import signal

import pytest

from tests.wire.harness import Table, crowd, faces, karma_earned, until

KARMA = 900


async def test_an_evening_goes_on_after_a_kill(host):
    await host.start()
    table = Table(host.discord)
    gm, mira = table.gm, table.mira
    opening = await gm("campaign start", name="Saltmarsh")
    await mira.submit(await mira.click(opening, "Create my character"), {"name": "Ada"})
    await gm("gm karma", object="Ada", amount=3)
    first = await mira("gbb", karma=1, what="Pick the lock")
    await mira("damage add", note="Sprained ankle")
    task = await gm("task gbb", what="Leap the chasm", modifier=1, object="Ada")
    proposal = await mira("attempt", what="Bribe the guard")
    await gm("gm modifier", object="Ada", value=1, reason="High ground")
    jonas = table.guild.member("Jonas")
    form = await jonas.click(opening, "Create my character")
    await asyncio.sleep(0.5)  # which message shows what is stored just after each reply

    await host.kill_and_restart()

    assert "Bram" in (await jonas.submit(form, {"name": "Bram"})).text
    await until(lambda: "High ground" in task.text)
    leap = await mira.click(task, "Roll")
    await until(lambda: "Roll 2" in leap.text)
    assert f"**{sum(faces(leap)) + 2}**" in leap.text
    approved = await gm.click(proposal, "-1")
    await until(lambda: "Roll" in approved.buttons)
    bribe = await mira.click(approved, "Roll")
    await until(lambda: "Roll 3" in bribe.text)
    assert f"**{sum(faces(bribe)) - 1}**" in bribe.text
    karma = 2 + karma_earned(*map(faces, (first, leap, bribe)))
    assert str(karma) in (await mira("karma")).text
    assert "Sprained ankle" in (await gm("damage list", object="Ada")).text
    latest = await gm("history")
    await gm.click(latest, "Next")
    await until(lambda: "Saltmarsh begins" in latest.text)
    assert await host.sql("SELECT name, karma FROM objects ORDER BY id") == [("Ada", karma), ("Bram", 0)]
    await host.assert_kept(first, leap, bribe)


@pytest.mark.parametrize(("signum", "exit_code"), [("SIGKILL", -9), ("SIGTERM", 0)])
async def test_under_load_everything_shown_is_kept_and_nothing_is_half_done(host, database_url, signum, exit_code):
    if database_url.startswith("postgres"):
        host.env["DATABASE_URL"] = database_url
    bot = await host.start()
    tables = await asyncio.gather(*(Table(host.discord).begin() for _ in range(16)))
    await asyncio.gather(*(table.gm("gm karma", object="Ada", amount=KARMA) for table in tables))
    async with crowd(tables) as replies:
        await until(lambda: len(replies) >= 300)
        await bot.stop(getattr(signal, signum))
    assert bot.process.returncode == exit_code

    await host.start()
    everything = host.discord.interactions.replies.values()
    shown = [reply for reply in everything if "against 8" in reply.text]
    assert len(shown) >= 300
    await host.assert_kept(*shown)
    if exit_code == 0:
        assert len(await host.stored_dice()) == len(shown)  # and nothing was kept without being shown
        assert "Everything is saved" in host.log and "failed" not in host.log
    for table in tables:
        mine = f"campaign = {table.opening.interaction['id']}"
        ledger = await host.sql(f"SELECT number, dice FROM ledger WHERE {mine} ORDER BY number")
        throws = [[face for _, face in json.loads(dice)] for _, dice in ledger if dice]
        karma = KARMA - len(throws) + karma_earned(*throws)
        assert [number for number, _ in ledger] == list(range(1, len(ledger) + 1))
        assert await host.one(f"SELECT count(DISTINCT entry) FROM facts WHERE {mine}") == len(ledger)
        assert await host.one(f"SELECT count(*) FROM records WHERE {mine} AND kind = 'roll'") == len(throws)
        assert await host.one(f"SELECT karma FROM objects WHERE {mine}") == karma
        assert f"**{karma} karma**" in (await table.mira("karma")).text


async def test_a_stop_finishes_the_move_under_way_and_turns_new_ones_away(host, table):
    host.discord.inject("callback", delay=1.5)
    slow = asyncio.create_task(table.gm("gm karma", object="Ada", amount=2))
    await until(lambda: not any(host.discord.faults.values()))  # its answer is on the way
    host.bot.process.terminate()
    await until(lambda: "Stopping" in host.log)
    late = await table.gm("gm karma", object="Ada", amount=5)
    assert late.ephemeral and "restarting, so nothing was done" in late.text
    assert "now has 2" in (await slow).text
    assert await host.bot.process.wait() == 0
    assert await host.one("SELECT karma FROM objects") == 2
