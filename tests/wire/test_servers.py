"""Which servers may keep campaigns, and what becomes of them when the bot leaves."""

import asyncio
import signal

import pytest

from core.basics import limits
from tests.wire.harness import PATIENCE, Seat, Table, faces, until
from tests.wire.loopback.protocol import Upload
from tests.wire.loopback.world import give_to_team
from tests.wire.test_postgres import table_on

DAY = 24 * 3600


def strangers(discord):
    table = Table(discord)
    table.guild.remove(table.guild.host)
    return table


def look_ups(discord):
    return sum("/members/" in call.route for call in discord.calls)


async def start(seat):
    return await seat("campaign start", name="Saltmarsh")


async def until_stored(host, query, wanted):
    async with asyncio.timeout(PATIENCE):
        while sorted(row[0] for row in await host.sql(query)) != sorted(map(int, wanted)):  # noqa: ASYNC110
            await asyncio.sleep(0.02)


async def until_departed(host, *tables):
    await until_stored(host, "SELECT guild FROM departures", [table.guild.id for table in tables])


async def until_kept(host, *tables):
    await until_stored(host, "SELECT guild FROM campaigns", [table.guild.id for table in tables])


async def test_a_strangers_server_can_roll_but_keeps_nothing(host, table):
    discord, theirs = host.discord, strangers(host.discord)
    name, data = next(iter((await table.gm("campaign export")).files.items()))
    before = look_ups(discord)
    attempts = [start(theirs.gm) for _ in range(5)] + [theirs.gm("campaign import", file=Upload(name, data))]
    for reply in await asyncio.gather(*attempts):
        assert reply.ephemeral and "its host is a member" in reply.text
    assert look_ups(discord) == before + 1
    assert not any(call.route.startswith("GET /attachments") for call in discord.calls)
    assert len(faces(await theirs.mira("gbb"))) == 2
    await until_kept(host, table)

    table.guild.remove(table.guild.host)  # a server that has a campaign needs no host
    assert "begins" in (await start(Seat(table.guild.owner, table.guild.channel("more")))).text
    assert {session.intents for session in discord.gateway.sessions.values()} == {1}


async def test_starts_at_the_same_moment_cannot_pass_the_limit(host, table):
    others = [f"({id}, {table.guild.id}, true)" for id in range(1, limits.CAMPAIGNS - 1)]
    await host.sql(f"INSERT INTO campaigns (id, guild, whole) VALUES {', '.join(others)}")
    seats = [Seat(table.guild.owner, table.guild.channel("more")) for _ in range(5)]
    replies = await asyncio.gather(*map(start, seats))
    assert sum("The limit is" in reply.text for reply in replies) == 4
    assert await host.one("SELECT count(*) FROM campaigns") == limits.CAMPAIGNS


async def test_a_team_counts_those_who_have_joined_it(host):
    joined, invited, neither = (Table(host.discord) for _ in range(3))
    give_to_team(host.discord, [host.discord.new_user("Ines"), joined.mira.member.user], [invited.mira.member.user])
    await host.start()
    assert "begins" in (await start(joined.gm)).text
    for seat in (invited.mira, neither.gm):
        assert "its host is a member" in (await start(seat)).text


async def test_a_list_lets_in_its_servers_alone_and_any_lets_in_all(host):
    listed, unlisted, other = strangers(host.discord), Table(host.discord), strangers(host.discord)
    await host.start(SERVERS=f"1, {listed.guild.id}")
    assert "begins" in (await start(listed.gm)).text
    refusal = await start(unlisted.gm)
    assert refusal.ephemeral and unlisted.guild.id in refusal.text
    await host.bot.stop()
    await host.start(SERVERS="any")
    assert "begins" in (await start(other.gm)).text
    assert look_ups(host.discord) == 0


