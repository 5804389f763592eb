import discord

from core.campaign.rules import described
from tests.play.harness import id_of


async def test_threads_and_linked_forums_share_one_campaign(game):
    bot = game.env.bot
    thread = await bot.get_channel(game.channel.id).create_thread(name="aside", type=discord.ChannelType.public_thread)
    forum = game.guild.create_forum_channel("chapters")
    await game.env.settle()
    for name in ("one", "two"):
        await bot.get_channel(forum.id).create_thread(name=name, content="Go on")
    await game.env.settle()
    places = [*game.channel.threads, *forum.threads]
    assert places[0].id == thread.id
    assert (await game.mira.at(places[1])("campaign link", campaign="Saltmarsh")).refused("no campaign of yours")
    (value,) = (await game.gm.at(places[1]).suggestions("campaign link", "campaign")).values()
    await game.gm.at(places[1])("campaign link", campaign=value)
    for total, place in enumerate(places, 1):
        game.dice(6, 6)
        roll = await game.mira.at(place)("gbb")
        assert f"now has {total}" in roll.text and roll.messages[0].channel_id == place.id

    await game.restart()
    await game.gm.at(places[2])("campaign unlink")
    assert (await game.mira.at(places[1])("karma")).refused("no campaign")
    assert (await game.gm("campaign unlink")).refused("only channel")


async def test_a_campaign_ends_and_resumes_with_everything_kept(game):
    task = await game.gm("task gbb", what="Later", object="Ada")
    await game.gm("campaign end")
    assert (await game.mira("karma")).refused("no campaign")
    await game.jonas("campaign start", name="Interlude")
    await game.mira("object create", name="Other")
    await game.jonas("task gbb", what="Now", object="Other")
    assert (await game.mira.click(task, "Roll")).refused("no longer played in this channel")
    assert (await game.gm("campaign resume", campaign="Saltmarsh")).refused("already has a campaign")
    await game.jonas("campaign end")
    await game.restart()
    await game.gm("campaign resume", campaign="saltmarsh")
    assert "Ada · Later" in (await game.mira.click(task, "Roll")).text


async def test_deleting_asks_first_and_leaves_nothing(game):
    await game.mira("damage add", note="Ouch")
    await game.mira("gbb")
    await game.gm.click(await game.gm("campaign delete"), "Cancel")
    assert "Ada" in (await game.mira("karma")).text
    assert "deleted" in (await game.gm.click(await game.gm("campaign delete"), "Delete")).text
    assert await game.stored() == {}
    assert "begins" in (await game.mira("campaign start", name="Anew")).text


async def test_the_seat_takes_its_objects_and_secrets_along_but_not_the_gms_character(server):
    gm, mira = server.gm, server.mira
    start = await gm("campaign start", name="Saltmarsh")
    await gm.submit(await gm.click(start, "Create my character"), name="Gwendolyn")
    await gm("object create", name="Spy", hidden=True)
    await gm("object use", object="Spy")
    await gm("roll", dice="d6", what="Ambush", private=True)
    await gm("attempt", what="Bake", object="Gwendolyn")

    handover = await gm("campaign gm", member=mira)
    assert handover.pinged == [mira.id] and not handover.private
    waiting = await mira.click(handover, "What is waiting")
    assert waiting.private and "Bake" in waiting.text and "Ambush" in waiting.text
    assert "Spy" in (await mira("object list")).text
    former = (await gm("object list")).text + (await gm("history")).text
    assert "Spy" not in former and "Ambush" not in former
    assert "Gwendolyn" in (await gm("gbb")).text
    assert (await mira("undo", entry=7)).refused("can't be undone")


async def test_manage_server_can_fill_the_seat(game):
    role = game.guild.create_role("Mods", permissions=discord.Permissions(manage_guild=True))
    mod = game.join("Mod", roles=[role])
    assert (await game.jonas("campaign gm", member=game.jonas)).refused("Only the GM")
    await mod("campaign gm", member=game.jonas)
    assert f"GM: <@{game.jonas.id}>" in (await game.mira("campaign show")).text


