"""The gateway WebSocket: sessions, shards, replay and compression."""

import asyncio
import json
import zlib
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from aiohttp import web

from .protocol import Json, snowflake

if TYPE_CHECKING:
    from .server import Discord

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
AUTHENTICATION_FAILED = 4004

Outbox = asyncio.Queue[str]


def encode(op: int, data: Any = None, event: str | None = None, sequence: int | None = None) -> str:
    return json.dumps({"t": event, "s": sequence, "op": op, "d": data}, separators=(",", ":"))


@dataclass
class Session:
    shard: int
    shard_count: int
    intents: int
    outbox: Outbox
    sequence: int = 0
    backlog: deque[tuple[int, str]] = field(default_factory=lambda: deque(maxlen=10_000))

    def owns(self, guild_id: str | None) -> bool:
        """Events from outside any guild go to shard 0."""
        return (int(guild_id or 0) >> 22) % self.shard_count == self.shard

    def dispatch(self, event: str, data: Json) -> None:
        self.sequence += 1
        frame = encode(DISPATCH, data, event, self.sequence)
        self.backlog.append((self.sequence, frame))
        self.outbox.put_nowait(frame)

    def can_replay_after(self, sequence: int) -> bool:
        oldest, _ = self.backlog[0]
        return oldest - 1 <= sequence <= self.sequence


class Gateway:
    def __init__(self, discord: "Discord") -> None:
        self._discord = discord
        self._sockets: set[web.WebSocketResponse] = set()
        self.sessions: dict[str, Session] = {}
        self.resumes = 0

    @property
    def ready(self) -> bool:
        """Whether every shard has identified."""
        return any(len(self.sessions) >= session.shard_count for session in self.sessions.values())

    def dispatch(self, event: str, guild_id: str | None, data: Json) -> None:
        for session in self.sessions.values():
            if session.owns(guild_id):
                session.dispatch(event, data)

    async def disconnect(self, code: int = 4000) -> None:
        """Close every connection. Events sent from now on are replayed when the bot resumes."""
        await asyncio.gather(*(socket.close(code=code) for socket in self._sockets))

    async def forget(self) -> None:
        """Close every connection for good. The bot must identify again, and never hears what it missed."""
        self.sessions.clear()
        await self.disconnect()

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False, timeout=1)
        try:
            await socket.prepare(request)
        except ConnectionResetError:  # the bot was stopped as it connected
            return web.Response()
        self._sockets.add(socket)
        outbox = Outbox()
        outbox.put_nowait(encode(HELLO, {"heartbeat_interval": 41250}))
        writer = asyncio.create_task(_write(socket, outbox, request.query.get("compress") == "zlib-stream"))
        try:
            async for frame in socket:
                packet = json.loads(frame.data)
                op, data = packet["op"], packet.get("d")
                if op in (IDENTIFY, RESUME) and data["token"].removeprefix("Bot ") != self._discord.token:
                    await socket.close(code=AUTHENTICATION_FAILED)
                elif op == IDENTIFY:
                    self._identify(data, outbox)
                elif op == RESUME:
                    self._resume(data, outbox)
                elif op == HEARTBEAT:
                    outbox.put_nowait(encode(HEARTBEAT_ACK))
        finally:
            writer.cancel()
            self._sockets.discard(socket)
        return socket

    def _identify(self, data: Json, outbox: Outbox) -> None:
        shard, shard_count = data.get("shard") or (0, 1)
        session_id, session = snowflake(), Session(shard, shard_count, data["intents"], outbox)
        self.sessions = {key: other for key, other in self.sessions.items() if other.shard != shard}
        self.sessions[session_id] = session
        guilds = [guild for guild in self._discord.guilds.values() if guild.has_bot and session.owns(guild.id)]
        ready = {
            "v": 10,
            "user": self._discord.user,
            "application": self._discord.application,
            "session_id": session_id,
            "shard": [shard, shard_count],
            "resume_gateway_url": self._discord.gateway_url,
            "guilds": [{"id": guild.id, "unavailable": True} for guild in guilds],
        }
        session.dispatch("READY", ready)
        for guild in guilds:
            if guild.available:
                session.dispatch("GUILD_CREATE", guild.json())
            else:
                session.dispatch("GUILD_DELETE", {"id": guild.id, "unavailable": True})

    def _resume(self, data: Json, outbox: Outbox) -> None:
        session = self.sessions.get(data["session_id"])
        if session is None or not session.can_replay_after(data["seq"]):
            outbox.put_nowait(encode(INVALID_SESSION, False))
            return
        self.resumes += 1
        session.outbox = outbox
        for sequence, frame in session.backlog:
            if sequence > data["seq"]:
                outbox.put_nowait(frame)
        session.dispatch("RESUMED", {})


async def _write(socket: web.WebSocketResponse, outbox: Outbox, compress: bool) -> None:
    stream = zlib.compressobj(1)
    with suppress(ConnectionError):
        while True:
            frame = await outbox.get()
            if compress:
                await socket.send_bytes(stream.compress(frame.encode()) + stream.flush(zlib.Z_SYNC_FLUSH))
            else:
                await socket.send_str(frame)
