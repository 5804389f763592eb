"""The stand-in as a test sees it."""

import asyncio
import itertools
import math
import time
from collections.abc import Callable
from contextlib import AsyncExitStack
from typing import Any, Self

from aiohttp import web

from .buckets import Buckets
from .commands import Commands
from .emojis import Emojis
from .gateway import Gateway
from .interactions import Interactions
from .member import Member
from .messages import Messages
from .protocol import IN_BOT_DM, IN_OTHER_DM, ChannelType, Json
from .reply import Reply
from .rest import Call, Fault, Rest
from .world import Channel, Guild


class Discord:
    def __init__(self, shards: int = 1, timeout: float = 15.0) -> None:
        self.shards = shards
        self.timeout = timeout  # how long to wait for content after a defer
        self.copies = 1  # how often each interaction is delivered
        self.upload_rate = math.inf  # bytes a second at which each request's files arrive
        self.downloads = asyncio.Event()  # while it is clear, attachments are held back from the bot
        self.downloads.set()
        self.token_life = 15 * 60.0  # seconds for which an interaction takes edits and follow-ups
        self.token = "loopback.not-a.secret"
        self._ids = itertools.count(1 << 38)
        self.user: Json = self.new_user("bot") | {"bot": True}
        self.application = {
            "id": self.user["id"],
            "name": "bot",
            "description": "",
            "icon": None,
            "flags": 0,
            "verify_key": "",
            "bot_public": True,
            "bot_require_code_grant": False,
            "owner": self.new_user("developer"),
        }
        self.guilds: dict[str, Guild] = {}
        self.channels: dict[str, Channel] = {}
        self.calls: list[Call] = []
        self.commands = Commands(self.user["id"])
        self.messages = Messages(self)
        self.emojis = Emojis(self.user)
        self.buckets = Buckets()
        self.interactions = Interactions(self)
        self.gateway = Gateway(self)
        self.cleanup = AsyncExitStack()
        self._rest = Rest(self)
        self.faults = self._rest.faults
        self.routes: dict[str, Callable[..., Any]] = {
            r"POST /interactions/\d+/([^/]+)/callback": self.interactions.callback,
            r"POST /webhooks/\d+/([^/]+)": self.interactions.follow_up,
            r"(?:GET|PATCH|DELETE) /webhooks/\d+/([^/]+)/messages/([^/]+)": self.interactions.message,
            r"POST /channels/(\d+)/messages": self.messages.post,
            r"(?:GET|PATCH|DELETE) /channels/(\d+)/messages/(\d+)": self.messages.serve,
            r"(?:GET|POST) /applications/\d+/emojis": self.emojis.serve_all,
            r"(?:GET|PATCH|DELETE) /applications/\d+/emojis/(\d+)": self.emojis.serve_one,
            r"(?:GET|PUT) /applications/\d+(?:/guilds/(\d+))?/commands": self.commands.serve,
            r"GET /guilds/(\d+)/members/(\d+)": lambda _, guild, user: self.guilds[guild].find_member(user),
            r"GET /users/@me": lambda _: self.user,
            r"GET (?:/oauth2)?/applications/@me": lambda _: self.application,
            r"GET /gateway(?:/bot)?": lambda _: self._gateway_details(),
        }

    async def __aenter__(self) -> Self:
        app = web.Application(client_max_size=25 << 20)
        app.router.add_get("/", self.gateway.serve)
        app.router.add_get("/attachments/{key}/{filename:.+}", self._rest.download)
        app.router.add_route("*", "/{path:.+}", self._rest.serve)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await runner.setup()
        self.cleanup.push_async_callback(runner.cleanup)
        self.cleanup.callback(self.emojis.open.set)
        await web.TCPSite(runner, "127.0.0.1", 0, backlog=1024).start()
        _, port = runner.addresses[0]
        self.url = f"http://127.0.0.1:{port}"
        self.api_base = f"{self.url}/api/v10"
        self.gateway_url = f"ws://127.0.0.1:{port}"
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.cleanup.aclose()

    def next_id(self) -> str:
        return str(next(self._ids) << 22)

    def new_user(self, name: str) -> Json:
        return {"id": self.next_id(), "username": name, "global_name": name, "discriminator": "0", "avatar": None}

    def guild(self, name: str, *, has_bot: bool = True) -> Guild:
        """Without the bot, its members reach it as a user install."""
        guild = Guild(self, name, has_bot)
        self.guilds[guild.id] = guild
        if has_bot:
            self.gateway.dispatch("GUILD_CREATE", guild.id, guild.json())
        return guild

    def dm(self, member: Member, friend: Member | None = None) -> Channel:
        """A new DM between `member` and the bot or, for a user install, between `member` and `friend`."""
        data = {"id": self.next_id(), "type": ChannelType.DM, "recipients": [(friend or member).user]}
        channel = Channel(data, has_bot=not friend, context=IN_OTHER_DM if friend else IN_BOT_DM)
        self.channels[channel.id] = channel
        return channel

    def inject(
        self,
        pattern: str,
        *,
        status: int = 0,
        code: int = 0,
        delay: float = 0,
        times: int = 1,
        applied: bool = False,
        hang_up: bool = False,
    ) -> None:
        """Delay or fail the next requests whose "METHOD /path" matches. `applied`: fail after taking effect."""
        self.faults[Fault(pattern, status, delay, applied, hang_up, code)] = times

    def deliver(self, reply: Reply) -> None:
        """Send the interaction behind `reply` (again)."""
        self.gateway.dispatch("INTERACTION_CREATE", reply.interaction.get("guild_id"), reply.interaction)

    async def settle(self, quiet: float = 0.25) -> None:
        """Wait until the bot has made no request for `quiet` seconds, or for `timeout` at most."""
        deadline = time.monotonic() + self.timeout
        while time.monotonic() < deadline:
            seen = len(self.calls)
            await asyncio.sleep(quiet)
            if len(self.calls) == seen:
                return

    def _gateway_details(self) -> Json:
        starts = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 16}
        return {"url": self.gateway_url, "shards": self.shards, "session_start_limit": starts}
