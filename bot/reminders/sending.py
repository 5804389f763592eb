"""Sending the reminders that have fallen due, for the servers that this process serves."""

import asyncio
import logging
import time
from collections import defaultdict
from contextlib import suppress

import discord

from bot.chat import sending
from bot.chat.card import Card
from bot.chat.failures import FAILURES, cause_of
from bot.chat.layout import Laid
from bot.reminders import cards
from bot.storage import reminders
from bot.storage.database import Unavailable
from bot.storage.keeper import Keeper
from bot.storage.reminders import HOUR, Due
from bot.storage.timers import later
from bot.storage.writer import Conflict
from core.basics.refusal import Refusal
from core.languages import speaking
from core.reminders.waits import Holdup, Holdups, holdups

log = logging.getLogger(__name__)

INTERVAL = 60  # seconds between looks
MOST_PINGED = 50  # in one message
NOT_THERE = (400, 403, 404)  # nothing was posted, so another channel can be tried


class Reminders:
    def __init__(self, client: discord.Client, keeper: Keeper) -> None:
        self._client, self._keeper, self._store = client, keeper, keeper.store
        self._closed = False
        self._task: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None

    def wake(self) -> None:
        if self._closed:
            return
        if self._timer:
            self._timer.cancel()
        self._timer = later(INTERVAL, self.wake)
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self.send_due(int(time.time())))

    async def close(self) -> None:
        """What is still due is stored, and goes out after the next start."""
        self._closed = True
        if self._timer:
            self._timer.cancel()
        if self._task:
            await self._task

    async def send_due(self, now: int) -> None:
        with suppress(Unavailable):
            async with self._store.database.reading() as connection:
                found = await reminders.due(connection, now)
            for due in found:
                if not self._closed and self._store.serves(due.guild) and self._keeper.door.presence.is_in(due.guild):
                    with suppress(Conflict):  # the campaign has been deleted
                        await self._remind(due, now)

    async def _remind(self, due: Due, now: int) -> None:
        """They are stored as sent first, so a crash can lose a reminder but never repeat one."""
        campaign = due.campaign
        waiting, times = await self._waits(campaign)
        overdue = [holdup for holdup, at in times.items() if at <= now]
        accounts = defaultdict[tuple[int, ...], dict[int, None]](dict)  # by the channels to try
        async with self._store.database.reading() as connection:
            for holdup in overdue:
                shown_in = await reminders.shown_in(connection, campaign, holdup.source)
                accounts[self._places(shown_in, waiting.channels)][holdup.account] = None
        # Neither write matches once another move has been made, so the next look takes that move in.
        row = {"is_campaign": campaign, "is_entry": due.entry}
        ahead = [at for at in times.values() if at > now]
        writes = {"reminders put off": [row | {"new_due": min(ahead)}]} if ahead else {"reminders done": [row]}
        sent = [{"campaign": campaign, "wait": key} for key in {holdup.key for holdup in overdue}]
        await self._store.write(writes | {"reminded": sent})
        for places, pinged in accounts.items():
            for start in range(0, len(pinged), MOST_PINGED):
                with speaking(waiting.language):
                    card = cards.reminder(list(pinged)[start : start + MOST_PINGED], waiting.hours)
                    await self._post(card, campaign, places)

    async def _waits(self, campaign: int) -> tuple[Holdups, dict[Holdup, int]]:
        """A campaign that can't be read has none, so that it doesn't hold up the others' reminders."""
        try:
            if waiting := await self._keeper.read(campaign, holdups):
                return waiting, await self._times(campaign, waiting)
        except Unavailable:
            raise
        except Refusal:
            pass
        except Exception:
            log.exception("A campaign's reminders could not be worked out")
        return Holdups(0, frozenset(), []), {}

    async def _times(self, campaign: int, waiting: Holdups) -> dict[Holdup, int]:
        """When each falls due, of those that have not been pinged."""
        async with self._store.database.reading() as connection:
            sent = await reminders.sent(connection, campaign, [holdup.key for holdup in waiting.found])
            fresh = [holdup for holdup in waiting.found if holdup.key not in sent]
            if not fresh:
                return {}
            undos = await reminders.put_back(connection, campaign, min(holdup.since for holdup in fresh))
            since = {holdup: max(holdup.since, undos.get(holdup.record, 0)) for holdup in fresh}
            began = {entry: await reminders.time_of(connection, campaign, entry) for entry in set(since.values())}
        return {holdup: began[since[holdup]] + waiting.hours * HOUR for holdup in fresh}

    def _places(self, shown_in: int | None, linked: frozenset[int]) -> tuple[int, ...]:
        """Beside the card that waits, unless the campaign has left that channel. Or else wherever it is played."""
        known = self._client.get_channel(shown_in or 0)
        home = known.parent_id if isinstance(known, discord.Thread) else shown_in
        first = [shown_in] if shown_in and (known is None or home in linked) else []
        return tuple(dict.fromkeys([*first, *sorted(linked)]))

    async def _post(self, card: Card, campaign: int, channels: tuple[int, ...]) -> None:
        for channel in channels:
            try:
                await sending.post(self._client, channel, sending.Outgoing(Laid(card, campaign).container, card.named))
            except FAILURES as error:
                log.warning("A reminder was not delivered: %s", cause_of(error))
                if getattr(error, "status", None) in NOT_THERE:
                    continue
            return
