"""The one path that every move takes: wait for the campaign's turn, run the move, commit, then update the cache."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar
from weakref import WeakValueDictionary

from bot.store import saving
from bot.store.store import Store
from bot.store.writer import Conflict
from core.archive import Question, Seals, Unread
from core.dice import Dice, SealedDice, Seeds, SystemDice
from core.draft import Draft
from core.refusal import Refusal
from core.table import NOWHERE, Table

T = TypeVar("T")
Move = Callable[[Draft], T]

CACHED_RECORDS = 20_000
CAMPAIGN_WEIGHT = 5  # what an empty campaign costs, in records
# Someone may be erased through another process. That is the only outside change, and it shows within this time.
CACHED_SECONDS = 15 * 60


class Visit(NamedTuple):
    """One interaction."""

    id: int
    account: int
    guild: int
    channel: int  # a thread's parent
    at: int
    replies: Mapping[str, str] = {}  # to the questions that its move has asked


class Duplicate(Exception):
    """Discord delivered an interaction that has been played already."""


class Cached(NamedTuple):
    table: Table
    seeds: Seeds
    expires: float
    weight: int


def draw_dice(seeds: Seeds | None, interaction: int) -> Dice:
    return SealedDice(seeds, interaction) if seeds else SystemDice()


class Keeper:
    def __init__(self, store: Store, dice: Callable[[Seeds | None, int], Dice] = draw_dice) -> None:
        self.store, self._dice = store, dice
        self._channels: dict[int, int] = {}  # may name a campaign wrongly, but never misses one: tables have the truth
        self._cache, self._weight = OrderedDict[int, Cached](), 0
        self._turns = WeakValueDictionary[object, asyncio.Lock]()

    async def open(self) -> None:
        self._channels = await self.store.channels()

    async def play(self, visit: Visit, move: Move[T]) -> T:
        """In the channel's campaign. Where there is none the move gets an empty table, and nothing is kept."""
        if campaign := self._channels.get(visit.channel):
            async with self.turn(campaign):
                cached = await self._load(campaign)
                if cached and visit.channel in cached.table.channels:
                    return await self._play(cached, visit, move)
        return (await self._run(NOWHERE, None, visit, move))[1]

    async def play_in(self, campaign: int, visit: Visit, move: Move[T]) -> T:
        """In a campaign that is played elsewhere, or has ended."""
        async with self.turn(campaign):
            cached = await self._load(campaign)
            if cached is None:
                raise Refusal("That campaign no longer exists.")
            return await self._play(cached, visit, move)

    async def look(self, visit: Visit, view: Move[T]) -> T:
        """Like `play` for something that changes nothing, without waiting behind moves that are being stored."""
        cached = self._cache.get(self._channels.get(visit.channel, 0))
        if cached and visit.channel in cached.table.channels and cached.expires > time.monotonic():
            return (await self._run(cached.table, cached.seeds, visit, view))[1]
        return await self.play(visit, view)

    @asynccontextmanager
    async def claiming(self, visit: Visit) -> AsyncIterator[None]:
        """Holds a free channel while a campaign moves into it."""
        async with self.turn(("channel", visit.channel)):
            if name := await self.play(visit, lambda draft: draft.in_campaign and draft.campaign.name):
                raise Refusal(f"This channel already has a campaign, {name}. Use another, or its GM can /campaign end.")
            yield

    async def found(self, visit: Visit, move: Move[T], table: Table | None = None) -> T:
        """A new campaign, empty or on an imported table. It takes the interaction's id as its own."""
        async with self.turn(visit.id):
            return await self._play(Cached(table or Table(visit.id), Seeds.fresh(), 0, 0), visit, move, new=True)

    async def delete(self, campaign: int, visit: Visit) -> None:
        async with self.turn(campaign):
            cached = await self._load(campaign)
            if cached is None:
                raise Refusal("That campaign no longer exists.")
            await self._run(cached.table, None, visit, lambda draft: draft.require_gm("delete the campaign"))
            self._evict(campaign)
            unlinks = [{"is_id": channel} for channel in cached.table.channels]
            await self.store.write({"campaigns": [_row(campaign, visit, whole=False)], "unlinks": unlinks})
        self.store.purge(campaign)

    async def erase(self, account: int) -> int:
        """Returns how many campaigns knew this account."""
        campaigns = await self.store.erase(account)
        for campaign in campaigns:
            async with self.turn(campaign):
                if cached := self._cache.get(campaign):
                    accounts = tuple(None if each == account else each for each in cached.table.accounts)
                    self._cache[campaign] = cached._replace(table=replace(cached.table, accounts=accounts))
        return len(campaigns)

    async def _play(self, cached: Cached, visit: Visit, move: Move[T], new: bool = False) -> T:
        known = {Seals(): [cached.seeds.seal]} if new else {}
        draft, outcome = await self._run(cached.table, cached.seeds, visit, move, known)
        if not (draft.changes or draft.facts):
            return outcome
        campaign, seeds = cached.table.id, cached.seeds
        writes = saving.writes_for(draft, visit.id, visit.at)
        if new:
            writes["campaigns"] = [_row(campaign, visit, whole=True)]
        if draft.reseals or new:
            seeds = seeds if new else Seeds.fresh()
            writes["seeds"] = [
                {"campaign": campaign, "since": draft.entry, "seed": seeds.public, "secret": seeds.secret}
            ]
        self._channels.update(dict.fromkeys(draft.channels, campaign))
        try:
            await self.store.write(writes)
        except BaseException as error:
            self._evict(campaign)  # the commit may have landed even so
            if isinstance(error, Conflict) and await self.store.has_seen(visit.id):
                raise Duplicate from None
            raise
        self._remember(draft.finished(), seeds, cached.expires)
        return outcome

    async def _run(
        self, table: Table, seeds: Seeds | None, visit: Visit, move: Move[T], known: Mapping[Any, object] = {}
    ) -> tuple[Draft, T]:
        answers: dict[Question[Any], object] = dict(known)
        while True:
            draft = Draft(table, visit.account, self._dice(seeds, visit.id), answers, visit.replies)
            try:
                return draft, move(draft)
            except Unread as unread:
                answers[unread.question] = await self.store.answer(table.id, unread.question) if table.id else []

    async def _load(self, campaign: int) -> Cached | None:
        cached = self._cache.get(campaign)
        if cached and cached.expires > time.monotonic():
            self._cache.move_to_end(campaign)
            return cached
        self._evict(campaign)
        loaded = await self.store.load(campaign)
        return self._remember(*loaded) if loaded else None

    def _remember(self, table: Table, seeds: Seeds, expires: float = 0) -> Cached:
        self._evict(table.id)
        weight = CAMPAIGN_WEIGHT + sum(map(len, table.live.values()))
        cached = self._cache[table.id] = Cached(table, seeds, expires or time.monotonic() + CACHED_SECONDS, weight)
        self._weight += weight
        while self._weight > CACHED_RECORDS:
            self._evict(next(iter(self._cache)))
        return cached

    def _evict(self, campaign: int) -> None:
        if cached := self._cache.pop(campaign, None):
            self._weight -= cached.weight

    def turn(self, key: object) -> asyncio.Lock:
        """Apart from the cache, so that eviction never frees a turn."""
        return self._turns.get(key) or self._turns.setdefault(key, asyncio.Lock())


def _row(campaign: int, visit: Visit, whole: bool) -> dict[str, object]:
    return {"id": campaign, "guild": visit.guild, "whole": whole, "imported": 0}
