"""Interactions on their way to the bot, and its callbacks and follow-ups on the way back."""

import asyncio
import time
from contextlib import suppress
from typing import TYPE_CHECKING

from .limits import ApiError, check_choices, check_modal, require
from .protocol import EPHEMERAL, LOADING, Callback, Interaction, Json, Request
from .reply import NoReply, Reply

if TYPE_CHECKING:
    from .server import Discord

ACK_DEADLINE = 3.0
USER_INSTALL_FOLLOW_UPS = 5
NEW_MESSAGE = (Callback.MESSAGE, Callback.DEFERRED_MESSAGE)
SAME_MESSAGE = (Callback.UPDATE, Callback.DEFERRED_UPDATE)
ALLOWED_CALLBACKS = {
    Interaction.COMMAND: (*NEW_MESSAGE, Callback.MODAL),
    Interaction.COMPONENT: (*NEW_MESSAGE, *SAME_MESSAGE, Callback.MODAL),
    Interaction.AUTOCOMPLETE: (Callback.CHOICES,),
    Interaction.MODAL_SUBMIT: (*NEW_MESSAGE, *SAME_MESSAGE),
}


class Interactions:
    def __init__(self, discord: "Discord") -> None:
        self._discord, self._messages = discord, discord.messages
        self.replies: dict[str, Reply] = {}  # by token

    async def send(self, interaction: Json) -> Reply:
        """Deliver an interaction and wait for the first thing its user would see."""
        reply = Reply(interaction)
        self.replies[interaction["token"]] = reply
        for _ in range(self._discord.copies):
            self._discord.deliver(reply)
        owes_content = True
        with suppress(TimeoutError):
            async with asyncio.timeout(ACK_DEADLINE):
                await reply.acknowledged.wait()
            owes_content = reply.callback_type != Callback.DEFERRED_UPDATE
            async with asyncio.timeout(self._discord.timeout if owes_content else 1):
                await reply.answered.wait()
        if owes_content and not reply.answered.is_set():
            raise NoReply(f"callback type {reply.callback_type}, error codes {reply.errors}", reply)
        return reply

    def callback(self, request: Request, token: str) -> Json | None:
        reply = self.replies.get(token)
        if reply and reply.callback_type:
            raise ApiError(400, 40060, "Interaction has already been acknowledged.")
        if reply is None or (latency := time.perf_counter() - reply.sent_at) > ACK_DEADLINE:
            raise ApiError(404, 10062, "Unknown interaction")
        kind = request.body.get("type")
        require(kind in ALLOWED_CALLBACKS[reply.interaction["type"]], "wrong callback type")
        require(kind not in SAME_MESSAGE or "message" in reply.interaction, "no message to update")
        self._apply(kind, request._replace(body=request.body.get("data") or {}), reply)
        reply.callback_type, reply.ack_latency = kind, latency
        reply.acknowledged.set()
        return _receipt(reply) if request.query.get("with_response", "").lower() in ("true", "1") else None

    def follow_up(self, request: Request, token: str) -> Json:
        reply = self._acknowledged(token)
        if reply.original and reply.original["flags"] & LOADING:  # takes the place, and privacy, of "thinking..."
            return self._messages.edit(request, reply.original, reply)
        if reply.user_install_only and reply.follow_ups == USER_INSTALL_FOLLOW_UPS:
            raise ApiError(400, 40094, "This interaction has hit the maximum number of follow up messages")
        message = self._messages.answer(request, reply)
        reply.follow_ups += 1
        return message

    def message(self, request: Request, token: str, key: str) -> Json | None:
        reply = self._acknowledged(token)
        message = self._messages[reply.original["id"] if key == "@original" and reply.original else key]
        if request.method == "DELETE":
            return self._messages.delete(message)
        return self._messages.edit(request, message, reply) if request.method == "PATCH" else message

    def _apply(self, kind: int, request: Request, reply: Reply) -> None:
        if kind in NEW_MESSAGE:
            reply.original = self._messages.answer(request, reply, loading=kind == Callback.DEFERRED_MESSAGE)
        elif kind == Callback.UPDATE:
            reply.original = self._messages.edit(request, self._messages[reply.interaction["message"]["id"]], reply)
        elif kind == Callback.DEFERRED_UPDATE:
            reply.original = reply.interaction["message"]
        elif kind == Callback.MODAL:
            check_modal(request.body)
            reply.show(request.body)
        else:
            check_choices(request.body)
            reply.show(request.body)

    def _acknowledged(self, token: str) -> Reply:
        reply = self.replies.get(token)
        if reply is None or not reply.callback_type:
            raise ApiError(404, 10015, "Unknown Webhook")
        if time.perf_counter() - reply.sent_at > self._discord.token_life:
            raise ApiError(401, 50027, "Invalid Webhook Token")
        return reply


def _receipt(reply: Reply) -> Json:
    """What a callback made `with_response` gets back."""
    summary = {"id": reply.interaction["id"], "type": reply.interaction["type"]}
    resource: Json = {"type": reply.callback_type}
    if reply.original:
        summary["response_message_id"] = reply.original["id"]
        summary["response_message_loading"] = reply.callback_type == Callback.DEFERRED_MESSAGE
        summary["response_message_ephemeral"] = bool(reply.original["flags"] & EPHEMERAL)
    if reply.callback_type in (Callback.MESSAGE, Callback.UPDATE):
        resource["message"] = reply.original
    return {"interaction": summary, "resource": resource}
