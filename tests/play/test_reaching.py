"""Finding a campaign from outside its channels, and how many a server may have."""

import discord
import pytest

from core.basics import limits
from tests.hosting.host import sql
from tests.play.harness import Person, id_of


def moderator(game, guild=None):
    guild = guild or game.guild
    role = guild.create_role("Mods", permissions=discord.Permissions(manage_guild=True))
    return Person(game, guild.add_member(game.env.create_user("Mod"), roles=[role]), guild.create_text_channel("mods"))


async def erase(person):
    return await person.click(await person.click(await person("privacy"), "Erase me"), "Erase")


async def campaigns(game):
    return [row.id for row in (await game.stored()).get("campaigns", ())]


async def strand(game, how):
    if "ended" in how:
        await game.gm("campaign end")
    if "erased" in how:
        await erase(game.gm)
    if "gone" in how:
        game.guild.remove_member(game.gm.actor)
    if "deleted" in how:
        await game.env.bot.http.delete_channel(game.channel.id)
    await game.env.settle()


STRANDED = ["erased", "gone", "deleted", "erased, deleted", "ended, erased", "ended, gone"]


@pytest.mark.parametrize("how", STRANDED)
async def test_manage_server_deletes_a_stranded_campaign(game, how):
    mod = moderator(game)
    await strand(game, how)
    mira = game.mira.at(mod.channel)
    assert await mira.suggestions("campaign delete", "campaign") == {}
    assert (await mira("campaign delete", campaign="Saltmarsh")).refused("no campaign of yours")
    (label,) = await mod.suggestions("campaign delete", "campaign")
    warning = await mod("campaign delete", campaign=label)
    assert await campaigns(game)
    await mod.click(warning, "Delete")
    assert await game.stored() == {}


@pytest.mark.parametrize(("how", "command"), [("erased, deleted", "link"), ("ended, gone", "resume")])
async def test_manage_server_takes_over_a_stranded_campaign(game, how, command):
    mod = moderator(game)
    await strand(game, how)
    assert f"<@{mod.id}> is now the GM" in (await mod(f"campaign {command}", campaign="Saltmarsh")).text
    assert "Ada" in (await game.mira.at(mod.channel)("gbb")).text


async def test_a_campaign_whose_gm_is_there_is_theirs_alone(game):
    mod, outsider = moderator(game), moderator(game, game.env.create_guild("Other"))
    await game.env.settle()
    delete = id_of(await game.gm("campaign delete"), "Delete")
    for command in ("delete", "link"):
        assert (await mod(f"campaign {command}", campaign="Saltmarsh")).refused("still in this server")
    assert (await mod.press(delete, await mod("help"))).refused("still in this server")
    assert (await game.mira.press(delete, await game.mira("help"))).refused("Only the GM")
    await game.gm("campaign end")
    assert (await mod("campaign resume", campaign="Saltmarsh")).refused("still in this server")
    await mod("campaign start", name="Saltmarsh")
    assert f"Its GM is <@{mod.id}>" in (await mod("campaign delete", campaign="Saltmarsh")).text
    await erase(game.gm)
    assert (await outsider.press(delete, await outsider("help"))).refused("no longer exists")
    assert await campaigns(game)


@pytest.mark.parametrize("table", ["objects", "records"])
async def test_a_campaign_that_cannot_be_loaded_harms_no_other_and_can_be_deleted(game, database_url, table):
    """Without its own record, nobody is known to be its GM."""
    (damaged,), mod = await campaigns(game), moderator(game)
    await mod("campaign start", name="Sound")
    await sql(database_url, f"UPDATE {table} SET data = '[]' WHERE campaign = {damaged}")
    await game.restart()
    assert (await game.mira("karma")).refused("doctor")
    assert (await game.mira("campaign delete")).refused("Only the GM")
    assert len(await mod.suggestions("campaign delete", "campaign")) == 2
    person = game.gm if table == "objects" else mod.at(game.channel)
    await person.click(await person("campaign delete"), "Delete")
    assert damaged not in await campaigns(game) and "Sound" in (await mod("campaign show")).text
    assert not (await game.gm("campaign start", name="Anew")).private


