"""The one owner of an interaction's acknowledgement. It decides where each card goes."""

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable, Sequence
from datetime import timedelta
from functools import partial
from typing import Any, TypeGuard, TypeVar

import aiohttp
import discord

from bot.chat import sending
from bot.chat.card import Attachment, Card, Form, Picture, Place, Reply, Thumbnail, notice
from bot.chat.failures import ALREADY_ANSWERED, EXPIRED, FAILURES, MALFORMED, TOO_LATE, cause_of
from bot.chat.layout import Laid, files_of, modal_of
from bot.chat.redrawing import Redrawing
from bot.chat.sending import NEW_MESSAGE, UPDATE, Outgoing
from bot.chat.words import markdown, say
from core.basics.words import msg

log = logging.getLogger(__name__)
T = TypeVar("T")

DEFER_AFTER = 1.5  # seconds, of the 3 that Discord allows
QUICK_UPLOAD = 64_000  # bytes that a slow line sends in the time that is left
PROGRESS_EVERY = 2  # seconds
WITH_FILES = {Picture, Attachment, Thumbnail}
RECENT = timedelta(minutes=5)

# Without it, a player whose result was blocked would roll again.
UNSHOWN = msg("Discord couldn't show that. If it was a move in a campaign, it has been made: see `/history`.")


