"""A member, and what they can do in the Discord client."""

from typing import TYPE_CHECKING, Any

from .client import Draft, Refused, allow
from .protocol import (
    ADMINISTRATOR,
    EPHEMERAL,
    EVERYONE,
    GUILD_INSTALL,
    IN_GUILD,
    LARGEST_FILE,
    LONG_AGO,
    USER_INSTALL,
    Callback,
    Component,
    Interaction,
    Json,
    label,
    snowflake,
    walk,
)
from .reply import Reply

if TYPE_CHECKING:
    from .world import Channel, Guild

MENUS = (Component.STRING_SELECT, Component.USER_SELECT, Component.CHANNEL_SELECT)


class Member:
    def __init__(self, guild: "Guild", user: Json) -> None:
        self.guild, self.discord = guild, guild.discord
        self.user, self.id = user, user["id"]
        self.permissions = EVERYONE
        self.locale = "en-US"

    def json(self) -> Json:
        return {
            "user": self.user,
            "roles": [],
            "nick": None,
            "avatar": None,
            "flags": 0,
            "joined_at": LONG_AGO,
            "deaf": False,
            "mute": False,
            "permissions": str(self.permissions),
        }

    def resolved(self, viewer: "Member") -> dict[str, Json]:
        member = self.json()
        return {"users": member.pop("user"), "members": member}

    async def slash(self, channel: "Channel", path: str, /, **options: Any) -> Reply:
        data = Draft(self).command(self._command(channel, path), path, options)
        return await self._send(Interaction.COMMAND, channel, data)

    async def autocomplete(self, channel: "Channel", path: str, focused: str, /, **options: Any) -> Reply:
        data = Draft(self).command(self._command(channel, path), path, {focused: "", **options}, focused)
        return await self._send(Interaction.AUTOCOMPLETE, channel, data)

    async def click(self, reply: Reply, name: str) -> Reply:
        """`name` is the button's label or custom_id."""
        message, button = self._find(reply, name, (Component.BUTTON,))
        data = {"component_type": Component.BUTTON, "custom_id": button["custom_id"]}
        return await self._send(Interaction.COMPONENT, self._channel(reply), data, message)

    async def select(self, reply: Reply, name: str, *picks: Any) -> Reply:
        """`name` is the menu's placeholder or custom_id; picks are labels, values, members or channels."""
        message, menu = self._find(reply, name, MENUS)
        return await self._send(Interaction.COMPONENT, self._channel(reply), Draft(self).menu(menu, picks), message)

    async def submit(self, reply: Reply, fields: Json) -> Reply:
        """Fill in the modal that `reply` opened, naming fields by label or custom_id."""
        allow(reply.callback_type == Callback.MODAL and reply.user is self.user, "no modal is open")
        data = Draft(self).modal(reply.payload, fields)
        return await self._send(Interaction.MODAL_SUBMIT, self._channel(reply), data, reply.interaction.get("message"))

    def delete(self, target: Reply | Json) -> None:
        """Deletes a message, or each of a reply's, as a moderator would."""
        for message in target.messages if isinstance(target, Reply) else [target]:
            self.discord.messages.delete(message)

    def _channel(self, reply: Reply) -> "Channel":
        return self.discord.channels[reply.interaction["channel_id"]]

    def _command(self, channel: "Channel", path: str) -> Json:
        """The registered command that `path` starts with, if this member is offered it in this channel."""
        name = path.split()[0]
        in_guild = channel.context == IN_GUILD
        command = self.discord.commands.find(name, self.guild.id if in_guild and channel.has_bot else None)
        if command is None:
            raise Refused(f"no command /{name}")
        allow(channel.context in (command.get("contexts") or [channel.context]), f"/{name} is not offered here")
        allow(in_guild or command.get("dm_permission") is not False, f"/{name} is not offered in DMs")
        installable = USER_INSTALL in (command.get("integration_types") or [])
        allow(channel.has_bot or installable, f"/{name} is not part of a user install")
        if in_guild and command["default_member_permissions"] is not None:
            needed = int(command["default_member_permissions"]) or ADMINISTRATOR
            permitted = self.permissions & ADMINISTRATOR or self.permissions & needed == needed
            allow(permitted, f"/{name} is hidden from {self.user['username']}")
        return command

    def _find(self, reply: Reply, name: str, kinds: tuple[Component, ...]) -> tuple[Json, Json]:
        for message in reversed(reply.messages):
            private = message["flags"] & EPHEMERAL and reply.user is not self.user
            if private or message["id"] not in self.discord.messages:
                continue
            for item in walk(message["components"]):
                if item["type"] in kinds and name in (label(item), item.get("custom_id")):
                    allow(item.get("custom_id") and not item.get("disabled"), f"{name!r} is disabled or a link")
                    return message, item
        raise Refused(f"{self.user['username']} sees no {name!r}")

    async def _send(self, kind: Interaction, channel: "Channel", data: Json, message: Json | None = None) -> Reply:
        allow(not channel.archived, "the thread is archived")
        key = snowflake()
        interaction: Json = {
            "id": key,
            "token": f"token-{key}",
            "type": kind,
            "data": data,
            "version": 1,
            "application_id": self.discord.user["id"],
            "channel_id": channel.id,
            "channel": channel.json,
            "context": channel.context,
            "locale": self.locale,
            "app_permissions": str(channel.bot_permissions),
            "authorizing_integration_owners": self._install(channel, message),
            "entitlements": [],
            "attachment_size_limit": LARGEST_FILE,
        }
        if channel.context == IN_GUILD:
            guild = {"id": self.guild.id, "locale": "en-US", "features": []}
            interaction |= {"guild_id": self.guild.id, "guild": guild, "guild_locale": "en-US", "member": self.json()}
        else:
            interaction["user"] = self.user
        if message:
            interaction["message"] = message
        return await self.discord.interactions.send(interaction)

    def _install(self, channel: "Channel", message: Json | None) -> Json:
        if channel.has_bot:
            return {str(GUILD_INSTALL): channel.json.get("guild_id", "0")}
        if message:  # a click runs on the install that made the message, whoever clicks
            return message["interaction_metadata"]["authorizing_integration_owners"]
        return {str(USER_INSTALL): self.id}
