"""A stand-in for Discord on 127.0.0.1, for testing and timing a bot over the real wire protocol."""

from .buckets import Limit
from .client import Refused
from .measure import Report, load
from .member import Member
from .process import Bot, launch, spawn
from .protocol import Upload
from .reply import NoReply, Reply
from .server import Discord
from .world import Channel, Guild

__all__ = [
    "Bot",
    "Channel",
    "Discord",
    "Guild",
    "Limit",
    "Member",
    "NoReply",
    "Refused",
    "Reply",
    "Report",
    "Upload",
    "launch",
    "load",
    "spawn",
]
