"""The one owner of an interaction's acknowledgement. It decides where each card goes."""

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from datetime import timedelta
from functools import partial
from typing import Any

import aiohttp
import discord

from bot.chat.card import Attachment, Card, Form, Picture, Place, Reply, Thumbnail, notice
from bot.chat.failures import ALREADY_ANSWERED, EXPIRED, FAILURES, MALFORMED, TOO_LATE, cause_of
from bot.chat.layout import Laid, files_of, mentions, modal_of
from bot.chat.redrawing import Redrawing
from bot.chat.words import markdown, say
from core.basics.words import msg

log = logging.getLogger(__name__)

DEFER_AFTER = 1.5  # seconds, of the 3 that Discord allows
QUICK_UPLOAD = 64_000  # bytes that a slow line sends in the time that is left
PROGRESS_EVERY = 2  # seconds
RECENT = timedelta(minutes=5)

# Without it, a player whose result was blocked would roll again.
UNSHOWN = msg("Discord couldn't show that. If it was a move in a campaign, it has been made: see `/history`.")


Respond = Callable[[], Awaitable[Any]]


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
            files = [await _files(card) for card in cards]
        except Exception:
            log.exception("A picture could not be drawn")
            cards, files = [notice(markdown(UNSHOWN))], [[]]
        self._timer.cancel()
        if not (self._deferral or self._answered or self._late) and _bytes_in(cards) > QUICK_UPLOAD:
            self._defer()
        self._next_report = math.inf
        for under_way in (self._deferral, self._reporting):  # or it could land on top of the answer
            if under_way:
                await under_way
        for card, attached in zip(cards, files, strict=True):
            if isinstance(card, Form):
                await self._attempt(self._ask(card))
                continue
            if not await self._show(card, attached):
                await self._attempt(self._send(notice(markdown(UNSHOWN)), []))

    async def _show(self, card: Card, files: list[discord.File]) -> bool:
        """As a new message, too, if the one to edit has gone."""
        edited = self._takes_its_place(card) and await self._attempt(self._edit(card))
        return edited or await self._attempt(self._send(card, files))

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

    async def _send(self, card: Card, files: list[discord.File]) -> None:
        try:
            await self._post(card, files)
        except discord.HTTPException as error:
            if error.code != EXPIRED:
                raise
            self._late = True
            _rewind(files)
            await self._post(card, files)

    async def _post(self, card: Card, files: list[discord.File]) -> None:
        interaction, laid = self._interaction, Laid(card, self.campaign)
        message: dict[str, Any] = {"view": laid, "allowed_mentions": mentions(self._pinged(card))}
        if self._thinking:  # the deferral was private, and that can't be changed
            self._thinking = False
            if card.private:
                await interaction.edit_original_response(**message, attachments=files)
                return
            await self._attempt(interaction.edit_original_response(view=Laid(notice(say("Done. See below.")))))
        if files:
            message["files"] = files
        if not (self._answered or self._late):
            respond = partial(interaction.response.send_message, **message, ephemeral=card.private)
            self._note(card, laid, await self._acknowledge(respond, files))
            if self._answered:
                return
            _rewind(files)
        if not self._late:
            self._note(card, laid, (await interaction.followup.send(**message, ephemeral=card.private, wait=True)).id)
        elif not card.private and interaction.channel_id:
            sent = await interaction.client.get_partial_messageable(interaction.channel_id).send(**message)
            self._note(card, laid, sent.id)

    async def _edit(self, card: Card) -> None:
        """At each edit Discord mentions only those who are both named and allowed. It notifies none of them."""
        interaction, clicked, laid = self._interaction, self._clicked, Laid(card, self.campaign)
        if clicked is None:
            return
        edit: dict[str, Any] = {
            "view": laid,
            "allowed_mentions": mentions(sorted({user.id for user in clicked.mentions})),
        }
        if self._answered:
            await interaction.edit_original_response(**edit, **laid.uploads())
        elif not self._late:
            await self._acknowledge(lambda: interaction.response.edit_message(**edit, **laid.uploads()))
        if clicked.flags.ephemeral:
            return
        if self._late:
            await (
                interaction.client.get_partial_messageable(clicked.channel.id)
                .get_partial_message(clicked.id)
                .edit(**edit, **laid.uploads())
            )
        self._note(card, laid, clicked.id, is_new=False)

    async def _ask(self, form: Form) -> None:
        if self._answered:  # a form can only be the first answer
            await self._send(notice(say("That was slow to open. Please try again.")), [])
        else:
            await _insist(partial(self._interaction.response.send_modal, modal_of(form, self.campaign)))

    async def _acknowledge(self, respond: Respond, files: Sequence[discord.File] = ()) -> int | None:
        """The message's id, if Discord gave it. An expired interaction leaves only the channel to answer in."""
        message: int | None = None
        try:
            message = (await _insist(respond, files)).message_id
        except discord.HTTPException as error:
            self._late = error.code == TOO_LATE
            if error.code not in (TOO_LATE, ALREADY_ANSWERED):  # the second: a retry of an answer that did arrive
                raise
        self._answered = not self._late
        return message

    def _note(self, card: Card, laid: Laid, message: int | None, is_new: bool = True) -> None:
        channel = self._interaction.channel_id
        if self.campaign and channel and message and not card.private and (card.shows or not is_new):
            self._redrawing.note(self.campaign, channel, message, card.shows, laid.digest, is_new)

    def _pinged(self, card: Card) -> list[int]:
        return [account for account in card.named if account != self._interaction.user.id]

    async def _attempt(self, sending: Any) -> bool:
        try:
            await sending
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
        await self._attempt(self._interaction.edit_original_response(view=Laid(notice(text))))


async def _insist(respond: Respond, files: Sequence[discord.File] = ()) -> Any:
    """discord.py gives up on a dropped connection. A first answer is safe to repeat, as Discord accepts only one."""
    with suppress(aiohttp.ClientConnectionError):
        return await respond()
    _rewind(files)
    return await respond()


def _rewind(files: Sequence[discord.File]) -> None:
    for file in files:
        file.reset()


async def _files(card: Card | Form) -> list[discord.File]:
    if isinstance(card, Card) and any(isinstance(block, Picture | Attachment | Thumbnail) for block in card.blocks):
        return await asyncio.to_thread(files_of, card)
    return []


def _bytes_in(cards: Sequence[Card | Form]) -> int:
    blocks = (block for card in cards if isinstance(card, Card) for block in card.blocks)
    return sum(len(block.data) for block in blocks if isinstance(block, Attachment))
