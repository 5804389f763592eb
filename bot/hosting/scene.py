"""The demo's opening scene, played through the bot's own commands. It leads into each of the three games."""

from simcord import ChannelHandle, Env, MemberActor

HEROES = {
    "Ada": (
        "A lighthouse keeper's daughter who climbs anything.",
        {"Agility": 3, "Fencing": 2, "Observation": 3, "Mechanics": 1},
    ),
    "Bram": (
        "A retired smuggler with a debt in every port.",
        {"Charm": 3, "Bluffing": 2, "Persuasion": 2, "Lore": 2},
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
    for player, (name, (description, stats)) in zip((mira, jonas), HEROES.items(), strict=True):
        await player.slash(channel, "object create", name=name, description=description)
        form = await player.slash(channel, "object edit")
        await player.submit_modal(
            form, {"name": name, "descriptions": description, "stats": "\n".join(f"{k}: {v}" for k, v in stats.items())}
        )
    await gwen.slash(channel, "gm karma", object="Ada", amount=2, reason="a head start")
    await gwen.slash(channel, "gm fortune", object="Bram", amount=1, reason="a head start")

    await gwen.slash(channel, "challenge start", challenge="The Dark Lighthouse")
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
    await gwen.slash(
        channel,
        "task gbb",
        what="Leap from the boat to the lighthouse steps",
        modifier=1,
        object="Ada",
        success="She lands on her feet, rope in hand",
        failure="The sea throws her against the rocks",
    )
    return channel, [mira, jonas, gwen]
