"""One interaction and everything the bot answered to it."""

import asyncio
import re
import time
from dataclasses import dataclass, field

from .protocol import EPHEMERAL, GUILD_INSTALL, Callback, Component, Json, label, walk

PROGRESS = re.compile(r".{1,150}…")


class NoReply(Exception):
    """The user saw "The application did not respond". `args[1]` is the unanswered Reply."""


@dataclass(eq=False)
class Reply:
    """A live view: later edits and follow-ups show up in it. Latencies are in seconds."""

    interaction: Json = field(repr=False)
    original: Json | None = field(default=None, repr=False)
    messages: list[Json] = field(default_factory=list)
    payload: Json = field(default_factory=dict)  # the last message, modal or choices body, as the bot sent it
    shown: list[str] = field(default_factory=list, repr=False)  # its text after each change
    files: dict[str, bytes] = field(default_factory=dict, repr=False)
    errors: list[int] = field(default_factory=list)  # codes of the rejections the bot was given
    callback_type: int | None = None
    follow_ups: int = 0
    sent_at: float = field(default_factory=time.perf_counter)
    ack_latency: float | None = None
    final_latency: float | None = None
    acknowledged: asyncio.Event = field(default_factory=asyncio.Event, repr=False)
    answered: asyncio.Event = field(default_factory=asyncio.Event, repr=False)

    @classmethod
    def of(cls, message: Json) -> "Reply":
        """Any public message, such as one that the bot posted unasked, to read or to click."""
        return cls({"channel_id": message["channel_id"], "user": None}, message, [message])

    def show(self, payload: Json, message: Json | None = None) -> None:
        if message is not None and message not in self.messages:
            self.messages.append(message)
        self.payload = payload
        self.shown.append(self.text)
        if self.callback_type == Callback.DEFERRED_MESSAGE and PROGRESS.fullmatch(self.text):
            return
        self.final_latency = time.perf_counter() - self.sent_at
        self.answered.set()

    @property
    def user(self) -> Json:
        """Who sent the interaction. Outside a guild there is no member around the user."""
        return self.interaction.get("member", self.interaction)["user"]

    @property
    def user_install_only(self) -> bool:
        return str(GUILD_INSTALL) not in self.interaction["authorizing_integration_owners"]

    @property
    def text(self) -> str:
        parts = []
        for message in self.messages:
            parts.append(message["content"])
            parts += [item["content"] for item in walk(message["components"]) if item["type"] == Component.TEXT_DISPLAY]
        return "\n".join(part for part in parts if part)

    @property
    def ephemeral(self) -> bool:
        """Whether every message of the reply is private."""
        return bool(self.messages) and all(message["flags"] & EPHEMERAL for message in self.messages)

    @property
    def buttons(self) -> list[str]:
        items = [item for message in self.messages for item in walk(message["components"])]
        return [label(item) for item in items if item["type"] == Component.BUTTON]

    @property
    def choices(self) -> list[Json]:
        return list(self.payload.get("choices") or [])

    @property
    def allowed_mentions(self) -> Json | None:
        return self.payload.get("allowed_mentions")
