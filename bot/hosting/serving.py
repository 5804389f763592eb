"""Running the bot until it is told to stop."""

import asyncio
import gc
import logging
import signal
import sys
from contextlib import suppress

import aiohttp
import discord
import yarl

from bot.client import Tablekeeper
from bot.keeper import Keeper
from bot.replies.responder import cause_of
from bot.settings import Settings, misnamed
from bot.store.store import Store
from bot.trouble import Trouble

log = logging.getLogger(__name__)

NEW_TOKEN = f"""\
Make one at https://discord.com/developers/applications (your application > Bot > Reset Token),
and put it in a file called .env in this folder:  DISCORD_TOKEN=your-token
To play without Discord, run:  {sys.argv[0]} demo"""
NO_TOKEN = f"No Discord token is set.\n{NEW_TOKEN}"
BAD_TOKEN = f"Discord rejected the token. It may have been reset, or copied only in part.\n{NEW_TOKEN}"
UNREACHABLE = (aiohttp.ClientError, OSError, discord.HTTPException, discord.GatewayNotFound)


def point_at_discord(settings: Settings) -> None:
    if settings.discord_api_base:
        discord.http.Route.BASE = settings.discord_api_base.rstrip("/")
    if settings.discord_gateway_url:
        discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.discord_gateway_url)


def token_of(settings: Settings) -> str:
    token = settings.discord_token.get_secret_value().removeprefix("Bot ").strip()
    if not token:
        raise Trouble("\n".join([*misnamed(), NO_TOKEN]))
    if not (token.isascii() and token.isprintable()):
        raise Trouble(BAD_TOKEN)
    return token


def login_delay(remaining: int, total: int, reset_after: float, needed: int) -> float:
    """Seconds to wait before connecting. Discord resets the token of a bot that uses up its logins for the day, so
    once half are gone, the rest are spread over the time that is left. A tenth are never touched."""
    if remaining >= total / 2:
        return 0
    return reset_after / max(1, (remaining - total // 10) // needed)


async def serve(settings: Settings) -> None:
    token, stop = token_of(settings), asyncio.Event()
    point_at_discord(settings)
    for each in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # on Windows, Ctrl+C cancels us instead
            asyncio.get_running_loop().add_signal_handler(each, stop.set)
    shards = settings.shard_count, settings.shard_ids
    async with (
        Store(settings.database_url.get_secret_value(), *shards) as store,
        Tablekeeper(Keeper(store), *shards, servers=settings.servers) as client,
    ):
        running = asyncio.create_task(_connect(client, token, settings))
        stopping = asyncio.create_task(stop.wait())
        try:
            await asyncio.wait([running, stopping], return_when=asyncio.FIRST_COMPLETED)
            if running.done():
                running.result()
            log.info("Stopping, once the moves under way have been answered.")
        finally:
            await client.wind_down()
            running.cancel()
            stopping.cancel()
    log.info("Stopped. Everything is saved.")


async def _connect(client: Tablekeeper, token: str, settings: Settings) -> None:
    try:
        await client.login(token)
        shards, gateway, logins = await client.http.get_bot_gateway()
        client.shard_count = client.shard_count or shards
        if not settings.discord_gateway_url:
            discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway)
        needed = len(client.shard_ids or range(client.shard_count))
        if delay := login_delay(logins["remaining"], logins["total"], logins["reset_after"] / 1000, needed):
            log.warning(
                "Only %d of today's logins are left. Waiting %d seconds to spare them.", logins["remaining"], delay
            )
            await asyncio.sleep(delay)
        print(f"Tablekeeper is running. Invite it to a server with:\n{client.invite_link}", flush=True)
        gc.freeze()  # what start-up made lives for good, and scanning it would only add pauses
        gc.set_threshold(10_000)  # most objects die with their interaction, unaided
        await client.connect()
    except discord.LoginFailure:
        raise Trouble(BAD_TOKEN) from None
    except discord.ConnectionClosed as closed:
        advice = f"Discord closed the connection with code {closed.code}. Check SHARD_COUNT and SHARD_IDS."
        raise Trouble(BAD_TOKEN if closed.code == 4004 else advice) from None
    except UNREACHABLE as error:
        raise Trouble(f"Discord can't be reached ({cause_of(error)}). Check the network, then try again.") from None
