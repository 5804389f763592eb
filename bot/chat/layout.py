"""Cards and forms as Discord's components, cut to its limits."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import nullcontext
from functools import partial
from itertools import groupby
from typing import Any, cast
from zlib import crc32

import discord
from discord import ui
from pydantic_core import to_json

from bot.chat.card import Attachment, Block, Button, Card, Divider, Field, Form, Menu, Pick, Picture, Section, Thumbnail
from bot.chat.dice import as_text
from bot.chat.words import COMMAND_IDS, size
from core.basics.words import Words
from core.languages import LANGUAGE, speaking

Json = dict[str, Any]

TEXT = 4000
PICTURE = "chart.png"
ROW, BUTTON, MENU, SECTION, LINES, THUMBNAIL, GALLERY, FILE, DIVIDER, CONTAINER = 1, 2, 3, 9, 10, 11, 12, 13, 14, 17
WITH_TEXT = Section, Thumbnail
COMMAND = re.compile(r"(?<!\\)`/([a-z0-9]+(?: [a-z0-9]+)?)`")  # people's own backticks are escaped


class Laid:
    """A card, laid out as JSON. Nothing is kept for its controls: clicks are routed by their ids."""

    def __init__(self, card: Card, campaign: int = 0) -> None:
        self._blocks = card.blocks
        with speaking(card.language) if card.language else nullcontext():
            items = _within_limit(card.blocks, campaign)
        self.container: Json = {"type": CONTAINER, "accent_color": int(card.tone), "components": items}
        if card.panel:
            self.container["id"] = card.panel

    @property
    def digest(self) -> int:
        """Never 0."""
        return crc32(to_json(self.container)) + 1

    @property
    def uploads(self) -> list[Attachment] | None:
        """What an edit must send along: without a list, a removed portrait would stay. None keeps other files."""
        if any(isinstance(block, Picture | Attachment) for block in self._blocks):
            return None
        return [Attachment(each.name, each.data) for each in self._blocks if isinstance(each, Thumbnail)]


def files_of(card: Card) -> list[Attachment]:
    """Slow if the card has a picture."""
    with speaking(card.language or LANGUAGE.get()):
        found = [Attachment(PICTURE, each.draw()) if isinstance(each, Picture) else each for each in card.blocks]
    return [Attachment(each.name, each.data) for each in found if isinstance(each, Attachment | Thumbnail)]


def modal_of(form: Form, campaign: int) -> ui.Modal:
    modal = ui.Modal(title=cut(form.title, 45), custom_id=form.action.custom_id(campaign))
    for field in form.fields:
        modal.add_item(
            ui.Label(text=cut(field.label, 45), description=cut(field.note, 100) or None, component=_input(field))
        )
    modal.stop()
    return modal


def cut(words: Words, limit: int) -> str:
    text = str(words)
    if size(text) <= limit:
        return text
    return text.encode("utf-16-le")[: 2 * (limit - 1)].decode("utf-16-le", "ignore").rstrip("\\") + "…"


def _option(pick: Pick, chosen: Sequence[str] = ()) -> discord.SelectOption:
    label, detail = cut(pick.label, 100), cut(pick.detail, 100) or None
    return discord.SelectOption(label=label, value=pick.value, description=detail, default=pick.value in chosen)


def _input(field: Field) -> ui.Item[Any]:
    if field.file:
        return ui.FileUpload(custom_id=field.key, required=field.required, min_values=int(field.required))
    if field.picks:
        chosen = field.default.split(",") if field.most > 1 else [field.default]
        options = [_option(pick, chosen) for pick in field.picks]
        return ui.Select(
            custom_id=field.key,
            options=options,
            required=field.required,
            min_values=int(field.required),
            max_values=field.most,
        )
    return ui.TextInput(
        custom_id=field.key,
        style=discord.TextStyle.paragraph if field.lines else discord.TextStyle.short,
        default=field.default or None,
        placeholder=cut(field.hint, 100) or None,
        max_length=field.longest,
        required=field.required,
    )


def _with_commands(text: str) -> str:
    """A command that a card names becomes a mention, which can be tapped."""
    return COMMAND.sub(_mention, text) if "`/" in text else text


def _mention(command: re.Match[str]) -> str:
    id = COMMAND_IDS.get(command[1])
    return f"</{command[1]}:{id}>" if id else command[0]


def _within_limit(blocks: Sequence[Block], campaign: int) -> list[Json]:
    items, length = _items(blocks, campaign)
    if length > TEXT:
        items, _ = _items(_fitted([_reworded(block, _with_commands) for block in blocks]), campaign)
    return items


def _items(blocks: Sequence[Block], campaign: int) -> tuple[list[Json], int]:
    """And how much of a message's room for text they take. Lines that follow each other share one item."""
    items: list[Json] = []
    length = 0
    for is_text, alike in groupby(blocks, key=lambda block: isinstance(block, str)):
        if is_text:
            text = _with_commands("\n".join(cast(Iterable[str], alike)))
            items.append(_item(text, campaign))
            length += size(text) + 1
        else:
            others = [_reworded(block, _with_commands) for block in alike]
            items += [_item(block, campaign) for block in others]
            length += sum(_sizes(others))
    return items, length


