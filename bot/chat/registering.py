"""Telling Discord which commands there are."""

import logging
from collections.abc import Iterator
from typing import Any

import discord
from discord import app_commands
from discord.http import Route

from bot.chat.commands import COMMANDS
from bot.chat.layout import Json
from bot.chat.words import COMMAND_IDS
from core import languages

log = logging.getLogger(__name__)

DESCRIPTION = "command"  # their context in a catalogue
COMPARED = (
    "name", "description", "description_localizations", "type", "required", "autocomplete", "value", "options",
    "choices", "min_value", "max_value", "min_length", "max_length", "contexts", "integration_types",
)  # fmt: skip


async def register(client: discord.Client, tree: app_commands.CommandTree[Any], may_change: bool) -> None:
    """Only when they have changed: Discord rations registrations."""
    route = "/applications/{id}/commands"
    ours = {command["name"]: command for command in as_json(tree)}
    held = await client.http.request(Route("GET", route, id=client.application_id), params={"with_localizations": "1"})
    theirs = {command["name"]: command for command in held}
    if may_change and not (ours.keys() == theirs.keys() and all(_same(ours[name], theirs[name]) for name in ours)):
        held = await client.http.request(Route("PUT", route, id=client.application_id), json=list(ours.values()))
        log.info("Registered %d commands with Discord", len(ours))
    ids = {command["name"]: int(command["id"]) for command in held}
    COMMAND_IDS.update({name: ids.get(name.split()[0], 0) for name in COMMAND_IDS})


def as_json(tree: app_commands.CommandTree[Any]) -> list[Json]:
    """Descriptions are translated. Names stay English, so that people can pass them around."""
    commands = [command.to_dict(tree) for command in COMMANDS]
    for code, known in languages.KNOWN.items():
        if not known.locales:
            continue
        catalogue = languages.read(code).catalogue  # not kept, since nobody here may speak it
        for part in described(commands):
            translated = dict.fromkeys(known.locales, catalogue.pgettext(DESCRIPTION, part["description"]))
            part["description_localizations"] = part.get("description_localizations", {}) | translated
    return commands


def described(parts: list[Json]) -> Iterator[Json]:
    """Every command, subcommand and option."""
    for part in parts:
        yield part
        yield from described(part.get("options", []))


def _same(ours: Json, theirs: Json) -> bool:
    return all(_alike(ours.get(field), theirs.get(field)) for field in COMPARED)


def _alike(ours: Any, theirs: Any) -> bool:
    """Discord adds fields of its own to options and choices, and leaves out those that are false or empty."""
    if isinstance(ours, list) and isinstance(theirs, list) and len(ours) == len(theirs):
        return all(_same(a, b) if isinstance(a, dict) else a == b for a, b in zip(ours, theirs, strict=True))
    return bool(ours == theirs) or all(each is None or each is False or each == [] for each in (ours, theirs))
