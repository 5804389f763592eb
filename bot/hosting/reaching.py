"""Reaching Discord: the token, the way there, and what to tell the host when that fails."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple
from urllib.request import proxy_bypass

import aiohttp
import discord
import yarl

from bot.certificates import trusting_context
from bot.envfile import misnamed
from bot.settings import Settings
from bot.trouble import Trouble

PORTAL = "https://discord.com/developers/applications"
NEW_TOKEN = f"""\
Make one at {PORTAL} (your application > Bot > Reset Token),
and put it in a file called .env in this folder:  DISCORD_TOKEN=your-token
To play without Discord, run:  {sys.argv[0]} demo"""
NO_TOKEN = f"No Discord token is set.\n{NEW_TOKEN}"
REJECTED = "Discord rejected the token. It may have been reset, or copied only in part."
BAD_PROXY = "HTTPS_PROXY must look like http://proxy.example:3128. A SOCKS proxy can't be used."
NOT_REGISTERED = """\
Discord refused to register the bot's commands: {cause}
Tick both Guild Install and User Install on the Installation page at {portal}
Then start the bot again."""
UNTRUSTED = """\
Discord's certificate can't be verified.
Check this computer's date. If your network inspects traffic, set SSL_CERT_FILE to its certificate."""
AUTHENTICATION_FAILED = 4004


class BadToken(Trouble):
    def __init__(self) -> None:
        super().__init__(f"{REJECTED}\n{NEW_TOKEN}")


class Account(NamedTuple):
    application: discord.AppInfo
    shards: int
    logins_left: int
    logins: int


def token_of(settings: Settings) -> str:
    token = settings.discord_token.get_secret_value().removeprefix("Bot ").strip()
    if not token:
        raise Trouble("\n".join([*misnamed(), NO_TOKEN]))
    if not (token.isascii() and token.isprintable()):
        raise BadToken
    return token


def point_at_discord(client: discord.Client, settings: Settings) -> None:
    if settings.discord_api_base:
        discord.http.Route.BASE = settings.discord_api_base.rstrip("/")
    client.http.proxy = _proxy_for(yarl.URL(discord.http.Route.BASE), settings.https_proxy.get_secret_value())
    client.http.connector = aiohttp.TCPConnector(limit=0, ssl=trusting_context())


def point_at_gateway(offered: str, settings: Settings) -> None:
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.discord_gateway_url or offered)


async def ask_about(settings: Settings) -> Account:
    """Over HTTP only, which uses none of the day's logins and leaves a running bot alone."""
    token = token_of(settings)
    with explained():
        async with discord.Client(intents=discord.Intents(guilds=True)) as client:
            point_at_discord(client, settings)
            await client.http.static_login(token)
            application = await client.application_info()
            shards, _, logins = await client.http.get_bot_gateway()
    return Account(application, shards, logins["remaining"], logins["total"])


@contextmanager
def explained() -> Iterator[None]:
    """A connection error's own words stay out, as they may hold an address with a password in it."""
    try:
        yield
    except discord.LoginFailure:
        raise BadToken from None
    except discord.ConnectionClosed as closed:
        if closed.code == AUTHENTICATION_FAILED:
            raise BadToken from None
        advice = f"Discord closed the connection with code {closed.code}. Check SHARD_COUNT and SHARD_IDS."
        raise Trouble(advice) from None
    except discord.HTTPException as error:
        if error.status < 500 and error.response.url.name == "commands":
            raise Trouble(NOT_REGISTERED.format(cause=error, portal=PORTAL)) from None
        raise _unreachable(error.status) from None
    except aiohttp.ClientConnectorCertificateError:
        raise Trouble(UNTRUSTED) from None
    except (aiohttp.ClientProxyConnectionError, aiohttp.ClientHttpProxyError):
        raise Trouble("The proxy in HTTPS_PROXY is down, or won't connect to Discord. Check it, or unset it.") from None
    except (aiohttp.ClientError, OSError, discord.GatewayNotFound) as error:
        raise _unreachable(type(error).__name__) from None


def _unreachable(cause: object) -> Trouble:
    return Trouble(f"Discord can't be reached ({cause}).\nCheck the network, and DISCORD_API_BASE if it is set.")


def _proxy_for(address: yarl.URL, typed: str) -> str | None:
    if not typed or address.scheme != "https" or proxy_bypass(address.host or ""):
        return None
    try:
        proxy = yarl.URL(typed if "://" in typed else f"http://{typed}")
    except ValueError:
        raise Trouble(BAD_PROXY) from None
    if proxy.scheme not in ("http", "https") or not proxy.host:
        raise Trouble(BAD_PROXY)
    return str(proxy)
