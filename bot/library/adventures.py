"""Adventures that are kept in a library: starting one, copying it in, and downloading it."""

from bot.adventures import starting
from bot.adventures.downloading import as_a_file
from bot.adventures.sources import SOURCES, Source
from bot.chat.call import Call
from bot.chat.card import Reply
from bot.chat.routing import Click, clicked
from bot.library import cards, controls
from core.adventures.format import Adventure
from core.library import finding


@clicked
async def start(call: Call, control: controls.StartAdventure, click: Click) -> Reply:
    return await starting.start(call, await _by_id(call, control.id))


@clicked
async def download(call: Call, control: controls.DownloadAdventure, click: Click) -> Reply:
    adventure = await _by_id(call, control.id)
    return await as_a_file(call, adventure, cards.about_an_adventure(adventure.name))


async def _by_id(call: Call, id: int) -> Adventure:
    return await call.keeper.look(call.visit, lambda draft: finding.adventure_by_id(draft, id))


async def _names(call: Call) -> list[str]:
    return await call.keeper.look(call.visit, finding.adventure_names)


async def _called(call: Call, name: str) -> Adventure | None:
    return await call.keeper.look(call.visit, lambda draft: finding.adventure_called(draft, name))


SOURCES.append(Source(_names, _called))