@pytest.mark.parametrize("status", [403, 404])
async def test_nobody_is_let_in_on_an_unclear_answer(host, status):
    await host.start()
    table = Table(host.discord)
    host.discord.inject("/members/", status=status)
    refusal = await start(table.gm)
    assert refusal.ephemeral and "wouldn't tell me" in refusal.text
    await until_kept(host)
    assert "begins" in (await start(table.gm)).text


async def test_nothing_is_written_once_the_bot_is_removed_and_all_is_there_when_it_returns(host, table):
    roll, entries = await table.mira("roll", dice="d6"), await host.entries()
    table.guild.remove_bot()
    assert "stored" in (await table.mira("gbb")).text
    assert "stored" in (await table.mira.click(roll, "Roll again")).text
    await until_departed(host, table)
    assert await host.entries() == entries and table.guild.id in host.log

    table.guild.add_bot()
    assert "Ada" in (await table.mira("gbb")).text
    await until_departed(host)


async def test_a_user_install_writes_nothing_even_before_the_gateway_tells_of_the_removal(host, table):
    table.channel.has_bot, entries = False, await host.entries()
    assert "stored" in (await table.mira("gbb")).text
    assert await host.entries() == entries


async def test_commands_without_the_bot_start_nothing(host):
    await host.start(SERVERS="any")
    table = Table(host.discord, host.discord.guild("Commands only", has_bot=False))
    table.channel.has_bot = True  # installed with no bot scope
    refusal = await start(table.gm)
    assert refusal.ephemeral and "not a member of this server" in refusal.text
    await until_kept(host)


async def test_an_outage_is_not_leaving_but_an_unseen_removal_is(host, table):
    between_sessions, while_off = [await Table(host.discord).begin() for _ in range(2)]
    table.guild.go_down()
    await host.discord.gateway.forget()
    between_sessions.guild.remove_bot()
    await until_departed(host, between_sessions)

    await host.bot.stop()
    while_off.guild.remove_bot()
    await host.start()
    await until_departed(host, between_sessions, while_off)
    table.guild.come_up()
    assert "Ada" in (await table.mira("gbb")).text


async def test_campaigns_go_30_days_after_the_bot_unless_it_is_back(host, database_url):
    host.env["DATABASE_URL"] = database_url if database_url.startswith("postgres") else ""
    await host.start()
    gone, recent, back = tables = [await Table(host.discord).begin() for _ in range(3)]
    for table in tables:
        table.guild.remove_bot()
    await until_departed(host, *tables)
    await host.bot.stop()
    await host.sql(f"UPDATE departures SET at = at - {30 * DAY}")
    await host.sql(f"UPDATE departures SET at = at + 3600 WHERE guild = {recent.guild.id}")
    back.guild.add_bot()

    host.discord.inject("/members/", status=400)
    await host.start()
    await until(lambda: "didn't say whether" in host.log)
    await until_kept(host, *tables)

    host.discord.guild("Another")  # any change brings a sweep
    await until_kept(host, recent, back)
    await until_departed(host, recent)
    assert await host.one("SELECT count(*) FROM objects") == 2
    gone.guild.add_bot()
    assert "begins" in (await start(gone.gm)).text


async def test_a_process_minds_only_its_own_shards(host, postgres_url):
    host.env |= {"DATABASE_URL": postgres_url, "SHARD_COUNT": "2"}
    _, odd = await asyncio.gather(host.start(SHARD_IDS="0"), host.start(SHARD_IDS="1"))
    even_table, odd_table, odd_gone = [await table_on(shard, host.discord).begin() for shard in (0, 1, 1)]
    odd_gone.guild.remove_bot()
    await until_departed(host, odd_gone)
    await odd.stop(signal.SIGKILL)
    await host.sql(f"UPDATE departures SET at = at - {31 * DAY}")
    even_table.guild.remove_bot()
    await until_departed(host, odd_gone, even_table)
    await host.discord.settle()
    await until_kept(host, even_table, odd_table, odd_gone)
    await host.spawn(SHARD_IDS="1")
    await until_kept(host, even_table, odd_table)