async def test_two_campaigns_of_one_name_are_told_apart(game):
    gm, export = game.gm, await (await game.gm("campaign export")).files()
    await gm("campaign end")
    await gm("campaign import", file=("saltmarsh.json", export["saltmarsh.json"]))
    old, new = sorted(await campaigns(game))
    running, ended = suggested = await gm.suggestions("campaign delete", "campaign")
    assert list(suggested.values()) == [str(new), str(old)]
    assert "running in #play" in running and "ended" in ended and f"{game.env.now():%Y-%m-%d}" in ended
    assert (await gm("campaign delete", campaign="Saltmarsh")).refused("More than one")

    warning = await gm("campaign delete", campaign=running)
    assert "still running" in warning.text and f"<#{game.channel.id}>" in warning.text and "<t:" in warning.text
    assert "has ended" in (await gm("campaign delete", campaign=ended)).text

    await gm("campaign end")
    await game.env.advance_time(3 * 24 * 3600)
    assert len(await gm.suggestions("campaign resume", "campaign")) == 2
    await gm("campaign resume", campaign=ended)
    await gm.click(await gm("campaign delete", campaign=ended), "Delete")  # the label is out of date by now
    assert await campaigns(game) == [new]


async def test_every_name_label_and_value_finds_its_own_campaign(server):
    gm = server.gm.at(server.guild.create_text_channel("a-channel-with-a-very-long-name-indeed"))
    names = ["1984", "0", "-1", "🐉" * 40, "x" * 79 + "1", "x" * 79 + "2", "A · ended", "Ｓａｌｔ *marsh*"]
    for name in names:
        await gm("campaign end")
        await gm("campaign start", name=name)
    suggested = await gm.suggestions("campaign delete", "campaign")
    for name, (label, value) in zip(reversed(names), suggested.items(), strict=True):
        for typed in (name, label, value):
            assert id_of(await gm("campaign delete", campaign=typed), "Delete") == f"0:delete:{value}"
            assert value in (await gm.suggestions("campaign delete", "campaign", typed[:80])).values() or typed == value


async def test_a_server_has_a_limit_on_campaigns(game, monkeypatch):
    monkeypatch.setattr(limits, "CAMPAIGNS", 2)
    export = await (await game.gm("campaign export")).files()
    await game.gm("campaign end")
    await game.mira("campaign start", name="Second")
    gm = game.gm.at(game.guild.create_text_channel("third"))
    assert (await gm("campaign start", name="Third")).refused("campaigns in one server")
    assert (await gm("campaign import", file=("saltmarsh.json", export["saltmarsh.json"]))).refused("in one server")
    await gm("campaign resume", campaign="Saltmarsh")
    await gm.click(await gm("campaign delete"), "Delete")
    assert "begins" in (await gm("campaign start", name="Third")).text


async def test_erasure_reaches_every_mention_and_the_game_plays_on(game):
    gm, mira, jonas = game.gm, game.mira, game.jonas
    elsewhere = gm.at(game.guild.create_text_channel("elsewhere"))
    await elsewhere("campaign start", name=f"For {mira.id}")
    for person in (mira, jonas):
        await gm("object create", name=f"<@{person.id}>")
    await gm("damage add", object="Bram", note=f'Bitten by "<@!{mira.id}>"'.ljust(200, "!"))
    await gm("gm karma", object="Bram", amount=1, reason=f"Helped <@{mira.id}>")
    await gm("roll", dice="d6", what=f"Find {mira.id}")
    task = await gm("task gbb", object="Bram", what=f"Follow <@{mira.id}>")
    await gm("damage add", object="Bram", note="Bruised")  # its undo holds the earlier note

    assert "erased from 2 campaigns" in (await erase(mira)).text
    assert str(mira.id) not in str(await game.stored()) and str(jonas.id) in str(await game.stored())
    await gm("undo")
    assert "Follow @former player" in (await jonas.click(task, "Roll")).text
    assert "For former player" in (await elsewhere("campaign show")).text
    assert str(mira.id) not in str(await game.stored())
    (name,) = await gm.suggestions("object show", "object", "@former")
    assert name in (await gm("object show", object=name)).text

    export = await (await gm("campaign export")).files()
    await gm("campaign end")
    assert "is imported" in (await gm("campaign import", file=("saltmarsh.json", export["saltmarsh.json"]))).text
    assert "Nothing is stored" in (await erase(mira)).text
