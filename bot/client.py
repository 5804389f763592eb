"""The Discord client."""

import asyncio
import logging
from typing import Any

import discord
from discord import app_commands

import bot.features  # noqa: F401 (it fills COMMANDS)
from bot.chat.call import Desk
from bot.chat.commands import COMMANDS
from bot.chat.failures import FAILURES, MALFORMED, cause_of
from bot.chat.registering import register
from bot.chat.routing import route
from bot.pictures.uploading import keeping_pictures
from bot.reminders.sending import Reminders
from bot.servers.door import Door, Servers
from bot.servers.presence import Presence
from bot.servers.retention import Retention
from bot.storage.keeper import Keeper
from core.adventures.files import shipped

log = logging.getLogger(__name__)

CLICKS = (discord.InteractionType.component, discord.InteractionType.modal_submit)
PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)


class Tablekeeper(discord.AutoShardedClient):
    def __init__(
        self,
        keeper: Keeper,
        shard_count: int | None = None,
        shard_ids: list[int] | None = None,
        servers: Servers = "mine",
    ) -> None:
        options: dict[str, Any] = {"shard_count": shard_count, "shard_ids": shard_ids}
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            **options,
        )
        self.desk, self._retention = Desk(self, keeper), Retention(keeper)
        self.reminders = Reminders(self, keeper)
        self._door = Door(self, Presence(self, self._servers_changed), servers)
        self.tree = app_commands.CommandTree(self)
        logging.getLogger("discord.app_commands.tree").addFilter(_is_our_fault)
        for command in COMMANDS:
            self.tree.add_command(command)

    @property
    def invite_link(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)

    async def setup_hook(self) -> None:
        await asyncio.to_thread(shipped)  # now, or every table would wait while the first /play read them
        await self.desk.keeper.open(self._door)
        await register(self, self.tree, may_change=not self.shard_ids or 0 in self.shard_ids)
        await self.desk.redrawing.catch_up()

    async def connect(self, *, reconnect: bool = True) -> None:
        async with keeping_pictures(self, uploads=not self.shard_ids or 0 in self.shard_ids):
            await super().connect(reconnect=reconnect)

    def dispatch(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        """The tree has a task for each command already, and a second would be started only to end."""
        if event != "interaction" or args[0].type in CLICKS:
            super().dispatch(event, *args, **kwargs)

    async def on_interaction(self, interaction: discord.Interaction[Any]) -> None:
        await route(self.desk, interaction)

    async def wind_down(self) -> None:
        """Answers everything that has arrived. Until the gateway closes, newcomers are told to try again."""
        await self.desk.close()
        await asyncio.gather(*(shard.disconnect() for shard in self.shards.values()))
        await self.desk.close(patience=1)

    async def close(self) -> None:
        await self.reminders.close()
        await self.desk.redrawing.close()
        await self._retention.close()
        await super().close()

    def _servers_changed(self) -> None:
        self._retention.wake()
        self.reminders.wake()


def _is_our_fault(record: logging.LogRecord) -> bool:
    """discord.py sends suggestions itself, and logs a traceback for each that Discord finds late or repeated."""
    error = record.exc_info and record.exc_info[1]
    if isinstance(error, FAILURES) and getattr(error, "code", None) != MALFORMED:
        log.warning("Suggestions were not delivered: %s", cause_of(error))
        return False
    return True