class Responder:
    def __init__(self, interaction: discord.Interaction[Any], redrawing: Redrawing, in_place: bool = False) -> None:
        self._interaction, self._redrawing = interaction, redrawing
        self._in_place = in_place  # the answer must replace the clicked card, so progress gets no message of its own
        self.campaign = 0  # whose controls its cards carry
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER, self._defer)
        self._deferral: asyncio.Task[None] | None = None
        self._answered = self._thinking = self._late = False
        self._clicked = interaction.message  # while the answer may still take its place
        self._progress = self._reported = ""
        self._reporting: asyncio.Task[None] | None = None
        self._next_report = 0.0

    def drop(self) -> None:
        self._timer.cancel()

    def progress(self, text: str) -> None:
        """Tells the person, in private, how slow work is going. Call it freely: quick work shows none of it."""
        self._progress = text
        idle = self._reporting is None or self._reporting.done()
        if self._thinking and idle and text != self._reported and time.monotonic() >= self._next_report:
            self._reported, self._next_report = text, time.monotonic() + PROGRESS_EVERY
            self._reporting = asyncio.create_task(self._report(text))

    async def deliver(self, reply: Reply) -> None:
        """The move has been made by now, and stands whatever happens here. A long answer may take several calls."""
        cards = reply if isinstance(reply, list) else [reply]
        try:
            files = [await asyncio.to_thread(files_of, card) if _has_files(card) else [] for card in cards]
        except Exception:
            log.exception("A picture could not be drawn")
            cards, files = [notice(markdown(UNSHOWN))], [[]]
        self._timer.cancel()
        if any(files) and not (self._deferral or self._answered or self._late) and _bytes_in(cards) > QUICK_UPLOAD:
            self._defer()
        self._next_report = math.inf
        for under_way in (self._deferral, self._reporting):  # or it could land on top of the answer
            if under_way:
                await under_way
        for card, attached in zip(cards, files, strict=True):
            if isinstance(card, Form):
                await self._attempt(self._ask(card))
            elif self._takes_its_place(card) and await self._attempt(self._edit(card)):
                continue
            elif not await self._attempt(self._send(card, attached)):  # also when the message to edit has gone
                await self._attempt(self._send(notice(markdown(UNSHOWN)), []))

    def _takes_its_place(self, card: Card) -> bool:
        """Edits notify nobody, so news for someone else, or on a card that has scrolled away, is a new message."""
        clicked = self._clicked
        if clicked is None or card.place is Place.NEW:
            return False
        if clicked.flags.ephemeral:
            return card.private or (card.place is Place.REFRESH and not card.shows)
        if card.private or card.place is Place.REFRESH:
            return not card.private
        return not self._pinged(card) and self._interaction.created_at - clicked.created_at <= RECENT

    async def _send(self, card: Card, files: list[Attachment]) -> None:
        interaction, laid = self._interaction, Laid(card, self.campaign)
        message = Outgoing(laid.container, self._pinged(card), files or None, card.private)
        if not (self._answered or self._late):
            self._note(card, laid, await self._acknowledge(NEW_MESSAGE, message))
            if self._answered:
                return
        if not self._late:
            try:
                self._note(card, laid, await self._follow_up(message))
                return
            except discord.HTTPException as error:
                if error.code != EXPIRED:
                    raise
                self._late = True
        if not card.private and interaction.channel_id:
            self._note(card, laid, await sending.post(interaction.client, interaction.channel_id, message))

    async def _follow_up(self, message: Outgoing) -> int | None:
        """A deferral is private, and that can't be changed. So only a private card takes its place."""
        thinking, self._thinking = self._thinking, False
        if thinking and message.private:
            await sending.edit_answer(self._interaction, message._replace(private=False))
            return None
        if thinking:
            await self._report(say("Done. See below."))
        return await sending.follow_up(self._interaction, message)

    async def _edit(self, card: Card) -> None:
        """At each edit Discord mentions only those who are both named and allowed. It notifies none of them."""
        interaction, clicked, laid = self._interaction, self._clicked, Laid(card, self.campaign)
        if clicked is None:
            return
        message = Outgoing(laid.container, sorted({user.id for user in clicked.mentions}), laid.uploads)
        if self._answered:
            await sending.edit_answer(interaction, message)
        elif not self._late:
            await self._acknowledge(UPDATE, message)
        if clicked.flags.ephemeral:
            return
        if self._late:
            await sending.edit(interaction.client, clicked.channel.id, clicked.id, message)
        self._note(card, laid, clicked.id, is_new=False)

    async def _ask(self, form: Form) -> None:
        if self._answered:  # a form can only be the first answer
            await self._send(notice(say("That was slow to open. Please try again.")), [])
        else:
            await _insist(partial(self._interaction.response.send_modal, modal_of(form, self.campaign)))

    async def _acknowledge(self, kind: int, message: Outgoing) -> int | None:
        """The message's id, if Discord gave it. An expired interaction leaves only the channel to answer in."""
        sent: int | None = None
        try:
            sent = await _insist(partial(sending.answer, self._interaction, kind, message))
        except discord.HTTPException as error:
            self._late = error.code == TOO_LATE
            if error.code not in (TOO_LATE, ALREADY_ANSWERED):  # the second: a retry of an answer that did arrive
                raise
        self._answered = not self._late
        return sent

    def _note(self, card: Card, laid: Laid, message: int | None, is_new: bool = True) -> None:
        channel = self._interaction.channel_id
        if self.campaign and channel and message and not card.private and (card.shows or not is_new):
            self._redrawing.note(self.campaign, channel, message, card.shows, laid.digest, is_new)

    def _pinged(self, card: Card) -> list[int]:
        return [account for account in card.named if account != self._interaction.user.id]

    async def _attempt(self, request: Awaitable[object]) -> bool:
        try:
            await request
        except FAILURES as error:
            if getattr(error, "code", None) == ALREADY_ANSWERED:
                return True
            level = logging.ERROR if getattr(error, "code", None) == MALFORMED else logging.WARNING
            log.log(level, "A reply failed: %s", cause_of(error))
            return False
        return True

    def _defer(self) -> None:
        self._deferral = asyncio.create_task(self._ask_for_time())

    async def _ask_for_time(self) -> None:
        """Privately, since nobody knows yet whether the answer is secret. A click needs a message only for progress."""
        thinking = self._clicked is None or (bool(self._progress) and not self._in_place)
        defer = partial(self._interaction.response.defer, ephemeral=thinking, thinking=thinking)
        self._answered = await self._attempt(_insist(defer))
        if self._answered and thinking:
            self._thinking, self._clicked = True, None
            self.progress(self._progress)

    async def _report(self, text: str) -> None:
        await self._attempt(sending.edit_answer(self._interaction, Outgoing(Laid(notice(text)).container)))


async def _insist(respond: Callable[[], Awaitable[T]]) -> T:
    """discord.py gives up on a dropped connection. A first answer is safe to repeat, as Discord accepts only one."""
    try:
        return await respond()
    except aiohttp.ClientConnectionError:
        return await respond()


def _has_files(card: Card | Form) -> TypeGuard[Card]:
    return isinstance(card, Card) and not WITH_FILES.isdisjoint(map(type, card.blocks))


def _bytes_in(cards: Sequence[Card | Form]) -> int:
    blocks = (block for card in cards if isinstance(card, Card) for block in card.blocks)
    return sum(len(block.data) for block in blocks if isinstance(block, Attachment))
