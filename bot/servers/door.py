"""Who is in a server, and so whether it may keep campaigns here."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import Literal

import discord

from bot.chat.failures import FAILURES, cause_of
from bot.chat.recent import Recent
from bot.servers.presence import Presence
from bot.storage.directory import Listing
from core.basics.refusal import Refusal
from core.basics.words import msg

log = logging.getLogger(__name__)

Servers = Literal["mine", "any"] | list[int]

UNKNOWN_MEMBER, UNKNOWN_USER = 10007, 10013
PATIENCE = 10  # seconds for each look-up, with the wait for its turn
PAUSE = 0.2  # seconds after a look-up that finds nobody, so that strangers get 5 of the 50 requests a second at most
TRUSTED = 15  # seconds for which an answer stands
MOST_ABSENT = 1000

NOT_THE_HOSTS = msg(
    "This bot keeps campaigns only in servers that its host is a member of. Invite the host here, or ask them to "
    "allow this server with the SERVERS setting. You can still roll: try /gbb, /lucky7, /tasc or /roll."
)
UNANSWERED = msg("Discord wouldn't tell me who is in this server, so nothing was done. Try again in a minute.")


class Door:
    def __init__(self, client: discord.Client, presence: Presence, servers: Servers) -> None:
        self.presence, self._client, self._servers = presence, client, servers
        self._turn = asyncio.Lock()
        self._absent = Recent[tuple[int, int], float](MOST_ABSENT)  # when each was last looked for in a server
        self._hosts: list[int] = []
        self._hosts_read = float("-inf")

    async def admit(self, server: int, caller: int, has_campaigns: bool) -> None:
        """Refuses a server in which no campaign may be started or imported."""
        if isinstance(self._servers, list) and server not in self._servers:
            raise Refusal(
                msg(
                    "This bot keeps campaigns only in servers that its host has listed. Ask the host to add {server} "
                    "to the SERVERS setting. You can still roll: try /gbb, /lucky7, /tasc or /roll.",
                    server=server,
                )
            )
        if self._servers == "mine" and not has_campaigns and not await self._has_a_host(server, caller):
            raise Refusal(NOT_THE_HOSTS)

    async def is_stranded(self, listing: Listing) -> bool:
        """Whether its GM is erased or has left the server, or every one of its channels is deleted."""
        if listing.gm is None:
            return True
        if listing.channels and not any(self._has_channel(listing.server, each) for each in listing.channels):
            return True
        with _asking():
            return not await self._has_member(listing.server, listing.gm)

    async def confirms_departure(self, server: int) -> bool:
        """The gateway's last word may be old, as when the network has been down."""
        try:
            async with self._paced():
                await self._client.http.get_member(server, self._client.user.id if self._client.user else 0)
        except (discord.NotFound, discord.Forbidden):
            return True
        except FAILURES as error:
            log.warning("Discord didn't say whether the bot is in server %d: %s", server, cause_of(error))
        return False

    def _has_channel(self, server: int, channel: int) -> bool:
        """In an outage the channels are unknown, and unknown is not deleted."""
        guild = self._client.get_guild(server)
        return guild is None or guild.unavailable or guild.get_channel(channel) is not None

    async def _has_a_host(self, server: int, caller: int) -> bool:
        with _asking():
            hosts = await self._read_hosts()
            if caller in hosts:
                return True
            for host in hosts:
                if await self._has_member(server, host):
                    return True
        return False

    async def _read_hosts(self) -> list[int]:
        """The application's owner, or those who have joined its team."""
        if time.monotonic() - self._hosts_read < TRUSTED:
            return self._hosts
        async with self._paced():
            if time.monotonic() - self._hosts_read >= TRUSTED:
                self._hosts = _hosts_of(await self._client.application_info())
                self._hosts_read = time.monotonic()
        return self._hosts

    async def _has_member(self, server: int, account: int) -> bool:
        """Asking for one member by id takes no privileged intent."""
        try:
            async with self._paced():
                if time.monotonic() - self._absent.get((server, account), float("-inf")) < TRUSTED:
                    return False
                await self._client.http.get_member(server, account)
        except discord.NotFound as error:
            if error.code not in (UNKNOWN_MEMBER, UNKNOWN_USER):
                raise
            self._absent.keep((server, account), time.monotonic())
            return False
        return True

    @asynccontextmanager
    async def _paced(self) -> AsyncIterator[None]:
        async with asyncio.timeout(PATIENCE), self._turn:
            try:
                yield
            except FAILURES:
                await asyncio.sleep(PAUSE)
                raise


def _hosts_of(application: discord.AppInfo) -> list[int]:
    if application.team is None:
        return [application.owner.id]
    accepted = discord.TeamMembershipState.accepted
    return [member.id for member in application.team.members if member.membership_state is accepted]


@contextmanager
def _asking() -> Iterator[None]:
    """No answer is never taken for a yes or a no."""
    try:
        yield
    except FAILURES as error:  # a timeout among them
        log.warning("Discord didn't say who is in a server: %s", cause_of(error))
        raise Refusal(UNANSWERED) from None
