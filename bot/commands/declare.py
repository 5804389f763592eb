"""Declaring a slash command as a plain function.

A function that takes a `Draft` runs as one move. One that needs more is async and takes the `Call`. The rest of its
parameters are the options, each annotated with an `Opt`, and its docstring is the description.
"""

import inspect
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from types import NoneType, UnionType
from typing import Any, TypeVar, Union, get_args, get_origin

import discord
from discord import app_commands

from bot.replies.call import Call, Request
from bot.replies.layout import cut
from bot.store.database import Unavailable
from core.refusal import Refusal

F = TypeVar("F", bound=Callable[..., Any])

Suggestions = list[tuple[str, str]]  # label, value
Suggest = Callable[[Call, str], Awaitable[Suggestions]]
Slash = app_commands.Command[Any, ..., None]

COMMANDS: list[Slash | app_commands.Group] = []


@dataclass(frozen=True)
class Opt:
    description: str
    low: int | None = None  # for a number
    high: int = 100  # or the longest text
    suggest: Suggest | None = None


def group(name: str, description: str, anywhere: bool = False) -> app_commands.Group:
    COMMANDS.append(parent := app_commands.Group(name=name, description=description, **_reach(anywhere)))
    parent.extras["anywhere"] = anywhere
    return parent


def command(parent: app_commands.Group | None = None, name: str = "", anywhere: bool = False) -> Callable[[F], F]:
    """With `anywhere` it also works with no campaign, in DMs and as a user install."""

    def declare(function: F) -> F:
        slash: Slash = app_commands.Command(
            name=name or function.__name__,
            description=inspect.getdoc(function) or "",
            callback=_callback(function, parent.extras["anywhere"] if parent else anywhere),
            **({} if parent else _reach(anywhere)),
        )
        if parent:
            parent.add_command(slash)
        else:
            COMMANDS.append(slash)
        return function

    return declare


def _reach(anywhere: bool) -> dict[str, Any]:
    return {
        "allowed_contexts": app_commands.AppCommandContext(guild=True, dm_channel=anywhere, private_channel=anywhere),
        "allowed_installs": app_commands.AppInstallationType(guild=True, user=anywhere),
    }


def _callback(function: Callable[..., Any], anywhere: bool) -> Any:
    is_async = inspect.iscoroutinefunction(function)

    async def callback(interaction: discord.Interaction[Any], **options: Any) -> None:
        def handle(call: Call) -> Any:
            if is_async:
                return function(call, **options)
            return call.reply_to(lambda draft: function(draft, **options), None, anywhere)

        await interaction.client.desk.serve(interaction, Request(handle))

    first, *parameters = inspect.signature(function).parameters.values()
    options: dict[str, Opt] = {each.name: get_args(each.annotation)[1] for each in parameters}
    typed = [each.replace(annotation=_option_type(*get_args(each.annotation))) for each in parameters]
    callback.__signature__ = inspect.Signature([first, *typed])  # type: ignore[attr-defined]
    callback.__qualname__ = callback.__name__  # or discord.py takes it for a method
    app_commands.describe(**{name: option.description for name, option in options.items()})(callback)
    app_commands.autocomplete(**{name: _autocomplete(o.suggest) for name, o in options.items() if o.suggest})(callback)
    return callback


def _option_type(annotation: Any, option: Opt) -> Any:
    if get_origin(annotation) in (Union, UnionType):
        (annotation,) = (each for each in get_args(annotation) if each is not NoneType)
    if annotation in (int, str):
        return app_commands.Range.__class_getitem__((annotation, option.low, option.high))  # type: ignore[attr-defined]
    return annotation


def _autocomplete(suggest: Suggest) -> Any:
    async def autocomplete(interaction: discord.Interaction[Any], typed: str) -> list[app_commands.Choice[str]]:
        try:
            found = await suggest(interaction.client.desk.call(interaction), str(typed)[:200])
        except (Refusal, Unavailable):
            return []
        return [
            app_commands.Choice(name=cut(label, 100), value=value) for label, value in found[:25] if len(value) <= 100
        ]

    return autocomplete
