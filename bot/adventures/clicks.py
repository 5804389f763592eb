"""Starting, adding and downloading adventures, and the GM's say over ready-made characters."""

from bot.adventures import cards, forms, showing, sources, starting
from bot.adventures.controls import (
    AddAdventure,
    AddFromFile,
    DownloadPrep,
    ShowAdventures,
    ShowCast,
    StartAdventure,
    StartFromFile,
    WithdrawCast,
)
from bot.adventures.downloading import as_a_file
from bot.chat.call import Call
from bot.chat.card import Place, Reply, notice
from bot.chat.routing import Click, Filled, clicked, submitted
from bot.chat.showing import news
from bot.chat.words import say
from core.adventures import cast
from core.adventures.format import Adventure
from core.adventures.gathering import from_prep
from core.engine.draft import Draft


@clicked
async def start(call: Call, control: StartAdventure, click: Click) -> Reply:
    return await _start_below(call, sources.shipped(control.key))


@clicked
def ask_for_a_file(draft: Draft, control: StartFromFile, click: Click) -> Reply:
    return forms.upload(control)


@submitted
async def start_from_file(call: Call, control: StartFromFile, form: Filled) -> Reply:
    return await _start_below(call, await sources.for_a_new_campaign(call, form.files.get(forms.FILE)))


async def _start_below(call: Call, adventure: Adventure) -> Reply:
    """Or the panel that was pressed would become a second copy of the GM's."""
    begun = await starting.start(call, adventure)
    return [notice(say("Done. See below.")).at(Place.REFRESH), *begun]


@clicked
def show(draft: Draft, control: ShowAdventures, click: Click) -> Reply:
    return showing.adventures_panel(draft, 0).at(Place.REFRESH)


@clicked
def add(draft: Draft, control: AddAdventure, click: Click) -> Reply:
    return starting.added(draft, sources.shipped(control.key))


@clicked
def ask_for_a_file_to_add(draft: Draft, control: AddFromFile, click: Click) -> Reply:
    draft.require_gm()
    return forms.upload(control)


@submitted
async def add_from_file(call: Call, control: AddFromFile, form: Filled) -> Reply:
    await call.play(lambda draft: draft.require_gm())
    adventure = await sources.uploaded(call, form.files.get(forms.FILE))
    return await call.play(lambda draft: starting.added(draft, adventure))


@clicked
async def download(call: Call, control: DownloadPrep, click: Click) -> Reply:
    return await as_a_file(call, await call.play(from_prep), cards.about_prep())


@clicked
def show_cast(draft: Draft, control: ShowCast, click: Click) -> Reply:
    cast.require_some(draft)
    return showing.cast_for_the_table(draft, 0)


@clicked
def withdraw_cast(draft: Draft, control: WithdrawCast, click: Click) -> Reply:
    cast.withdraw(draft)
    return news(draft)
