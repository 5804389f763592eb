"""Discord's numbers and shapes, by name."""

import itertools
import time
from collections.abc import Iterator
from enum import IntEnum
from typing import Any, NamedTuple

Json = dict[str, Any]

EPHEMERAL, LOADING, COMPONENTS_V2 = 1 << 6, 1 << 7, 1 << 15

ADMINISTRATOR, USE_EXTERNAL_APPS = 1 << 3, 1 << 50
VIEW_CHANNEL, SEND_MESSAGES, ATTACH_FILES, READ_MESSAGE_HISTORY = 1 << 10, 1 << 11, 1 << 15, 1 << 16
MANAGE_THREADS, SEND_MESSAGES_IN_THREADS = 1 << 34, 1 << 38
ALL_PERMISSIONS = (1 << 53) - 1
EVERYONE = 0x40_8005_CC40 | USE_EXTERNAL_APPS  # view, send, embed, attach, use commands

GUILD_INSTALL, USER_INSTALL = 0, 1
IN_GUILD, IN_BOT_DM, IN_OTHER_DM = 0, 1, 2

LARGEST_FILE = 10 << 20
LONG_AGO = "2024-01-01T00:00:00+00:00"
EPOCH_MS = 1_420_070_400_000


class Interaction(IntEnum):
    COMMAND = 2
    COMPONENT = 3
    AUTOCOMPLETE = 4
    MODAL_SUBMIT = 5


class Callback(IntEnum):
    MESSAGE = 4
    DEFERRED_MESSAGE = 5
    DEFERRED_UPDATE = 6
    UPDATE = 7
    CHOICES = 8
    MODAL = 9


class Component(IntEnum):
    ROW = 1
    BUTTON = 2
    STRING_SELECT = 3
    TEXT_INPUT = 4
    USER_SELECT = 5
    CHANNEL_SELECT = 8
    TEXT_DISPLAY = 10
    LABEL = 18
    RADIO_GROUP = 21
    CHECKBOX_GROUP = 22
    CHECKBOX = 23


class ChannelType(IntEnum):
    TEXT = 0
    DM = 1
    THREAD = 11
    FORUM = 15


class Upload(NamedTuple):
    filename: str
    data: bytes


class Request(NamedTuple):
    method: str
    body: Any
    files: list[Upload]
    query: Json


_ticks = itertools.count()


def snowflake() -> str:
    milliseconds = int(time.time() * 1000) - EPOCH_MS
    return str(milliseconds << 22 | next(_ticks) % (1 << 22))


def walk(components: list[Json] | None) -> Iterator[Json]:
    """Every component of a tree, in reading order."""
    for item in components or []:
        yield item
        yield from walk(item.get("components"))
        yield from walk([item[key] for key in ("accessory", "component") if item.get(key)])


def label(item: Json) -> str:
    """What a user would call a component."""
    emoji = item.get("emoji") or {}
    return str(item.get("label") or item.get("placeholder") or emoji.get("name") or "")
