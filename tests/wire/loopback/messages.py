"""The messages and files that the bot has sent."""

import mimetypes
import re
from datetime import UTC, datetime
from typing import TYPE_CHECKING
from urllib.parse import quote

from .limits import ApiError, check_message, require
from .protocol import (
    ATTACH_FILES,
    COMPONENTS_V2,
    EPHEMERAL,
    LARGEST_FILE,
    LOADING,
    MANAGE_THREADS,
    READ_MESSAGE_HISTORY,
    SEND_MESSAGES,
    SEND_MESSAGES_IN_THREADS,
    USE_EXTERNAL_APPS,
    VIEW_CHANNEL,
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
        channel = self._reachable(request, channel_id)
        _need(channel, SEND_MESSAGES_IN_THREADS if channel.parent else SEND_MESSAGES)
        if channel.locked and not channel.bot_permissions & MANAGE_THREADS:
            raise ApiError(403, 160005, "Thread is locked")
        nonce = request.body.get("nonce")
        for earlier in channel.messages if nonce and request.body.get("enforce_nonce") else ():
            if earlier.get("nonce") == nonce:
                return earlier
        message = self._add(request, channel, {"nonce": nonce} if nonce else {})
        if channel.archived:
            channel.unarchive()
        return message

    def serve(self, request: Request, channel_id: str, key: str) -> Json | None:
        """The channel's endpoint reaches any public message of the bot's for good, and never a private one."""
        channel, message = self._reachable(request, channel_id), self[key]
        if message["channel_id"] != channel.id or message["flags"] & EPHEMERAL:
            raise ApiError(404, 10008, "Unknown Message")
        if request.method == "DELETE":
            return self.delete(message)
        if request.method == "PATCH":
            return self.edit(request, message)
        _need(channel, READ_MESSAGE_HISTORY)
        return message

    def delete(self, message: Json) -> None:
        """With only the guilds intent, the bot is not told."""
        del self[message["id"]]
        if channel := self._discord.channels.get(message["channel_id"]):
            channel.messages.remove(message)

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
        return self._add(request, self._channel(interaction["channel_id"]), fields, reply, loading)

    def edit(self, request: Request, message: Json, reply: Reply | None = None, loading: bool = False) -> Json:
        """Changes `message` in place, so that every reply holding it sees the edit. A rejected edit changes nothing."""
        body, edited = request.body, dict(message)
        if message["id"] in self and self._channel(message["channel_id"]).archived:
            raise ApiError(400, 50083, "Thread is archived")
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

    def _channel(self, channel_id: str) -> "Channel":
        channel = self._discord.channels.get(channel_id)
        if channel is None:
            raise ApiError(404, 10003, "Unknown Channel")
        return channel

    def _reachable(self, request: Request, channel_id: str) -> "Channel":
        """Permissions bind only the channel's endpoints. An interaction's token works without them."""
        channel = self._channel(channel_id)
        if not channel.has_bot or not channel.bot_permissions & VIEW_CHANNEL:
            raise ApiError(403, 50001, "Missing Access")
        if request.files:
            _need(channel, ATTACH_FILES)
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


def _need(channel: "Channel", permission: int) -> None:
    if not channel.bot_permissions & permission:
        raise ApiError(403, 50013, "Missing Permissions")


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
