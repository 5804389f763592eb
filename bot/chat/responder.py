"""The one owner of an interaction's acknowledgement. It decides where each card goes."""

import asyncio
import logging
import math
import time
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from datetime import timedelta
from functools import partial
from typing import Any

import aiohttp
import discord

from bot.chat.card import Attachment, Card, Form, Picture, Place, Reply, notice
from bot.chat.layout import files_of, modal_of, view_of
from core.basics.words import Mention

log = logging.getLogger(__name__)

DEFER_AFTER = 1.5  # seconds, of the 3 that Discord allows
QUICK_UPLOAD = 64_000  # bytes that a slow line sends in the time that is left
PROGRESS_EVERY = 2  # seconds
RECENT = timedelta(minutes=5)
ALREADY_ANSWERED, TOO_LATE, EXPIRED, MALFORMED = 40060, 10062, 50027, 50035
FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)

# Without it, a player whose result was blocked would roll again.
UNSHOWN = notice("Discord couldn't show that. If it was a move in a campaign, it has been made: see `/history`.")

# Where each campaign's challenge card was last seen. Forgetting one only delays its tracks until the next pick.
Boards = OrderedDict[int, tuple[int, int]]
MOST_BOARDS = 10_000

Respond = Callable[[], Awaitable[Any]]


class Responder:
    def __init__(self, interaction: discord.Interaction[Any], boards: Boards) -> None:
        self._interaction, self._boards = interaction, boards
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
            cards, files = [UNSHOWN], [[]]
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
                await self._attempt(self._send(UNSHOWN, []))
            if card.repair and (clicked := self._interaction.message) and not clicked.flags.ephemeral:
                await self._amend(clicked.channel.id, clicked.id, card.repair)
            if card.place is Place.BOARD and card.board in self._boards:
                await self._amend(*self._boards[card.board], card)

    async def _show(self, card: Card, files: list[discord.File]) -> bool:
        for in_place, placed in self._placed(card):
            edited = in_place and await self._attempt(self._edit(placed))
            if placed is card:  # as a new message, too, if the one to edit has gone
                return edited or await self._attempt(self._send(card, files))
        return True

    def _placed(self, card: Card) -> list[tuple[bool, Card]]:
        """Edits notify nobody, so news for someone else, or on a card that has scrolled away, is a new message."""
        clicked = self._clicked
        if card.place is Place.BOARD:
            return []
        if clicked is None or card.place is Place.NEW or (card.private and not clicked.flags.ephemeral):
            return [(False, card)]
        if card.place is Place.REFRESH or card.private:
            return [(True, card)]
        if clicked.flags.ephemeral:
            return [(False, card)]
        if self._pinged(card) or self._interaction.created_at - clicked.created_at > RECENT:
            return [(True, card.brief()), (False, card)]
        return [(True, card)]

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
        interaction = self._interaction
        message: dict[str, Any] = {
            "view": view_of(card, self.campaign),
            "allowed_mentions": _mentions(self._pinged(card)),
        }
        if self._thinking:  # the deferral was private, and that can't be changed
            self._thinking = False
            if card.private:
                await interaction.edit_original_response(**message, attachments=files)
                return
            await self._attempt(interaction.edit_original_response(view=view_of(notice("Done. See below."))))
        if files:
            message["files"] = files
        if not (self._answered or self._late):
            respond = partial(interaction.response.send_message, **message, ephemeral=card.private)
            if await self._acknowledge(respond, card, files):
                return
            _rewind(files)
        if not self._late:
            self._remember(card, (await interaction.followup.send(**message, ephemeral=card.private, wait=True)).id)
        elif not card.private and interaction.channel_id:
            await interaction.client.get_partial_messageable(interaction.channel_id).send(**message)

    async def _edit(self, card: Card) -> None:
        interaction, edit = self._interaction, self._edit_to(card)
        if self._answered:
            self._remember(card, (await interaction.edit_original_response(**edit)).id)
            return
        if not self._late:
            await self._acknowledge(partial(interaction.response.edit_message, **edit), card)
        if self._late and (clicked := interaction.message) and not clicked.flags.ephemeral:
            await self._amend(clicked.channel.id, clicked.id, card)

    async def _ask(self, form: Form) -> None:
        if self._answered:  # a form can only be the first answer
            await self._send(notice("That was slow to open. Please try again."), [])
        else:
            await _insist(partial(self._interaction.response.send_modal, modal_of(form, self.campaign)))

    async def _acknowledge(self, respond: Respond, card: Card, files: Sequence[discord.File] = ()) -> bool:
        """False if the interaction has expired, which leaves only the channel to answer in."""
        try:
            self._remember(card, (await _insist(respond, files)).message_id)
        except discord.HTTPException as error:
            self._late = error.code == TOO_LATE
            if error.code not in (TOO_LATE, ALREADY_ANSWERED):  # the second: a retry of an answer that did arrive
                raise
        self._answered = not self._late
        return self._answered

    async def _amend(self, channel: int, message: int, card: Card) -> None:
        """A courtesy. The message may be gone, or the bot not allowed in the channel."""
        with suppress(*FAILURES):
            target = self._interaction.client.get_partial_messageable(channel).get_partial_message(message)
            await target.edit(**self._edit_to(card, message))

    def _edit_to(self, card: Card, message: int | None = None) -> dict[str, Any]:
        """At each edit Discord mentions only those who are both named and allowed. It notifies none of them."""
        clicked = self._interaction.message
        kept = {user.id for user in clicked.mentions} if clicked and message in (None, clicked.id) else set()
        return {"view": view_of(card, self.campaign), "allowed_mentions": _mentions(sorted(kept)[:100])}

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

    def _pinged(self, card: Card) -> list[int]:
        accounts = dict.fromkeys(each.account if isinstance(each, Mention) else each for each in card.ping)
        return [] if card.private else [each for each in accounts if each and each != self._interaction.user.id][:100]

    def _defer(self) -> None:
        self._deferral = asyncio.create_task(self._ask_for_time())

    async def _ask_for_time(self) -> None:
        """Privately, since nobody knows yet whether the answer is secret. A click needs a message only for progress."""
        thinking = self._clicked is None or bool(self._progress)
        defer = partial(self._interaction.response.defer, ephemeral=thinking, thinking=thinking)
        self._answered = await self._attempt(_insist(defer))
        if self._answered and thinking:
            self._thinking, self._clicked = True, None
            self.progress(self._progress)

    async def _report(self, text: str) -> None:
        await self._attempt(self._interaction.edit_original_response(view=view_of(notice(text))))

    def _remember(self, card: Card, message: int | None) -> None:
        if card.board and message and self._interaction.channel_id:
            self._boards[card.board] = (self._interaction.channel_id, message)
            self._boards.move_to_end(card.board)
            if len(self._boards) > MOST_BOARDS:
                self._boards.popitem(last=False)


def cause_of(error: BaseException) -> str:
    """Safe to log. A connection error's text may hold the address, and so an interaction's token."""
    return str(error) if isinstance(error, discord.HTTPException) else type(error).__name__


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
    if isinstance(card, Card) and any(isinstance(block, Picture | Attachment) for block in card.blocks):
        return await asyncio.to_thread(files_of, card)
    return []


def _bytes_in(cards: Sequence[Card | Form]) -> int:
    blocks = (block for card in cards if isinstance(card, Card) for block in card.blocks)
    return sum(len(block.data) for block in blocks if isinstance(block, Attachment))


def _mentions(accounts: Sequence[int]) -> discord.AllowedMentions:
    return discord.AllowedMentions(
        users=[discord.Object(account) for account in accounts] or False, everyone=False, roles=False
    )
