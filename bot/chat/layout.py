"""Cards and forms as discord.py layouts, cut to Discord's limits."""

from collections.abc import Sequence
from io import BytesIO
from itertools import groupby
from typing import Any

import discord
from discord import ui

from bot.chat.card import Attachment, Block, Button, Card, Field, Form, Menu, Pick, Picture
from bot.chat.controls import Control
from bot.chat.words import size
from core.basics.words import Words

TEXT = 4000
PICTURE = "chart.png"


def view_of(card: Card, campaign: int = 0) -> ui.LayoutView:
    items: list[ui.Item[Any]] = []
    for is_text, blocks in groupby(_fitted(card.blocks), key=lambda block: isinstance(block, str)):
        if is_text:
            items.append(ui.TextDisplay("\n".join(map(str, blocks))))
        else:
            items += (_item(block, campaign) for block in blocks)
    view = ui.LayoutView(timeout=None).add_item(ui.Container(*items, accent_colour=card.tone.value))
    view.stop()  # so that discord.py keeps nothing: clicks are routed by their ids
    return view


def files_of(card: Card) -> list[discord.File]:
    """Slow if the card has a picture."""
    found = [Attachment(PICTURE, each.draw()) if isinstance(each, Picture) else each for each in card.blocks]
    return [discord.File(BytesIO(each.data), each.name) for each in found if isinstance(each, Attachment)]


def modal_of(form: Form, campaign: int) -> ui.Modal:
    modal = ui.Modal(title=cut(form.title, 45), custom_id=id_of(form.action, campaign))
    for field in form.fields:
        modal.add_item(
            ui.Label(text=cut(field.label, 45), description=cut(field.note, 100) or None, component=_input(field))
        )
    modal.stop()
    return modal


def id_of(action: Control | str, campaign: int) -> str:
    return action if isinstance(action, str) else action.custom_id(campaign)


def cut(words: Words, limit: int) -> str:
    text = str(words)
    if size(text) <= limit:
        return text
    return text.encode("utf-16-le")[: 2 * (limit - 1)].decode("utf-16-le", "ignore").rstrip("\\") + "…"


def _fitted(blocks: Sequence[Block]) -> Sequence[Block]:
    """The longest lines give way first, so a verdict never does."""
    sizes = sorted(size(block) + 1 for block in blocks if isinstance(block, str))
    room = TEXT
    for place, length in enumerate(sizes):
        share = room // (len(sizes) - place)
        if length > share:
            return [cut(block, max(2, share - 1)) if isinstance(block, str) else block for block in blocks]
        room -= length
    return blocks


def _item(block: Block, campaign: int) -> ui.Item[Any]:
    if isinstance(block, Picture):
        return ui.MediaGallery(
            discord.MediaGalleryItem(f"attachment://{PICTURE}", description=cut(block.description, 256))
        )
    if isinstance(block, Attachment):
        return ui.File(f"attachment://{block.name}")
    if isinstance(block, Menu):
        options = [_option(pick) for pick in block.picks]
        placeholder = cut(block.placeholder, 150)
        return ui.ActionRow(
            ui.Select(
                custom_id=id_of(block.action, campaign), placeholder=placeholder, options=options, max_values=block.most
            )
        )
    return ui.ActionRow(*(_button(button, campaign) for button in block if isinstance(button, Button)))


def _button(button: Button, campaign: int) -> ui.Button[Any]:
    style = discord.ButtonStyle.primary if button.main else discord.ButtonStyle.secondary
    return ui.Button(label=cut(button.label, 80), custom_id=id_of(button.action, campaign), style=style)


def _option(pick: Pick, chosen: str | None = None) -> discord.SelectOption:
    label, detail = cut(pick.label, 100), cut(pick.detail, 100) or None
    return discord.SelectOption(label=label, value=pick.value, description=detail, default=pick.value == chosen)


def _input(field: Field) -> ui.Item[Any]:
    if field.picks:
        options = [_option(pick, field.default) for pick in field.picks]
        return ui.Select(custom_id=field.key, options=options, required=field.required, min_values=int(field.required))
    return ui.TextInput(
        custom_id=field.key,
        style=discord.TextStyle.paragraph if field.lines else discord.TextStyle.short,
        default=field.default or None,
        placeholder=cut(field.hint, 100) or None,
        max_length=field.longest,
        required=field.required,
    )
