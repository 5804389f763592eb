"""The one path that every move takes: wait for the campaign's turn, run the move, commit, then update the cache."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, nullcontext, suppress
from functools import partial
from typing import Any, NamedTuple, TypeVar
from weakref import WeakValueDictionary

from bot.chat import bilingual
from bot.servers.door import Door
from bot.storage import directory, saving
from bot.storage.cache import Cache, Cached, growth, weight_of
from bot.storage.directory import Listing
from bot.storage.store import Store
from bot.storage.writer import Conflict
from core.basics import limits
from core.basics.dice import Dice, ScriptedDice, SealedDice, Seeds, SystemDice
from core.basics.questions import Undecided
from core.basics.refusal import Refusal
from core.basics.words import msg
from core.engine.archive import Question, Seals, Unread
from core.engine.draft import Draft
from core.engine.table import NOWHERE, Table
from core.languages import LANGUAGE, Language, speaking

T = TypeVar("T")
Move = Callable[[Draft], T]

TOO_MANY = msg(
    "The limit is {most} campaigns in one server. Ended ones count too. Make room with /campaign delete.",
    most=limits.CAMPAIGNS,
)
NOT_A_MEMBER = msg(
    "The bot is not a member of this server, so it keeps no campaign here. Ask whoever hosts it for its invite link. "
    "You can still roll: try /gbb, /lucky7, /tasc or /roll."
)


class Visit(NamedTuple):
    """One interaction."""

    id: int
    account: int
    guild: int  # 0 in a DM, or through a user install
    channel: int  # a thread's parent
    at: int
    replies: Mapping[str, str] = {}  # to the questions that its move has asked


NOBODY = Visit(0, 0, 0, 0, 0)


class Duplicate(Exception):
    """Discord delivered an interaction that has been played already."""


def draw_dice(seeds: Seeds | None, interaction: int) -> Dice:
    return SealedDice(seeds, interaction) if seeds else SystemDice()


class Keeper:
    def __init__(self, store: Store, dice: Callable[[Seeds | None, int], Dice] = draw_dice) -> None:
        self.store, self._dice = store, dice
        self._channels: dict[int, int] = {}  # may name a campaign wrongly, but never misses one: tables have the truth
        self._cache = Cache()
        self._last_change: dict[int, int] = {}
        self._turns = WeakValueDictionary[object, asyncio.Lock]()
        self._founding = Counter[int]()  # campaigns on their way, by server
        store.eraser.guard = self._rewriting

    async def open(self, door: Door) -> None:
        self.door = door
        self._channels = await self.store.channels()

    def campaign_in(self, channel: int) -> int:
        return self._channels.get(channel, 0)

    def last_change(self, campaign: int) -> int:
        """The latest entry, since the start, that changed something that a card may show."""
        return self._last_change.get(campaign, 0)

    async def read(self, campaign: int, view: Move[T]) -> T | None:
        """For nobody's interaction. It waits for any move that is being stored, and holds none up."""
        async with self.turn(campaign):
            cached = await self._load(campaign)
        return (await self._run(cached.table, None, NOBODY, view))[1] if cached else None

    async def play(self, visit: Visit, move: Move[T]) -> T:
        """In the channel's campaign. Where there is none the move gets an empty table, and nothing is kept."""
        if campaign := self._channels.get(visit.channel):
            async with self.turn(campaign):
                cached = await self._load(campaign) if self.door.presence.is_in(visit.guild) else None
                if cached and visit.channel in cached.table.channels:
                    return await self._play(cached, visit, move)
        return (await self._run(NOWHERE, None, visit, move))[1]

    async def play_in(self, campaign: int, visit: Visit, move: Move[T]) -> T:
        """In a campaign of this server that is played elsewhere, or has ended."""
        async with self.turn(campaign):
            return await self._play(await self._reach(campaign, visit), visit, move)

    async def look(self, visit: Visit, view: Move[T]) -> T:
        """For the caller's eyes only. It changes nothing, so it doesn't wait behind moves that are being stored."""
        cached, own = self._cache.use(self._channels.get(visit.channel, 0)), LANGUAGE.get()
        if cached and visit.channel in cached.table.channels and self.door.presence.is_in(visit.guild):
            return (await self._answer(cached.table, visit, view, SystemDice, {}))[1]
        return await self.play(visit, speaking(own)(view))

    async def listings(self, visit: Visit) -> list[Listing]:
        """Every campaign in this server."""
        self._require_membership(visit)
        async with self.store.database.reading() as connection:
            return await directory.listings(connection, visit.guild)

    @asynccontextmanager
    async def holding(self, visit: Visit) -> AsyncIterator[None]:
        """Holds a free channel while a campaign moves into it."""
        self._require_membership(visit)
        async with self.turn(("channel", visit.channel)):
            if name := await self.play(visit, lambda draft: draft.in_campaign and draft.campaign.name):
                raise Refusal(
                    msg(
                        "This channel already has a campaign, {name}. Use another, or its GM can /campaign end.",
                        name=name,
                    )
                )
            yield

    @asynccontextmanager
    async def claiming(self, visit: Visit) -> AsyncIterator[None]:
        """Like `holding`, for a campaign that is new to the server. The server must be let in, and have room."""
        async with self.holding(visit):
            ahead = self._founding[visit.guild]
            self._founding[visit.guild] += 1
            try:
                async with self.store.database.reading() as connection:
                    count = len(await directory.ids(connection, visit.guild))
                await self.door.admit(visit.guild, visit.account, has_campaigns=count > 0)
                if count + ahead >= limits.CAMPAIGNS:
                    raise Refusal(TOO_MANY)
                yield
            finally:
                self._founding -= Counter([visit.guild])

    async def found(self, visit: Visit, move: Move[T], table: Table | None = None) -> T:
        """A new campaign, empty or on an imported table. It takes the interaction's id as its own."""
        async with self.turn(visit.id):
            self._require_membership(visit)
            empty = Table(visit.id)
            cached = Cached(table or empty, Seeds.fresh(), await weight_of(empty))
            outcome = await self._play(cached, visit, move, new=True)
            if table:
                self._cache.evict(table.id)  # someone may have been erased from its rows while they were written
            return outcome

    async def discard(self, campaign: int) -> None:
        """Deletes it, without loading it."""
        async with self._rewriting(campaign):
            await self.store.retire(campaign)
        self.store.purge(campaign)

    @asynccontextmanager
    async def _rewriting(self, campaign: int) -> AsyncIterator[None]:
        """For a change to a campaign's rows that is not a move."""
        async with self.turn(campaign):
            try:
                yield
            finally:
                self._cache.evict(campaign)

    async def _play(self, cached: Cached, visit: Visit, move: Move[T], new: bool = False) -> T:
        known = {Seals(): [cached.seeds.seal]} if new else {}
        draft, outcome = await self._run(cached.table, cached.seeds, visit, move, known)
        if not (draft.changes or draft.events):
            return outcome
        campaign, seeds = cached.table.id, cached.seeds
        writes = saving.writes_for(draft, visit.id, visit.at)
        if new:
            writes["campaigns"] = [{"id": campaign, "guild": visit.guild, "whole": True, "imported": 0}]
        if draft.reseals or new:
            seeds = seeds if new else Seeds.fresh()
            writes["seeds"] = [
                {"campaign": campaign, "since": draft.entry, "seed": seeds.public, "secret": seeds.secret}
            ]
        self._channels.update(dict.fromkeys(draft.channels, campaign))
        if writes["redraws"]:
            self._last_change[campaign] = draft.entry
        try:
            await self.store.write(writes)
        except BaseException as error:
            self._cache.evict(campaign)  # the commit may have landed even so
            if isinstance(error, Conflict) and await self.store.has_seen(visit.id):
                raise Duplicate from None
            raise
        self._cache.keep(Cached(draft.finished(), seeds, cached.weight + growth(draft)))
        return outcome

    async def _run(
        self, table: Table, seeds: Seeds | None, visit: Visit, move: Move[T], known: Mapping[Any, object] = {}
    ) -> tuple[Draft, T]:
        """In the table's language, and in the caller's for what only they will see."""
        answers, language, callers = dict(known), table.language, LANGUAGE.get()
        with nullcontext() if language is callers else speaking(language):
            draft, outcome = await self._answer(table, visit, move, partial(self._dice, seeds, visit.id), answers)
        if draft.language is language is callers:
            return draft, outcome

        async def told_in(other: Language) -> T:
            if other is not language:
                same_dice = partial(ScriptedDice, [face for _, face in draft.dice.drawn])
                with speaking(other), suppress(Refusal, Undecided):  # something typed may mean less there
                    return (await self._answer(table, visit, move, same_dice, answers))[1]
            return outcome

        public = await told_in(draft.language)  # which the move may have changed
        own = await told_in(callers) if bilingual.is_partly_private(public) else public
        return draft, bilingual.joined(public, draft.language, own)

    async def _answer(
        self, table: Table, visit: Visit, move: Move[T], dice: Callable[[], Dice], answers: dict[Question[Any], object]
    ) -> tuple[Draft, T]:
        """Runs the move until it has all that it asks about the past."""
        while True:
            draft = Draft(table, visit.account, dice(), answers, visit.replies)
            try:
                return draft, move(draft)
            except Unread as unread:
                answers[unread.question] = await self.store.answer(table.id, unread.question)

    async def _load(self, campaign: int) -> Cached | None:
        cached = self._cache.use(campaign)
        if cached is None and (loaded := await self.store.load(campaign)):
            table, seeds = loaded
            cached = Cached(table, seeds, await weight_of(table))
            self._cache.keep(cached)
        return cached

    async def _reach(self, campaign: int, visit: Visit) -> Cached:
        self._require_membership(visit)
        cached = await self._load(campaign)
        if cached is None:
            raise Refusal(msg("That campaign no longer exists."))
        return cached

    def _require_membership(self, visit: Visit) -> None:
        if not self.door.presence.is_in(visit.guild):
            raise Refusal(NOT_A_MEMBER)

    def turn(self, key: object) -> asyncio.Lock:
        """Apart from the cache, so that eviction never frees a turn."""
        return self._turns.get(key) or self._turns.setdefault(key, asyncio.Lock())
