"""Keeping public cards true. All of it happens after the reply, so it never delays or fails a move.

Each campaign has at most one task at work here. It draws a card just before editing it, so the newest state wins.
"""

import asyncio
import logging
from collections import defaultdict
from contextlib import suppress
from typing import NamedTuple

import discord

from bot.chat.card import Card, Shows
from bot.chat.channels import MOST_SHUT, Channels, Outcome
from bot.chat.layout import Laid
from bot.chat.live import DRAWINGS
from bot.chat.recent import Recent
from bot.storage.database import Unavailable
from bot.storage.keeper import Keeper
from bot.storage.posted import DUE, Posted, behind, card_values, due, redraw_values
from bot.storage.prepared import Found, Query
from bot.storage.rows import Values
from bot.storage.writer import Conflict
from core.basics.refusal import Refusal
from core.engine.watching import Source

log = logging.getLogger(__name__)

RETRIES = (5, 30, 120)  # seconds. After those, the campaign's next move or the next start tries again


class Note(NamedTuple):
    """What a message shows now, until that is stored. Without `shows`, it is no longer followed."""

    posted: Posted
    shows: Shows | None
    doubtful: bool = False  # it may be out of date already, or have an older twin
    is_new: bool = False  # no rows are stored for this message yet


class Redrawing:
    def __init__(self, client: discord.Client, keeper: Keeper, rest: float = 1) -> None:
        """`rest` is the seconds between two rounds of edits, in which changes pile up to be made as one."""
        self._keeper, self._store, self._channels, self.rest = keeper, keeper.store, Channels(client), rest
        self._notes = defaultdict[int, dict[int, Note]](dict)  # by campaign and message
        self._parked = Recent[int, set[Source]](MOST_SHUT)  # by the channel that is shut
        self._reopened = defaultdict[int, set[Source]](set)
        self._woken: set[int] = set()
        self._in_round: set[int] = set()
        self._storing = asyncio.Lock()
        self._tasks: dict[int, asyncio.Task[None]] = {}  # by campaign, and 0 for storing notes between rounds

    async def catch_up(self) -> None:
        with suppress(Unavailable):
            async with self._store.database.reading() as connection:
                lagging = await behind(connection)
            for campaign, guild in lagging:
                if self._store.serves(guild):
                    self.wake(campaign)

    def note(self, campaign: int, channel: int, message: int, shows: Shows | None, digest: int, is_new: bool) -> None:
        """A reply has put a card in a public message."""
        posted = Posted(channel, message, shows.drawing if shows else "", shows.id if shows else 0, digest)
        is_first_and_latest = shows and shows.made_in and shows.made_in >= self._keeper.last_change(campaign)
        doubtful = shows is not None and not is_first_and_latest
        self._keep(campaign, Note(posted, shows, doubtful, is_new))

    def answered(self, campaign: int, channel: int, can_see: bool, changed: bool) -> None:
        if self._channels.visited(channel, can_see) and channel in self._parked:
            self._reopened[campaign] |= self._parked.pop(channel)
            changed = True
        if changed or campaign in self._woken:
            self.wake(campaign)

    def wake(self, campaign: int) -> None:
        self._woken.add(campaign)
        if campaign not in self._tasks:
            self._tasks[campaign] = asyncio.create_task(self._work(campaign))

    async def settled(self) -> None:
        while self._tasks:
            await asyncio.wait(self._tasks.values())

    async def close(self) -> None:
        """What is still to be drawn is stored, so only the notes need seeing to."""
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await asyncio.gather(*map(self._store_notes, list(self._notes)), return_exceptions=True)

    def _keep(self, campaign: int, note: Note) -> None:
        self._notes[campaign][note.posted.message] = note
        if note.doubtful:
            self._woken.add(campaign)
        self._store_soon()

    def _store_soon(self) -> None:
        if 0 not in self._tasks:
            self._tasks[0] = asyncio.create_task(self._store_gathered_notes())

    async def _store_gathered_notes(self) -> None:
        """They wait a moment, to share a commit. A round needs its own campaign's in memory, so those are left."""
        try:
            await asyncio.sleep(self.rest / 4)
        finally:
            del self._tasks[0]
        async with self._storing:
            await asyncio.gather(*map(self._store_notes, self._notes.keys() - self._in_round), return_exceptions=True)

    async def _work(self, campaign: int) -> None:
        retries = iter(RETRIES)
        try:
            while campaign in self._woken:
                async with self._storing:  # a card whose note is on its way to the database would be overlooked
                    self._woken.discard(campaign)
                outcomes = await self._round(campaign)
                if Outcome.FAILED in outcomes and (delay := next(retries, 0)):
                    self._woken.add(campaign)
                    await asyncio.sleep(delay * self.rest)
                elif Outcome.FAILED in outcomes:
                    break
                elif outcomes:
                    await asyncio.sleep(self.rest)
        finally:
            del self._tasks[campaign]

    async def _round(self, campaign: int) -> set[Outcome]:
        """The outcomes of the requests that it made."""
        outcomes, shown = set[Outcome](), set[tuple[str, int]]()
        self._in_round.add(campaign)
        try:
            changes, stale = due(await self._store_notes(campaign, Query(DUE, {"campaign": campaign})), campaign)
            for posted in stale:
                if outcome := await self._redraw(campaign, posted, shown):
                    outcomes.add(outcome)
                if outcome is Outcome.FAILED:
                    return outcomes
            if changes:
                await self._store.write({"redraws done": changes})
        except Unavailable:
            return {Outcome.FAILED}
        finally:
            self._in_round.discard(campaign)
            if campaign in self._notes:
                self._store_soon()
        return outcomes

    async def _redraw(self, campaign: int, posted: Posted, shown: set[tuple[str, int]]) -> Outcome | None:
        """`shown` is what newer messages show."""
        card = await self._draw(campaign, posted)
        if posted.message in self._notes.get(campaign, ()):  # a reply has just changed it
            return None
        if card is None or card.shows is None:
            self._keep(campaign, Note(posted, None))
            return None
        shows, laid, outcome = card.shows, Laid(card, campaign), None
        if is_twin := (shows.drawing, shows.id) in shown:
            outcome = await self._channels.delete(posted)
        elif card.blocks and laid.digest != posted.digest:
            outcome = await self._channels.edit(posted, laid, card.named)
        shown.add((shows.drawing, shows.id))
        if outcome is Outcome.SHUT:
            self._parked.keep(posted.channel, self._parked.get(posted.channel, set()) | shows.sources)
        if outcome in (Outcome.SHUT, Outcome.FAILED):
            return outcome
        if newer := self._notes[campaign].get(posted.message):  # there's no knowing which of the two edits came last
            note = newer._replace(posted=newer.posted._replace(digest=0), doubtful=True)
        elif is_twin or outcome is Outcome.GONE:
            note = Note(posted, None)
        else:
            now = posted._replace(drawing=shows.drawing, subject=shows.id, digest=laid.digest)
            note = Note(now, shows, doubtful=(now.drawing, now.subject) != (posted.drawing, posted.subject))
        self._keep(campaign, note)
        return outcome

    async def _draw(self, campaign: int, posted: Posted) -> Card | None:
        await asyncio.sleep(0)  # other tables play on between cards
        draw = DRAWINGS.get(posted.drawing)
        try:
            return await self._keeper.read(campaign, lambda draft: draw(draft, posted.subject)) if draw else None
        except Refusal:
            return None
        except Unavailable:
            raise
        except Exception:
            log.exception("A card could not be drawn again")
            return None

    async def _store_notes(self, campaign: int, then: Query | None = None) -> Found:
        notes, again = self._notes.pop(campaign, {}), self._reopened.pop(campaign, set())
        old: list[Values] = []
        new: list[Values] = []
        for posted, shows, doubtful, is_new in notes.values():
            if not is_new:
                old.append({"is_campaign": campaign, "is_message": posted.message})
            if shows:
                new += card_values(campaign, posted, shows.sources)
            if shows and doubtful:
                again.add((shows.kind, shows.id))
        try:
            return await self._store.write(
                {"old cards": old, "cards": new, "redraws": redraw_values(campaign, again)}, then
            )
        except Conflict:
            return []  # the campaign has been deleted
        except Unavailable:
            self._notes[campaign] = notes | self._notes[campaign]
            raise