async def test_a_waiting_roll_is_not_lost_behind_other_peoples(game):
    game.dice(1, 2)
    await game.mira("lucky7", quality="2", difficulty=10, what="Slip")
    game.dice(1)
    await game.mira("tasc", dice="1", private=True)
    for _ in range(26):
        game.dice(1)
        await game.mira("tasc", dice="1")
    assert "Slip" in (await game.mira("todo")).text
    assert ": 1\n" in (await game.gm("fair reveal")).text  # the secret throw is counted


async def test_erasure_unlinks_the_account_everywhere(game):
    other = game.guild.create_text_channel("other")
    await game.mira.at(other)("campaign start", name="Hers")
    await game.mira("gbb")
    warning = await game.mira.click(await game.mira("privacy"), "Erase me")
    assert "erased from 2 campaigns" in (await game.mira.click(warning, "Erase")).text
    assert str(game.mira.id) not in str(await game.stored())
    assert "Ada · a former player" in (await game.gm("object list")).text
    assert (await game.mira("gbb", object="Ada")).refused("isn't yours")


async def test_it_answers_through_the_interaction_where_it_may_not_send(server):
    denied = discord.PermissionOverwrite(view_channel=False, send_messages=False, embed_links=False)
    channel = server.guild.create_text_channel("closed", overwrites={server.guild.default_role: denied})
    role = server.guild.create_role("Admins", permissions=discord.Permissions(administrator=True))
    admin = server.join("Admin", roles=[role]).at(channel)
    await admin("campaign start", name="Quiet")
    await admin("object create", name="Ada")
    task = await admin("task gbb", what="Whisper", object="Ada")
    old = id_of(task, "Roll")
    assert "against 8" in (await admin.click(task, "Roll")).text
    assert (await admin.press(old, task)).refused("already rolled")


async def test_todo_has_working_buttons_after_the_card_is_deleted(game):
    task = await game.gm("task gbb", what="Climb", object="Ada")
    await task.messages[0].message.delete()
    assert "Nothing is waiting" in (await game.jonas("todo")).text
    result = await game.mira.click(await game.mira("todo"), "Roll")
    assert "Ada · Climb" in result.text and not result.private
    assert "Nothing is waiting" in (await game.mira("todo")).text


async def test_the_gm_nudges_and_then_settles_for_an_absent_player(game):
    await game.gm("campaign rules", karma_timing="after")
    await game.gm("gm karma", object="Ada", amount=1)
    await game.gm("task gbb", what="Climb", object="Ada")
    todo = await game.gm("todo")
    assert f"Waiting on <@{game.mira.id}>" in todo.text
    assert (await game.gm.click(todo, "Nudge")).pinged == [game.mira.id]
    game.dice(3, 4)
    settled = await game.gm.click(todo, "Settle")
    assert "# Failure" in settled.text and "the GM acted for the player" in settled.text
    assert "Ada has 1 karma" in (await game.mira("karma")).text


async def test_every_help_topic_opens(game):
    card = await game.mira("help")
    assert "8 or more succeeds" in card.text and "/play" in card.text
    for topic in card.menus["More help"]:
        assert f"### {topic}" in (await game.mira.pick(card, topic)).text


async def test_the_gm_changes_house_rules_from_their_card(game):
    card = await game.gm("campaign rules")
    assert "TASC rolls" not in card.text and not (await game.mira("campaign rules")).menus
    off = str(described("criticals", False))
    await game.gm.pick(card, off)
    assert off in card.text and off in (await game.mira("campaign show")).text

    await game.gm.pick(card, "TASC")
    assert off in card.text and "karma" not in card.text
    form = await game.gm.click(card, "Change the numbers")
    await game.gm.submit(form, tasc_die=" １２ ")
    assert "d12" in card.text
    await game.gm("undo")
    assert "d10" in (await game.gm("campaign rules")).text
