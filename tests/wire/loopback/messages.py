"""The messages and files that the bot has sent."""

import mimetypes
import re
from datetime import UTC, datetime
from typing import TYPE_CHECKING
from urllib.parse import quote

from .limits import ApiError, check_message, require
from .protocol import (
    COMPONENTS_V2,
    EPHEMERAL,
    LARGEST_FILE,
    LOADING,
    USE_EXTERNAL_APPS,
    Json,
    Request,
    Upload,
    snowflake,
    walk,
)
from .reply import Reply

if TYPE_CHECKING:
    from .server import Discord
    from .world import Channel


class Messages(dict[str, Json]):
    """By id."""

    def __init__(self, discord: "Discord") -> None:
        super().__init__()
        self._discord = discord
        self.files: dict[str, bytes] = {}

    def __missing__(self, key: str) -> Json:
        raise ApiError(404, 10008, "Unknown Message")

    def attach(self, file: Upload) -> Json:
        key = snowflake()
        self.files[key] = file.data
        url = f"{self._discord.url}/attachments/{key}/{quote(file.filename)}"
        return {
            "id": key,
            "filename": file.filename,
            "size": len(file.data),
            "url": url,
            "proxy_url": url,
            "content_type": mimetypes.guess_type(file.filename)[0],
        }

    def post(self, request: Request, channel_id: str) -> Json:
        return self._add(request, self._reachable(channel_id), {})

    def patch(self, request: Request, channel_id: str, key: str) -> Json:
        self._reachable(channel_id)
        return self.edit(request, self[key])

    def answer(self, request: Request, reply: Reply, loading: bool = False) -> Json:
        """A new message in answer to an interaction. Only these can be private."""
        interaction, bot_id = reply.interaction, self._discord.user["id"]
        origin = {key: interaction[key] for key in ("id", "type", "authorizing_integration_owners")}
        fields = {
            "type": 20,
            "webhook_id": bot_id,
            "application_id": bot_id,
            "interaction_metadata": origin | {"user": reply.user},
            "flags": EPHEMERAL if _must_be_private(reply) else (request.body.get("flags") or 0) & EPHEMERAL,
        }
        return self._add(request, self._discord.channels[interaction["channel_id"]], fields, reply, loading)

    def edit(self, request: Request, message: Json, reply: Reply | None = None, loading: bool = False) -> Json:
        """Changes `message` in place, so that every reply holding it sees the edit. A rejected edit changes nothing."""
        body, edited = request.body, dict(message)
        require(not body.get("embeds"), "the stand-in does not model embeds")
        if "content" in body:
            edited["content"] = body["content"] or ""
        if "components" in body:
            edited["components"] = body["components"] or []
        lasting = message["flags"] & (EPHEMERAL | COMPONENTS_V2)
        asked = (body.get("flags") or 0) & ~EPHEMERAL
        edited["flags"] = lasting | asked | (LOADING if loading else 0)
        kept_ids = [str(item["id"]) for item in body.get("attachments", message["attachments"]) or []]
        kept = [item for item in message["attachments"] if item["id"] in kept_ids]
        edited["attachments"] = kept + [self.attach(file) for file in request.files]
        check_message(edited)
        if any(len(file.data) > LARGEST_FILE for file in request.files):
            raise ApiError(413, 40005, "Request entity too large")
        if "content" in body or "components" in body:
            edited["mentions"] = _mentions(edited, body.get("allowed_mentions"))

        for number, item in enumerate(walk(edited["components"]), 1):
            item.setdefault("id", number)
        if message["id"] in self:
            edited["edited_timestamp"] = datetime.now(UTC).isoformat()
        message.update(edited)
        if reply and not loading:
            reply.files.update(request.files)
            reply.show(body, message)
        return message

    def _reachable(self, channel_id: str) -> "Channel":
        channel = self._discord.channels.get(channel_id)
        if channel is None:
            raise ApiError(404, 10003, "Unknown Channel")
        if not channel.has_bot:
            raise ApiError(403, 50001, "Missing Access")
        return channel

    def _add(
        self, request: Request, channel: "Channel", fields: Json, reply: Reply | None = None, loading: bool = False
    ) -> Json:
        blank = {
            "id": snowflake(),
            "type": 0,
            "channel_id": channel.id,
            "author": self._discord.user,
            "content": "",
            "embeds": [],
            "components": [],
            "attachments": [],
            "mentions": [],
            "mention_roles": [],
            "mention_everyone": False,
            "pinned": False,
            "tts": False,
            "timestamp": datetime.now(UTC).isoformat(),
            "edited_timestamp": None,
            "flags": 0,
        }
        message = self.edit(request, blank | fields, reply, loading)
        self[message["id"]] = message
        channel.messages.append(message)
        return message


def _mentions(message: Json, allowed: Json | None) -> list[Json]:
    """Built afresh at every edit, whatever the message had before."""
    texts = [message["content"], *(item.get("content", "") for item in walk(message["components"]))]
    named = dict.fromkeys(re.findall(r"<@(\d+)>", "\n".join(texts)))
    if allowed is not None and "users" not in allowed.get("parse", []):
        named = [id for id in named if id in map(str, allowed.get("users", []))]
    return [{"id": id, "username": id, "discriminator": "0", "avatar": None} for id in named]


def _must_be_private(reply: Reply) -> bool:
    member = reply.interaction.get("member")
    return member is not None and reply.user_install_only and not int(member["permissions"]) & USE_EXTERNAL_APPS
