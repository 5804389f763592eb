"""Dice in DMs and as a user install, where there is no campaign."""

import pytest

from tests.wire.harness import Seat, again_until, faces, menus
from tests.wire.loopback import Refused

ANYWHERE = {"gbb", "lucky7", "tasc", "roll", "odds", "help", "privacy", "library"}


def seat_in(place, discord):
    guild = discord.guild("Elsewhere", has_bot=False)
    me, friend = guild.member("Mira"), guild.member("Jonas")
    channels = {"bot's DM": discord.dm(me), "friend's DM": discord.dm(me, friend), "server": guild.channel("chat")}
    return Seat(me, channels[place])


async def test_every_game_plays_and_nothing_is_stored(host):
    await host.start()
    for place in ("bot's DM", "friend's DM", "server"):
        await play_everything(host, seat_in(place, host.discord))


async def play_everything(host, mira):
    gbb = await mira("gbb", modifier=2)
    assert f"**{sum(faces(gbb)) + 2}**" in gbb.text and "stored" in gbb.text
    assert not gbb.ephemeral and (await mira("gbb", private=True)).ephemeral

    pool = await again_until(lambda: mira("lucky7", quality="4", difficulty=10, choose=True), menus)
    ((prompt, pairs),) = menus(pool).items()
    thrown, (_, high, _, low) = faces(pool), pairs[-1].split()
    kept = await mira.select(pool, prompt, pairs[-1])
    assert faces(kept)[:4] == thrown and f"**{int(high) + int(low)}**" in kept.text and not menus(kept)

    asked = await mira("tasc", dice="5", skill="3")
    ((prompt, splits),) = menus(asked).items()
    assert len(splits) > 1
    split = await mira.select(asked, prompt, splits[0])
    assert prompt not in menus(split) and split.text.count("[") == 5

    roll = await mira("roll", dice="3d6+1", what="Luck")
    again = await mira.click(roll, "Roll again")
    assert again.messages != roll.messages
    for each in (roll, again):
        assert "Luck" in each.text and f"# {sum(faces(each)) + 1}\n" in each.text and len(faces(each)) == 3

    assert "58.3%" in (await mira("odds gbb", modifier=1)).text
    for odds in (await mira("odds lucky7", quality="3", difficulty=10), await mira("odds tasc", dice="5")):
        assert "%" in odds.text and odds.files
    assert "/gbb" in (await mira("help")).text
    assert (await mira("library")).ephemeral

    for name in host.discord.commands[None].keys() - ANYWHERE:
        with pytest.raises(Refused, match=r"not offered|not part of a user install"):
            await mira(name)
    assert all(call.status < 300 for call in host.discord.calls)
    tables = await host.sql(
        "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT IN ('alembic_version', 'stored_form')"
    )
    assert {await host.one(f"SELECT count(*) FROM {name}") for (name,) in tables} == {0}
