"""The demo's opening scene, played through the bot's own commands. It leads into each of the three games."""

from simcord import ChannelHandle, Env, MemberActor

# Each has every skill that the challenge needs, even at 0, so that nobody is asked which to use instead.
HEROES = {
    "Ada": (
        "A lighthouse keeper's daughter who climbs anything.",
        "Agility: 3\nFencing: 2\nObservation: 3\nPersuasion: 0\nLore: 0",
        "karma",
    ),
    "Bram": (
        "A retired smuggler with a debt in every port.",
        "Charm: 3\nPersuasion: 2\nLore: 2\nObservation: 0\nAgility: 0",
        "fortune",
    ),
}


async def set_scene(env: Env) -> tuple[ChannelHandle, list[MemberActor]]:
    if env.bot.user:
        await env.bot.user.edit(username="Tablekeeper")
    guild = env.create_guild("Tablekeeper demo")
    channel = guild.create_text_channel("the-dark-lighthouse")
    mira, jonas, gwen = (guild.add_member(env.create_user(name)) for name in ("Mira", "Jonas", "Gwen"))
    await env.settle()

    await gwen.slash(channel, "campaign start", name="The Dark Lighthouse")
    for player, (name, (description, stats, purse)) in zip((mira, jonas), HEROES.items(), strict=True):
        made = await player.slash(channel, "object create", name=name)
        gift = await gwen.slash(channel, f"gm {purse}", object=name, amount=2, reason="a head start")
        form = await player.slash(channel, "object edit")
        await player.submit_modal(form, {"name": name, "descriptions": description, "stats": stats})
        for message in filter(None, (made.response, gift.response)):  # the sheet says it all
            await env.bot.http.delete_message(channel.id, message.id)

    await gwen.send(channel, "A mystery for everyone, in **TASC**. Take an approach.")
    await gwen.slash(channel, "challenge start", challenge="The Dark Lighthouse")
    await gwen.send(channel, "You'll need a boat. This one is **Lucky 7**.")
    await gwen.slash(
        channel,
        "task lucky7",
        what="Talk the ferryman into crossing at night",
        difficulty=13,
        quality="3",
        skill="2",
        success="He rows you over, muttering",
        failure="He wants paying twice",
    )
    await gwen.send(
        channel,
        "Start here, Mira, with **Good, Better, Best**. Scroll up for the other games. /play has the rest.",
    )
    await gwen.slash(
        channel,
        "task gbb",
        what="Leap from the boat to the steps",
        modifier=1,
        object="Ada",
        success="She lands on her feet",
        failure="The sea throws her on the rocks",
    )
    return channel, [mira, jonas, gwen]
