"""Every click and form goes through one table, keyed by its id, so none depends on what the process remembers.

A handler that takes a `Draft` runs as one move; an async one takes the `Call`.
"""

import inspect
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

import discord

from bot.chat.call import Call, Desk, Request
from bot.chat.card import Card, Form, Place, Reply
from bot.chat.controls import CONTROLS, Control
from bot.chat.live import panel_marked
from bot.chat.question_controls import Reopen
from bot.storage.database import Unavailable
from core.basics.refusal import Refusal
from core.basics.words import msg
from core.engine.draft import Draft

F = TypeVar("F", bound=Callable[..., Any])


class Filled(dict[str, str]):
    """What a form's boxes and menus hold, by key. Its uploads are kept apart."""

    def __init__(self, interaction: discord.Interaction[Any]) -> None:
        data: Any = interaction.data
        self.files: dict[str, discord.Attachment] = {}
        self.written: list[str] = []  # in its boxes alone
        for field in filter(None, (component.get("component") for component in data["components"])):
            key, values = field["custom_id"], field.get("values") or ()
            if field["type"] != discord.ComponentType.file_upload.value:
                self[key] = field.get("value") or ",".join(values)
                self.written.append(field.get("value") or "")
            elif values:  # discord.py resolves uploads only for a modal that it has kept in memory
                self.files[key] = discord.Attachment(
                    data=data["resolved"]["attachments"][values[0]], state=interaction._state
                )


@dataclass(frozen=True, slots=True)
class Click:
    picked: tuple[str, ...]  # from a menu
    message: discord.Message | None

    @property
    def private(self) -> bool:
        return bool(self.message and self.message.flags.ephemeral)

    @property
    def text(self) -> str:
        """All that the clicked card says."""
        parts = _parts(self.message.components) if self.message else ()
        return "\n".join(part.content for part in parts if isinstance(part, discord.TextDisplay))

    @property
    def mark(self) -> int:
        box = self.message.components[0] if self.message and self.private else None
        return (box.id or 0) if isinstance(box, discord.Container) else 0

    @property
    def on_refusal(self) -> bool:
        parts = _parts(self.message.components) if self.message else ()
        return any(isinstance(part, discord.Button) and f":{Reopen.NAME}:" in (part.custom_id or "") for part in parts)

    @property
    def panel(self) -> Callable[[Draft], Card] | None:
        """How to draw the clicked card again, if it is a private panel."""
        return panel_marked(self.mark)


CLICKED: dict[type[Control], Callable[..., Any]] = {}
SUBMITTED: dict[type[Control], Callable[..., Any]] = {}


def clicked(handler: F) -> F:
    """For `handler(draft, control, click)`. The type of its second parameter says which control."""
    CLICKED[_control_of(handler)] = handler
    return handler


def submitted(handler: F) -> F:
    """For `handler(draft, control, form)`."""
    SUBMITTED[_control_of(handler)] = handler
    return handler


def _control_of(handler: Callable[..., Any]) -> Any:
    return list(inspect.signature(handler).parameters.values())[1].annotation


async def route(desk: Desk, interaction: discord.Interaction[Any]) -> None:
    data: Any = interaction.data
    is_form = interaction.type is discord.InteractionType.modal_submit
    fields = Filled(interaction) if is_form else None
    click = Click(tuple(data.get("values", ())), interaction.message)

    async def handle(call: Call) -> Reply:
        try:
            campaign, name, *given = data["custom_id"].split(":")
            kind = CONTROLS[name]
            function = CLICKED[kind] if fields is None else SUBMITTED[kind]
            arguments = kind.read(given), click if fields is None else kind.filled(fields)
            scope = int(campaign)
        except (KeyError, TypeError, ValueError):
            raise Refusal(msg("I don't recognise that control. Run the command again for a fresh card.")) from None
        if scope and click.message and _is_lost(click.message, call.keeper.store.lost_times):
            raise Refusal(
                msg("That card is out of date: the host restored a backup from before it. /todo has what waits.")
            )
        if inspect.iscoroutinefunction(function):
            if scope:  # without one nothing is loaded, so a damaged campaign can be deleted
                await call.reply_to(lambda _: [], scope, anywhere=True)
            reply: Reply = await function(call, *arguments)
            return await _with_panel(call, reply, click.panel) if is_form else reply
        return await _play(call, lambda draft: function(draft, *arguments), scope, click.panel)

    written, fixing = fields.written if fields else (), is_form and click.on_refusal
    await desk.serve(interaction, Request(handle, fields, written, data["custom_id"], click.mark, fixing))


async def _play(
    call: Call, move: Callable[[Draft], Reply], campaign: int, panel: Callable[[Draft], Card] | None
) -> Reply:
    """A panel is drawn again after the commit, unless its button only led somewhere."""
    only_led = False

    def watched(draft: Draft) -> Reply:
        nonlocal only_led
        reply = move(draft)
        only_led = not (draft.changes or draft.events)
        return reply

    reply = await call.reply_to(watched, campaign, anywhere=not campaign)
    return reply if only_led else await _with_panel(call, reply, panel)


async def _with_panel(call: Call, reply: Reply, panel: Callable[[Draft], Card] | None) -> Reply:
    if panel is None or isinstance(reply, Form):
        return reply
    try:
        fresh = await call.keeper.look(call.visit, panel)
    except (Refusal, Unavailable):  # the move has been made, and must be shown
        return reply
    cards = reply if isinstance(reply, list) else [reply]
    others = [card.at(Place.NEW) for card in cards if not (card.private and card.blocks == fresh.blocks)]
    return [fresh.at(Place.REFRESH), *others]


def _parts(components: Sequence[Any]) -> Iterator[Any]:
    for component in components:
        yield component
        yield from _parts(getattr(component, "children", ()))


def _is_lost(message: discord.Message, lost_times: list[tuple[int, int]]) -> bool:
    """Its numbers may since have gone to other tasks, rolls and objects."""
    drawn = (message.edited_at or message.created_at).timestamp()
    return any(since <= drawn < until for since, until in lost_times)
