"""Guilds and channels."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from .limits import ApiError
from .member import Member
from .protocol import ADMINISTRATOR, ALL_PERMISSIONS, EVERYONE, IN_GUILD, LONG_AGO, ChannelType, Json

if TYPE_CHECKING:
    from .server import Discord

INVITED, ACCEPTED = 1, 2


@dataclass(eq=False)
class Channel:
    json: Json
    has_bot: bool  # without the bot, only a user install's interactions reach it
    context: int = IN_GUILD
    messages: list[Json] = field(default_factory=list)
    guild: "Guild | None" = None
    parent: "Channel | None" = None

    @property
    def id(self) -> str:
        return self.json["id"]

    @property
    def bot_permissions(self) -> int:
        if self.parent:
            return self.parent.bot_permissions
        granted = self.guild.me.permissions if self.guild else EVERYONE
        if granted & ADMINISTRATOR:
            return ALL_PERMISSIONS
        return granted & ~sum(int(each["deny"]) for each in self.json.get("permission_overwrites", []))

    @property
    def archived(self) -> bool:
        return bool(self.parent and self.json["thread_metadata"]["archived"])

    @property
    def locked(self) -> bool:
        return bool(self.parent and self.json["thread_metadata"]["locked"])

    def deny(self, permissions: int) -> None:
        """Sets what the bot may not do here and in the channel's threads. 0 lifts it."""
        overwrite = {"id": self.guild.me.id, "type": 1, "allow": "0", "deny": str(permissions)}
        self.json["permission_overwrites"] = [overwrite]
        self._announce("CHANNEL_UPDATE")

    def archive(self, *, locked: bool = False) -> None:
        self.json["thread_metadata"] |= {"archived": True, "locked": locked}
        self._announce("THREAD_UPDATE")

    def unarchive(self) -> None:
        self.json["thread_metadata"] |= {"archived": False, "locked": False}
        self._announce("THREAD_UPDATE")

    def _announce(self, event: str) -> None:
        if self.has_bot:
            self.guild.discord.gateway.dispatch(event, self.guild.id, self.json)

    def resolved(self, viewer: Member) -> dict[str, Json]:
        return {"channels": self.json | {"permissions": str(viewer.permissions)}}


class Guild:
    """Ids follow from the order of creation, so a bot's database stays valid from one run to the next."""

    def __init__(self, discord: "Discord", name: str, has_bot: bool) -> None:
        self.discord, self.name, self.has_bot = discord, name, has_bot
        self.id = discord.next_id()
        self.channels: list[Channel] = []
        self.members: list[Member] = []
        self.me = Member(self, discord.user)
        self.owner = self.member("owner")
        self.owner.permissions = ALL_PERMISSIONS
        self.host = Member(self, discord.application["owner"])
        self.members.append(self.host)
        self.available = True

    def channel(self, name: str, parent: Channel | None = None, *, forum: bool = False) -> Channel:
        """A text channel, a forum or, given a parent, a public thread."""
        data: Json = {
            "id": self.discord.next_id(),
            "guild_id": self.id,
            "name": name,
            "type": ChannelType.FORUM if forum else ChannelType.TEXT,
            "position": 0,
            "flags": 0,
            "parent_id": None,
            "nsfw": False,
            "rate_limit_per_user": 0,
            "permission_overwrites": [],
        }
        if parent:
            data |= self._thread_fields(parent)
        channel = Channel(data, self.has_bot, guild=self, parent=parent)
        self.channels.append(channel)
        self.discord.channels[channel.id] = channel
        if self.has_bot:
            self.discord.gateway.dispatch("THREAD_CREATE" if parent else "CHANNEL_CREATE", self.id, data)
        return channel

    def member(self, name: str, *, same_user_as: Member | None = None) -> Member:
        member = Member(self, same_user_as.user if same_user_as else self.discord.new_user(name))
        self.members.append(member)
        return member

    def remove(self, member: Member) -> None:
        """Without the members intent, the bot is not told."""
        self.members.remove(member)

    def find_member(self, user: str) -> Json:
        if not self.has_bot:
            raise ApiError(404, 10004, "Unknown Guild")
        for member in (self.me, *self.members):
            if member.id == user:
                return member.json()
        raise ApiError(404, 10007, "Unknown Member")

    def delete(self, channel: Channel) -> None:
        self.channels.remove(channel)
        del self.discord.channels[channel.id]
        self.discord.gateway.dispatch("THREAD_DELETE" if channel.parent else "CHANNEL_DELETE", self.id, channel.json)

    def remove_bot(self) -> None:
        self._set_bot(False)
        self.discord.gateway.dispatch("GUILD_DELETE", self.id, {"id": self.id})

    def add_bot(self) -> None:
        self._set_bot(True)
        joined = {key: value for key, value in self.json().items() if key != "unavailable"}
        self.discord.gateway.dispatch("GUILD_CREATE", self.id, joined)

    def go_down(self) -> None:
        self.available = False
        self.discord.gateway.dispatch("GUILD_DELETE", self.id, {"id": self.id, "unavailable": True})

    def come_up(self) -> None:
        self.available = True
        self.discord.gateway.dispatch("GUILD_CREATE", self.id, self.json())

    def json(self) -> Json:
        everyone = {"id": self.id, "name": "@everyone", "permissions": str(EVERYONE), "colors": {"primary_color": 0}}
        return {
            "id": self.id,
            "name": self.name,
            "icon": None,
            "owner_id": self.owner.id,
            "unavailable": False,
            "large": False,
            "joined_at": LONG_AGO,
            "preferred_locale": "en-US",
            "features": [],
            "emojis": [],
            "stickers": [],
            "roles": [everyone],
            "channels": [channel.json for channel in self.channels if not channel.parent],
            "threads": [channel.json for channel in self.channels if channel.parent and not channel.archived],
            "members": [self.me.json()],
            "member_count": len(self.members) + 1,
        }

    def _set_bot(self, has_bot: bool) -> None:
        self.has_bot = has_bot
        for channel in self.channels:
            channel.has_bot = has_bot

    def _thread_fields(self, parent: Channel) -> Json:
        metadata = {"archived": False, "locked": False, "auto_archive_duration": 1440, "archive_timestamp": LONG_AGO}
        return {
            "type": ChannelType.THREAD,
            "parent_id": parent.id,
            "owner_id": self.owner.id,
            "message_count": 0,
            "member_count": 1,
            "thread_metadata": metadata,
        }


def give_to_team(discord: "Discord", members: Sequence[Json], invited: Sequence[Json] = ()) -> None:
    """Of these users, the first of whom owns it. The application's owner becomes a stand-in for the team."""
    id = discord.next_id()
    states = [*((user, ACCEPTED) for user in members), *((user, INVITED) for user in invited)]
    discord.application["owner"] = discord.new_user(f"team{id}") | {"id": id}
    discord.application["team"] = {
        "id": id,
        "name": "Team",
        "icon": None,
        "owner_user_id": members[0]["id"],
        "members": [
            {"user": user, "team_id": id, "membership_state": state, "role": "admin"} for user, state in states
        ],
    }
