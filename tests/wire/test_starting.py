"""What the process does, and refuses to do, before anyone plays."""

import asyncio
from urllib.parse import parse_qs, urlsplit

from bot.chat.registering import DESCRIPTION, described
from core.languages import KNOWN, language
from tests.wire.harness import PATIENCE
from tests.wire.loopback.gateway import AUTHENTICATION_FAILED

GUILDS_INTENT = 1


def registrations(discord):
    return sum(call.route.startswith("PUT") and call.route.endswith("/commands") for call in discord.calls)


async def test_it_asks_only_for_guilds_and_prints_its_invite_link(host):
    await host.start()
    assert [session.intents for session in host.discord.gateway.sessions.values()] == [GUILDS_INTENT]
    (link,) = (line for line in host.log.splitlines() if line.startswith("https://discord.com/oauth2/authorize"))
    query = parse_qs(urlsplit(link).query)
    assert query["client_id"] == [host.discord.application["id"]] and query["scope"] == ["bot applications.commands"]
    assert all(call.status == 200 for call in host.discord.calls)


async def test_commands_are_registered_only_when_they_have_changed(host):
    discord = host.discord
    await host.start()
    assert registrations(discord) == 1
    for part in described(list(discord.commands[None].values())):
        assert "name_localizations" not in part and part["description_localizations"] == {
            locale: language(code).catalogue.pgettext(DESCRIPTION, part["description"])
            for code, known in KNOWN.items()
            for locale in known.locales
        }
    await host.kill_and_restart()
    assert registrations(discord) == 1

    def modifier():
        return discord.commands[None]["task"]["options"][-1]["options"][1]

    current = dict(modifier())
    modifier()["description_localizations"] = current["description_localizations"] | {"da": "Som før"}
    await host.kill_and_restart()
    assert registrations(discord) == 2 and modifier() == current

    modifier()["description"] = "As an older version put it"
    await host.kill_and_restart()
    assert registrations(discord) == 3 and modifier() == current

    discord.commands[None]["retired"] = discord.commands[None]["help"] | {"name": "retired"}
    await host.kill_and_restart()
    assert registrations(discord) == 4 and "retired" not in discord.commands[None]


async def test_a_reply_follows_its_readers_discord_language(table):
    table.mira.member.locale = "pt-BR"
    assert "41,7%" in (await table.mira("odds gbb")).text
    assert "41.7%" in (await table.gm("task gbb", what="Climb")).text


async def test_a_token_that_is_reset_during_play_ends_with_advice(host, table):
    await host.discord.gateway.disconnect(AUTHENTICATION_FAILED)
    assert await asyncio.wait_for(host.bot.process.wait(), PATIENCE) == 1
    assert "Discord rejected the token" in host.log


async def test_a_second_process_on_the_same_file_is_refused_and_the_first_plays_on(host, table):
    calls = len(host.discord.calls)
    assert "Another Tablekeeper is already using" in await host.refusal()
    (host.folder / "alias.db").symlink_to(host.file)
    assert "Another Tablekeeper is already using" in await host.refusal(DATABASE_URL="sqlite:///alias.db")
    assert len(host.discord.calls) == calls
    await host.assert_kept(await table.mira("gbb"))


async def test_a_database_from_a_newer_version_is_refused_and_left_untouched(host, table):
    await host.bot.stop()
    await host.sql("UPDATE alembic_version SET version_num = '9999'")
    before, calls = host.file.read_bytes(), len(host.discord.calls)
    assert "written by a newer Tablekeeper" in await host.refusal()
    assert host.file.read_bytes() == before and len(host.discord.calls) == calls
