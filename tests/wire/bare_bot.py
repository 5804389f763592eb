"""The smallest discord.py bot: its speed is the ceiling for anything built on discord.py. Option: --uvloop."""

import asyncio
import os
import sys

import discord
import yarl
from discord import app_commands

# No defaults: without the stand-in's addresses this must fail, not reach for the real Discord.
discord.http.Route.BASE = os.environ["DISCORD_API_BASE"]
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["DISCORD_GATEWAY_URL"])
client = discord.Client(intents=discord.Intents(guilds=True))
tree = app_commands.CommandTree(client)


@tree.command(description="Answer with a fixed text")
@app_commands.allowed_installs(guilds=True, users=True)
async def ping(interaction: discord.Interaction) -> None:
    await interaction.response.send_message("pong")


async def main() -> None:
    async with client:
        await client.login(os.environ["DISCORD_TOKEN"])
        await tree.sync()
        await client.connect()


if __name__ == "__main__":
    if "--uvloop" in sys.argv:
        import uvloop

        uvloop.run(main())
    else:
        asyncio.run(main())
