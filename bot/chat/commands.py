"""Declaring a slash command as a plain function.

A function that takes a `Draft` runs as one move. One that needs more is async and takes the `Call`. The rest of its
parameters are the options, each annotated with an `Opt`, and its docstring is the description.
"""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from functools import partial
from types import NoneType, UnionType
from typing import Any, TypeVar, Union, get_args, get_origin

import discord
from discord import app_commands

from bot.chat.call import Call, Request
from bot.chat.card import Form, Reply, notice
from bot.chat.layout import cut
from bot.chat.words import COMMAND_IDS, say
from bot.storage.database import Unavailable
from core.basics.refusal import Refusal
from core.engine.draft import Draft
from core.languages import LANGUAGE, Language, speaking

F = TypeVar("F", bound=Callable[..., Any])

Suggestions = list[tuple[str, str]]  # label, value
Suggest = Callable[[Call, str], Awaitable[Suggestions]]
Slash = app_commands.Command[Any, ..., None]

LABEL = 100  # the longest that a suggestion can be
COMMANDS: list[Slash | app_commands.Group] = []


Filled = Mapping[str, Any]  # a command's options, by name


class Source(ABC):
    """Suggestions from the campaign. Discord's clients sometimes send a label in place of its value, so whatever
    offers a label also reads it back."""

    @abstractmethod
    def offer(self, draft: Draft, filled: Filled, typed: str) -> Suggestions: ...

    @abstractmethod
    def read(self, draft: Draft, filled: Filled, typed: str) -> str: ...

    async def __call__(self, call: Call, typed: str) -> Suggestions:
        filled = dict(iter(call.interaction.namespace))
        return await call.keeper.look(call.visit, lambda draft: self.offer(draft, filled, typed))


@dataclass(frozen=True)
class Opt:
    description: str
    low: int | None = None  # for a number
    high: int = 100  # or the longest text
    suggest: Suggest | None = None
    choices: Mapping[str, str] | None = None  # values by label, where those differ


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
        COMMAND_IDS[slash.qualified_name] = 0
        return function

    return declare


def _reach(anywhere: bool) -> dict[str, Any]:
    return {
        "allowed_contexts": app_commands.AppCommandContext(guild=True, dm_channel=anywhere, private_channel=anywhere),
        "allowed_installs": app_commands.AppInstallationType(guild=True, user=anywhere),
    }


def _callback(function: Callable[..., Any], anywhere: bool) -> Any:
    is_async = inspect.iscoroutinefunction(function)

    def move(filled: Filled, offered_in: Language, draft: Draft) -> Reply:
        read = {
            name: speaking(offered_in)(source.read)(draft, filled, typed)
            for name, typed in filled.items()
            if typed and isinstance(source := options[name].suggest, Source)
        }
        reply: Reply = function(draft, **{**filled, **read})
        return _discreetly(reply, say("Done. The table can't see what you typed.")) if draft.named_secret else reply

    async def callback(interaction: discord.Interaction[Any], **filled: Any) -> None:
        async def handle(call: Call) -> Reply:
            if not is_async:
                return await call.reply_to(partial(move, filled, LANGUAGE.get()), None, anywhere)
            reply: Reply = await function(call, **filled)
            has_file = any(isinstance(each, discord.Attachment) for each in filled.values())
            return _discreetly(reply, say("Done. The table can't see your file.")) if has_file else reply

        await interaction.client.desk.serve(interaction, Request(handle))

    first, *parameters = inspect.signature(function).parameters.values()
    options: dict[str, Opt] = {each.name: get_args(each.annotation)[1] for each in parameters}
    typed = [each.replace(annotation=_option_type(*get_args(each.annotation))) for each in parameters]
    callback.__signature__ = inspect.Signature([first, *typed])  # type: ignore[attr-defined]
    callback.__qualname__ = callback.__name__  # or discord.py takes it for a method
    app_commands.describe(**{name: option.description for name, option in options.items()})(callback)
    app_commands.autocomplete(**{name: _autocomplete(o.suggest) for name, o in options.items() if o.suggest})(callback)
    app_commands.choices(**{name: _choices(o.choices) for name, o in options.items() if o.choices})(callback)
    return callback


def _choices(values: Mapping[str, str]) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=label, value=value) for label, value in values.items()]


def _discreetly(reply: Reply, reassurance: str) -> Reply:
    """A public answer's header shows anyone the options as typed, so the first answer must be private."""
    if isinstance(reply, Form):
        return reply
    cards = reply if isinstance(reply, list) else [reply]
    return cards if cards[0].private else [notice(reassurance), *cards]


def _option_type(annotation: Any, option: Opt) -> Any:
    if get_origin(annotation) in (Union, UnionType):
        (annotation,) = (each for each in get_args(annotation) if each is not NoneType)
    if annotation in (int, str) and not option.choices:
        high = max(option.high, LABEL) if option.suggest else option.high  # a label must fit too
        return app_commands.Range.__class_getitem__((annotation, option.low, high))  # type: ignore[attr-defined]
    return annotation


def _autocomplete(suggest: Suggest) -> Any:
    async def autocomplete(interaction: discord.Interaction[Any], typed: str) -> list[app_commands.Choice[str]]:
        try:
            found = await suggest(interaction.client.desk.call(interaction), str(typed)[:200])
        except (Refusal, Unavailable):
            return []
        return [
            app_commands.Choice(name=cut(label, LABEL), value=value)
            for label, value in found[:25]
            if len(value) <= LABEL
        ]

    return autocomplete
