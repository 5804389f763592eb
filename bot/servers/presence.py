"""Which servers the bot is in, as the gateway tells it."""

from collections.abc import Callable
from typing import Any

import discord


class Presence:
    """discord.py's own list won't do: it keeps a server that the bot was removed from between two sessions."""

    def __init__(self, client: discord.Client, on_change: Callable[[], None]) -> None:
        self._on_change = on_change
        self._servers: set[int] = set()
        self._heard: set[int] = set()  # shards
        self._shard_count = 1
        _overhear(client, "READY", self._ready)
        _overhear(client, "GUILD_CREATE", self._created)
        _overhear(client, "GUILD_DELETE", self._deleted)

    def is_in(self, server: int) -> bool:
        return server in self._servers

    def has_left(self, server: int) -> bool:
        """Never true of another process's shard, or of one that has yet to connect."""
        return self._shard_of(server) in self._heard and server not in self._servers

    def _ready(self, event: dict[str, Any]) -> None:
        """It lists every server of its shard, even those in an outage."""
        shard, self._shard_count = event["shard"]
        self._heard.add(shard)
        self._servers = {server for server in self._servers if self._shard_of(server) != shard}
        self._servers.update(int(server["id"]) for server in event["guilds"])
        self._on_change()

    def _created(self, event: dict[str, Any]) -> None:
        if int(event["id"]) not in self._servers:
            self._servers.add(int(event["id"]))
            self._on_change()

    def _deleted(self, event: dict[str, Any]) -> None:
        if not event.get("unavailable"):  # which would be an outage
            self._servers.discard(int(event["id"]))
            self._on_change()

    def _shard_of(self, server: int) -> int:
        return (server >> 22) % self._shard_count


def _overhear(client: discord.Client, name: str, listener: Callable[[dict[str, Any]], None]) -> None:
    """The public way to see raw events would decode every interaction twice."""
    parsers = client._connection.parsers
    parse = parsers[name]

    def both(event: Any) -> None:
        listener(event)
        parse(event)

    parsers[name] = both