def _fitted(blocks: Sequence[Block]) -> Sequence[Block]:
    """Pictures of dice give way first, and then the longest lines, so a verdict never does."""
    blocks = [_reworded(block, as_text) for block in blocks]
    sizes, room = sorted(_sizes(blocks)), TEXT
    for place, length in enumerate(sizes):
        share = room // (len(sizes) - place)
        if length > share:
            return [_reworded(block, partial(cut, limit=max(2, share - 1))) for block in blocks]
        room -= length
    return blocks


def _sizes(blocks: Sequence[Block]) -> list[int]:
    texts = (block.text if isinstance(block, WITH_TEXT) else block for block in blocks)
    return [size(text) + 1 for text in texts if isinstance(text, str)]


def _reworded(block: Block, reword: Callable[[str], str]) -> Block:
    if isinstance(block, WITH_TEXT):
        return block._replace(text=reword(block.text))
    return reword(block) if isinstance(block, str) else block


def _item(block: Block, campaign: int) -> Json:
    match block:
        case str():
            return {"type": LINES, "content": block}
        case Section(text, button):
            return {"type": SECTION, "components": [_item(text, campaign)], "accessory": _button(button, campaign)}
        case Thumbnail(text, _, description):
            media = {"media": {"url": f"attachment://{block.name}"}, "description": cut(description, 256)}
            return {"type": SECTION, "components": [_item(text, campaign)], "accessory": {"type": THUMBNAIL, **media}}
        case Divider():
            return {"type": DIVIDER, "divider": block.line, "spacing": 1}
        case Picture(description=description):
            picture = {"media": {"url": f"attachment://{PICTURE}"}, "description": cut(description, 256)}
            return {"type": GALLERY, "items": [picture]}
        case Attachment(name):
            return {"type": FILE, "file": {"url": f"attachment://{name}"}}
        case Menu():
            return {"type": ROW, "components": [_menu(block, campaign)]}
    return {"type": ROW, "components": [_button(each, campaign) for each in block]}


def _button(button: Button, campaign: int) -> Json:
    style = button.colour.value if button.colour else 1 if button.main else 2
    return {
        "type": BUTTON,
        "style": style,
        "label": cut(button.label, 80),
        "custom_id": button.action.custom_id(campaign),
    }


def _menu(menu: Menu, campaign: int) -> Json:
    return {
        "type": MENU,
        "custom_id": menu.action.custom_id(campaign),
        "placeholder": cut(menu.placeholder, 150),
        "options": [_option(pick).to_dict() for pick in menu.picks],
        "min_values": 1,
        "max_values": menu.most,
    }
