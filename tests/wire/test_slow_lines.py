"""Discord's clock, a host's slow line, and what an edit does to mentions."""

import asyncio
import json

from tests.wire.harness import Seat, Table, text_of, until
from tests.wire.loopback import Upload


async def test_an_edit_keeps_the_mention_of_whoever_has_yet_to_roll(host, table):
    jonas = Seat(table.guild.member("Jonas"), table.channel)
    await jonas("object create", name="Bram")
    task = await table.gm("task gbb", what=f"Swim <@{table.gm.member.id}>")
    (card,) = task.messages
    assert {user["id"] for user in card["mentions"]} == {table.mira.member.id, jonas.member.id}
    await table.mira.click(task, "Roll")
    await until(lambda: card["edited_timestamp"])
    mentioned = {user["id"] for user in card["mentions"]}
    assert jonas.member.id in mentioned and table.gm.member.id not in mentioned


def export(table):
    return table.gm("campaign export")


async def under_way(discord, action):
    """Its reply, as soon as that shows progress."""
    task = asyncio.create_task(action)
    discord.cleanup.callback(task.cancel)
    await asyncio.sleep(0)
    *_, reply = discord.interactions.replies.values()
    await until(lambda: reply.shown)
    return reply


def import_(table, data):
    return table.gm.member.slash(table.guild.channel("new"), "campaign import", file=Upload("export.json", data))


async def test_a_file_that_takes_over_three_seconds_to_send_still_arrives(host, table):
    document = json.loads((await export(table)).files["saltmarsh.json"])
    document["history"] += [document["history"][0] | {"entry": entry} for entry in range(100, 1100)]
    imported = await import_(table, json.dumps(document).encode())
    await until(lambda: "is imported" in imported.text)
    table.gm.channel = host.discord.channels[imported.interaction["channel_id"]]
    host.discord.upload_rate = sum(map(len, (await export(table)).files.values())) / 3.2
    slow = await export(table)
    assert slow.ephemeral and slow.errors == [] and len(json.loads(slow.files["saltmarsh.json"])["history"]) > 1000


async def test_a_servers_jobs_take_turns_and_say_so_while_others_go_on(host, table):
    other = await Table(host.discord).begin()
    data = (await export(table)).files["saltmarsh.json"]
    host.discord.downloads.clear()
    fetching = await under_way(host.discord, import_(table, data))
    waiting = await under_way(host.discord, export(table))
    assert fetching.ephemeral and "Fetching" in fetching.text
    assert waiting.ephemeral and "Waiting" in waiting.text
    assert (await export(other)).files and (await table.mira("gbb")).text and not waiting.files
    host.discord.downloads.set()
    await until(lambda: waiting.files)
    await host.discord.settle()
    assert "Your campaign" in waiting.text and "Waiting" not in waiting.text and "is imported" in fetching.text


async def test_an_import_that_outlasts_its_token_is_announced_in_the_channel(host, table):
    data = (await export(table)).files["saltmarsh.json"]
    host.discord.downloads.clear()
    late = await under_way(host.discord, import_(table, data))
    host.discord.token_life = 0
    host.discord.downloads.set()
    messages = host.discord.channels[late.interaction["channel_id"]].messages
    await until(lambda: any("is imported" in text_of(message) for message in messages))
