"""One interaction, from its arrival to its reply."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypeVar

import discord

from bot.chat.card import Form, Reply
from bot.chat.question_cards import in_its_place, question_card, refusal_card
from bot.chat.recent import Recent
from bot.chat.redrawing import Redrawing
from bot.chat.responder import Responder
from bot.chat.showing import stale_card
from bot.storage.database import Unavailable
from bot.storage.keeper import Duplicate, Keeper, Visit
from core.basics.questions import Undecided
from core.basics.refusal import Refusal
from core.basics.words import Words, listed, msg
from core.engine.draft import Draft
from core.engine.stale import Stale
from core.languages import LANGUAGE, for_locale

log = logging.getLogger(__name__)
T = TypeVar("T")

REMEMBERED = 10_000  # interactions, to drop one that is delivered twice. The ledger catches any older.
HALF_ASKED = 500
NO_CAMPAIGN = msg(
    "There is no campaign in this channel. Start one with /campaign start, or /campaign resume one of yours."
)
OTHER_CAMPAIGN = msg("That card is from a campaign that is no longer played in this channel.")
NOT_SAVED = msg("That was not saved. Try again soon, or tell whoever hosts the bot.")
APOLOGY = msg("Something went wrong on my side, and nothing was changed. If it goes on, tell whoever hosts the bot.")


class Request(NamedTuple):
    """What someone asked for, in a shape that can be run again."""

    handler: Callable[["Call"], Awaitable[Reply]]
    typed: Mapping[str, str] | None = None  # into a form
    written: Sequence[str] = ()  # that, without the keys of what was picked from menus
    form: str = ""  # that form's id
    panel: int = 0  # the mark of the panel that the form came from
    fixing: bool = False  # the form came from a refusal's Fix it


class Paused(NamedTuple):
    request: Request
    replies: Mapping[str, str]
    asked: Undecided


class Memory:
    """Moves that are half asked for, by account. None has changed anything yet, so a restart may forget them."""

    def __init__(self) -> None:
        self.paused = Recent[tuple[int, int], Paused](HALF_ASKED)
        self.opened = Recent[tuple[int, str], Form](HALF_ASKED)
        self.refused = Recent[tuple[int, int], Form](HALF_ASKED)


@dataclass(frozen=True, slots=True)
class Call:
    interaction: discord.Interaction[Any]
    keeper: Keeper
    visit: Visit
    memory: Memory
    responder: Responder | None  # None for suggestions

    async def run(self, request: Request) -> Reply:
        account, ticket = self.visit.account, self.visit.id
        try:
            reply = await request.handler(self)
        except Undecided as asked:
            self.memory.paused.keep((account, ticket), Paused(request, self.visit.replies, asked.with_traceback(None)))
            return question_card(asked, ticket)
        except Refusal as refusal:
            return self.refuse(refusal.message, request)
        if isinstance(reply, Form):
            self.memory.opened.keep(
                (account, reply.action.custom_id(self.keeper.campaign_in(self.visit.channel))), reply
            )
        return reply

    def refuse(self, reason: Words, request: Request) -> Reply:
        form = self.memory.opened.get((self.visit.account, request.form))
        if form is None or request.typed is None:
            return refusal_card(reason, request.written)
        self.memory.refused.keep((self.visit.account, self.visit.id), form.filled(request.typed))
        # With the panel's mark, the card turns into that panel once the form is put right.
        return replace(refusal_card(reason, request.written, self.visit.id), panel=request.panel)

    @property
    def manages_server(self) -> bool:
        return self.interaction.permissions.manage_guild

    async def play(self, move: Callable[[Draft], T]) -> T:
        """In the channel's campaign, which there must be."""
        return await self.keeper.play(self.visit, lambda draft: move(in_campaign(draft)))

    @property
    def largest_file(self) -> int:
        """A boosted server allows more, but one request holds only 25 MiB, and another server may have to take it."""
        return min(self.interaction.filesize_limit, 10 << 20)

    async def reply_to(self, handler: Callable[[Draft], Reply], campaign: int | None, anywhere: bool) -> Reply:
        """The handler draws its cards before the commit, so a card that can't be drawn changes nothing."""

        def move(draft: Draft) -> Reply:
            if campaign and campaign != draft.table.id:
                raise Refusal(OTHER_CAMPAIGN)
            try:
                return handler(draft if anywhere else in_campaign(draft))
            except Stale as stale:
                if draft.changes:
                    raise
                return stale_card(draft, stale)

        return await self.keeper.play(self.visit, move)


class Desk:
    """Takes every interaction in, and sees that each gets exactly one answer."""

    def __init__(self, client: discord.Client, keeper: Keeper) -> None:
        self.keeper, self.redrawing = keeper, Redrawing(client, keeper)
        self._recent = Recent[int, None](REMEMBERED)
        self._memory = Memory()
        self._serving: set[asyncio.Task[Any] | None] = set()
        self._closing = False

    def call(self, interaction: discord.Interaction[Any], responder: Responder | None = None) -> Call:
        LANGUAGE.set(for_locale(interaction.locale.value))  # each interaction has a task, and so a context, of its own
        channel = interaction.channel
        place = channel.parent_id if isinstance(channel, discord.Thread) else interaction.channel_id or 0
        at = ((interaction.id >> 22) + discord.utils.DISCORD_EPOCH) // 1000
        # Through a user install alone, a server is like a DM: none of its campaigns is in reach.
        visiting = interaction.is_user_integration() and not interaction.is_guild_integration()
        visit = Visit(interaction.id, interaction.user.id, 0 if visiting else interaction.guild_id or 0, place, at)
        return Call(interaction, self.keeper, visit, self._memory, responder)

    async def serve(self, interaction: discord.Interaction[Any], request: Request) -> None:
        if interaction.id in self._recent:
            return
        self._recent.keep(interaction.id, None)
        task, responder = asyncio.current_task(), Responder(interaction, self.redrawing, request.fixing)
        self._serving.add(task)
        try:
            call = self.call(interaction, responder)
            before = self.keeper.last_change(self.keeper.campaign_in(call.visit.channel))
            reply = await self._reply(call, request)
            if request.fixing:
                reply = in_its_place(reply, msg("Done"))
            campaign = responder.campaign = self.keeper.campaign_in(call.visit.channel)
            await responder.deliver(reply)
            if campaign and call.visit.guild and interaction.channel_id:
                changed = self.keeper.last_change(campaign) != before
                self.redrawing.answered(
                    campaign, interaction.channel_id, interaction.app_permissions.view_channel, changed
                )
        except Duplicate:
            pass
        finally:
            responder.drop()
            self._serving.discard(task)

    async def close(self, patience: float = 8) -> None:
        """Turns newcomers away, and lets everything under way finish and reply."""
        self._closing = True
        if serving := [task for task in self._serving if task]:
            await asyncio.wait(serving, timeout=patience)

    async def _reply(self, call: Call, request: Request) -> Reply:
        if self._closing:
            return refusal_card(
                msg("The bot is restarting, so nothing was done. Try again in a moment."), request.written
            )
        try:
            return await call.run(request)
        except Unavailable as outage:
            log.warning("%s", outage)
            return call.refuse(listed([outage.message, NOT_SAVED], " "), request)
        except Duplicate:
            raise
        except Exception:
            log.exception("An interaction failed")
            return call.refuse(APOLOGY, request)


def in_campaign(draft: Draft) -> Draft:
    if not draft.in_campaign:
        raise Refusal(NO_CAMPAIGN)
    return draft
