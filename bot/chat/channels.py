"""Changing messages that are already in a channel, at a pace that Discord allows, and never in a loop of failures."""

import asyncio
import logging
import time
from collections.abc import Awaitable
from enum import Enum, auto

import discord

from bot.chat import sending
from bot.chat.failures import ARCHIVED, FAILURES, MALFORMED, cause_of
from bot.chat.layout import Laid
from bot.chat.recent import Recent
from bot.storage.posted import Posted

log = logging.getLogger(__name__)

A_SECOND = 25  # requests, of the 50 that Discord allows a bot. discord.py minds each channel's own limit
FORBIDDEN_FOR = 600  # seconds before a channel that refused us is tried again
MOST_SHUT = 10_000


class Outcome(Enum):
    DONE = auto()
    GONE = auto()  # the message is, or can never be changed
    SHUT = auto()  # its channel is, for now
    FAILED = auto()  # try again later


class Channels:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._shut = Recent[int, float](MOST_SHUT)  # and when each may next be tried
        self._allowance, self._counted = float(A_SECOND), 0.0

    def visited(self, channel: int, can_see: bool) -> bool:
        """An interaction shows that a thread is awake, and what the bot may do there. True if it has opened again."""
        if not can_see:
            self._shut.keep(channel, 0)
        elif channel in self._shut and self._shut[channel] <= time.monotonic():
            del self._shut[channel]
            return True
        return False

    async def edit(self, posted: Posted, laid: Laid, named: list[int]) -> Outcome:
        """An edit notifies nobody. Those `named` just stay marked as mentioned."""
        if posted.channel in self._shut:
            return Outcome.SHUT
        await self._pace()
        request = sending.edit(
            self._client, posted.channel, posted.message, sending.Outgoing(laid.container, named, laid.uploads)
        )
        return await self._outcome(posted, request)

    async def delete(self, posted: Posted) -> Outcome:
        if posted.channel in self._shut:
            return Outcome.SHUT
        await self._pace()
        return await self._outcome(posted, self._client.http.delete_message(posted.channel, posted.message))

    async def _pace(self) -> None:
        now = time.monotonic()
        self._allowance = min(A_SECOND, self._allowance + (now - self._counted) * A_SECOND) - 1
        self._counted = now
        if self._allowance < 0:
            await asyncio.sleep(-self._allowance / A_SECOND)

    async def _outcome(self, posted: Posted, request: Awaitable[object]) -> Outcome:
        try:
            await request
        except FAILURES as error:
            status, code = getattr(error, "status", 500), getattr(error, "code", None)
            if status == 403 or code == ARCHIVED:
                self._shut.keep(posted.channel, 0 if code == ARCHIVED else time.monotonic() + FORBIDDEN_FOR)
                return Outcome.SHUT
            if status != 404:
                log.log(logging.ERROR if code == MALFORMED else logging.WARNING, "A redraw failed: %s", cause_of(error))
            return Outcome.FAILED if status == 429 or status >= 500 else Outcome.GONE
        return Outcome.DONE
