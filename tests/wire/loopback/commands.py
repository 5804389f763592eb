"""The slash commands that the bot has registered."""

from .limits import check_command, require
from .protocol import Json, Request, snowflake


class Commands(dict[str | None, dict[str, Json]]):
    """By guild id (None for the global ones), then by name."""

    def __init__(self, application_id: str) -> None:
        super().__init__()
        self._application_id = application_id

    def find(self, name: str, guild_id: str | None) -> Json | None:
        return self.get(guild_id, {}).get(name) or self.get(None, {}).get(name)

    def serve(self, request: Request, guild_id: str | None) -> list[Json]:
        if request.method == "PUT":
            require(len(request.body) <= 100, "at most 100 commands")
            self[guild_id] = {command["name"]: self._register(command, guild_id) for command in request.body}
        commands = list(self.get(guild_id, {}).values())
        whole = request.method == "PUT" or request.query.get("with_localizations") in ("1", "true")
        return commands if whole else [_untranslated(command) for command in commands]

    def _register(self, command: Json, guild_id: str | None) -> Json:
        check_command(command)
        old = self.get(guild_id, {}).get(command["name"])
        defaults = {"type": 1, "description": "", "default_member_permissions": None}
        assigned = {"id": old["id"] if old else snowflake(), "application_id": self._application_id, "version": "1"}
        if guild_id:
            assigned["guild_id"] = guild_id
        return defaults | command | assigned


def _untranslated(part: Json) -> Json:
    plain = {key: value for key, value in part.items() if not key.endswith("_localizations")}
    return plain | {"options": [*map(_untranslated, part["options"])]} if "options" in part else plain
