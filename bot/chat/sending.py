"""The requests that carry a card to Discord, as JSON.

discord.py still signs, paces and retries them. Its usual methods would also build a view for each card and a message
from each answer, which costs as much as the roll itself.
"""

from collections.abc import Sequence
from io import BytesIO
from typing import Any, NamedTuple

import discord
from discord.http import MultipartParameters
from discord.webhook.async_ import async_context
from pydantic_core import to_json

from bot.chat.card import Attachment
from bot.chat.layout import Json

NEW_MESSAGE, UPDATE = 4, 7  # kinds of first answer
LAID_OUT, PRIVATE = 1 << 15, 1 << 6
MOST_MENTIONS = 100


class Outgoing(NamedTuple):
    container: Json
    named: Sequence[int] = ()  # the only accounts that it may mention
    files: Sequence[Attachment] | None = None  # None leaves an edited message the files that it has
    private: bool = False  # for a new message. An edit can't change that

    def as_json(self) -> Json:
        message: Json = {
            "components": [self.container],
            "flags": LAID_OUT | PRIVATE if self.private else LAID_OUT,
            "allowed_mentions": {"parse": [], "users": self.named[:MOST_MENTIONS]} if self.named else {"parse": []},
        }
        if self.files is not None:
            message["attachments"] = [{"id": id, "filename": file.name} for id, file in enumerate(self.files)]
        return message


async def answer(interaction: discord.Interaction[Any], kind: int, message: Outgoing) -> int | None:
    """The message's id, if Discord gives it."""
    params = _request({"type": kind, "data": message.as_json()}, message.files)
    answered = await async_context.get().create_interaction_response(
        interaction.id, interaction.token, **_way(interaction), params=params
    )
    return int(answered["interaction"].get("response_message_id") or 0) or None


async def edit_answer(interaction: discord.Interaction[Any], message: Outgoing) -> None:
    await async_context.get().edit_original_interaction_response(
        interaction.application_id, interaction.token, **_way(interaction), **_whole(message)._asdict()
    )


async def follow_up(interaction: discord.Interaction[Any], message: Outgoing) -> int:
    sent: Any = await async_context.get().execute_webhook(
        interaction.application_id,
        interaction.token,
        **_way(interaction),
        **_whole(message)._asdict(),
        wait=True,
        with_components=True,
    )
    return int(sent["id"])


async def post(client: discord.Client, channel: int, message: Outgoing) -> int:
    return int((await client.http.send_message(channel, params=_whole(message)))["id"])


async def edit(client: discord.Client, channel: int, id: int, message: Outgoing) -> None:
    await client.http.edit_message(channel, id, params=_whole(message))


def _way(interaction: discord.Interaction[Any]) -> dict[str, Any]:
    http = interaction.client.http
    return {"session": interaction._session, "proxy": http.proxy, "proxy_auth": http.proxy_auth}


def _whole(message: Outgoing) -> MultipartParameters:
    return _request(message.as_json(), message.files)


def _request(body: Json, attachments: Sequence[Attachment] | None) -> MultipartParameters:
    if not attachments:
        return MultipartParameters(body, None, None)
    files = [discord.File(BytesIO(each.data), each.name) for each in attachments]
    parts: list[Json] = [{"name": "payload_json", "value": to_json(body).decode()}]
    parts += (
        {
            "name": f"files[{id}]",
            "value": file.fp,
            "filename": file.filename,
            "content_type": "application/octet-stream",
        }
        for id, file in enumerate(files)
    )
    return MultipartParameters(None, parts, files)
