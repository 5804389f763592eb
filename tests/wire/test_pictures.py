"""The real process uploads its pictures of dice once, whatever Discord does meanwhile."""

import asyncio
import re
import time
from io import BytesIO

import psutil
from PIL import Image

from bot.chat.dice import Die
from bot.pictures.names import ALL, name_of
from tests.wire.harness import PATIENCE, Table, faces, until
from tests.wire.test_postgres import table_on


def lacking(discord, *dice):
    """Uploading them all would take minutes."""
    for die in ALL:
        if die not in dice:
            discord.emojis.add(name_of(die))


def asked(discord):
    return [(call.route.split()[0], call.status) for call in discord.calls if call.route.endswith("/emojis")]


def pictured(discord, reply):
    """The faces that a reply shows, going by the emoji that Discord would draw."""
    return [int(discord.emojis[id]["name"].split("_")[1]) for id in re.findall(r"<:\w+:(\d+)>", reply.text)]


async def test_play_goes_on_while_uploads_are_slow_or_fail_and_each_picture_arrives_once(host):
    discord, wanted = host.discord, [Die(6, 1), Die(10, 7, "both")]
    lacking(discord, *wanted)
    await host.start()
    table = await Table(discord).begin()
    assert len(faces(await table.mira("gbb"))) == 2  # Discord hasn't yet said what it has

    discord.inject("POST .*/emojis", status=503, delay=1, applied=True)
    discord.emojis.open.set()
    await until(lambda: not any(discord.faults.values()))
    assert (await table.mira("gbb")).text and asked(discord) == [("GET", 200)]  # answered during the upload
    await until(lambda: "Discord has all" in host.log)
    assert asked(discord) == [("GET", 200), ("POST", 503), ("GET", 200), ("POST", 200)]
    for die in wanted:
        assert Image.open(BytesIO(discord.emojis.images[discord.emojis.names[name_of(die)]])).size == (128, 128)
    assert not any("PIL" in part.path for part in psutil.Process(host.bot.process.pid).memory_maps())

    discord.calls.clear()
    await host.kill_and_restart()
    await until(lambda: asked(discord))
    roll = await table.mira("gbb")
    assert pictured(discord, roll) == (await host.stored_dice())[roll.interaction["id"]]
    assert asked(discord) == [("GET", 200)]


async def test_refused_pictures_are_tried_in_turn_and_ever_more_slowly(host):
    discord, tries = host.discord, []
    lacking(discord, Die(4, 1), Die(4, 2))

    def refuse(request):
        tries.append((request.body["name"], time.monotonic()))
        return discord.emojis.add("?")

    discord.routes = {r"POST /applications/\d+/emojis": refuse, **discord.routes}
    discord.emojis.open.set()
    await host.start()
    await until(lambda: len(tries) == 3)
    names, (first, second, third) = zip(*tries, strict=True)
    assert names == ("d4_1", "d4_2", "d4_1")
    assert second - first >= 2 and third - second >= 4


async def test_a_process_without_the_first_shard_uploads_nothing_and_finds_what_another_does(host, postgres_url):
    discord = host.discord
    lacking(discord, *(Die(6, face) for face in range(1, 7)))
    host.env |= {"DATABASE_URL": postgres_url, "SHARD_COUNT": "2"}
    await asyncio.gather(host.start(SHARD_IDS="0"), host.start(SHARD_IDS="1"))
    table = await table_on(1, discord).begin()
    discord.emojis.open.set()
    await until(lambda: "Discord has all" in host.log)
    async with asyncio.timeout(PATIENCE):
        while not pictured(discord, await table.mira("gbb")):
            await discord.settle()
    assert [status for method, status in asked(discord) if method == "POST"] == [200] * 6
