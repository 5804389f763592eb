"""A move happens once, however often it is delivered or clicked."""

import asyncio

from tests.wire.harness import again_until, faces, karma_earned, menus, until


async def test_an_interaction_delivered_twice_is_played_once(host, table):
    discord, gm, mira = host.discord, table.gm, table.mira
    entries, messages = await host.entries(), len(table.channel.messages)
    discord.copies = 2
    grant = await gm("gm karma", object="Ada", amount=2)
    made = await gm("object create", name="Orc")
    task = await gm("task gbb", what="Swim", object="Ada")
    roll = await mira.click(task, "Roll")
    suggested = await gm.autocomplete("gm karma", "object", object="Ad")
    discord.copies = 1
    replies, shown = (table.opening, grant, made, task, roll, suggested), table.public
    karma = 2 + karma_earned(faces(roll))

    async def deliver_again():
        for reply in replies:
            discord.deliver(reply)
        await gm.autocomplete("gm karma", "object")  # arrives last, so the bot has begun on the others
        await discord.settle(0.5)
        assert table.public == shown and len(table.channel.messages) == messages + 3
        assert await host.entries() == entries + 4
        assert await host.sql("SELECT name, karma FROM objects ORDER BY id") == [("Ada", karma), ("Orc", 0)]

    await deliver_again()
    await host.kill_and_restart()
    await deliver_again()
    assert f"**{karma} karma**" in (await mira("karma")).text


async def race(action, times=20):
    """The one public reply, and the private ones."""
    replies = await asyncio.gather(*(action() for _ in range(times)))
    (winner,) = (reply for reply in replies if not reply.ephemeral)
    return winner, [reply for reply in replies if reply.ephemeral]


async def test_twenty_clicks_spend_the_last_karma_point_once(host, table):
    await table.gm("gm karma", object="Ada", amount=1)
    task = await table.gm("task gbb", what="Swim", object="Ada")
    (spend,) = menus(task)["Spend karma"]
    roll, others = await race(lambda: table.mira.select(task, "Spend karma", spend))
    assert "+1 karma" in roll.text
    assert all("already rolled" in other.text and faces(other) == faces(roll) for other in others)
    assert await host.stored_dice() == {roll.interaction["id"]: faces(roll)}
    assert await host.one("SELECT karma FROM objects") == karma_earned(faces(roll))


async def test_twenty_tasks_cannot_share_one_karma_point(host, table):
    await table.gm("gm karma", object="Ada", amount=1)
    tasks = [await table.gm("task gbb", what=f"Wave {number}", object="Ada") for number in range(20)]
    replies = await asyncio.gather(*(table.mira.select(task, "Spend karma", "1") for task in tasks))
    rolls = [reply for reply in replies if not reply.ephemeral]
    assert len(rolls) == 1 + karma_earned(*map(faces, rolls))  # a natural 2 or 12 pays for one more
    assert len(await host.stored_dice()) == len(rolls)
    assert await host.one("SELECT karma FROM objects") == 0


async def test_twenty_clicks_award_one_fortune_token(host, table):
    gm, mira = table.gm, table.mira
    blunder = await again_until(lambda: mira("lucky7", quality="1", difficulty=10), lambda r: "Blunder" in r.text)
    told = await mira.submit(await mira.click(blunder, "Narrate"), {"narration": "She trips."})
    await until(lambda: "Award Fortune" in told.buttons)
    entries = await host.entries()
    award, others = await race(lambda: gm.click(told, "Award Fortune"))
    assert "now has 1" in award.text and all("nothing was done" in other.text for other in others)
    assert await host.one("SELECT fortune FROM objects") == 1
    assert await host.entries() == entries + 1


async def test_karma_awards_made_at_once_all_count(host, table):
    replies = await asyncio.gather(*(table.gm("gm karma", object="Ada", amount=amount) for amount in (2, 3)))
    assert sum("now has 5" in reply.text for reply in replies) == 1
    assert await host.one("SELECT karma FROM objects") == 5
