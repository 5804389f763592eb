"""Looking through a library, using what is there, and ruling on the points that a character brings."""

import asyncio
from collections.abc import Sequence

from bot.adventures import starting
from bot.chat.call import Call
from bot.chat.card import Card, Place, Reply
from bot.chat.routing import Click, clicked, submitted
from bot.jobs.queue import LIGHT
from bot.library import cards, controls, forms, showing
from bot.play.controls import ShowLibrary
from bot.prep.showing import item_card
from bot.storage.library import to_item
from bot.storage.rows import AnyRow
from core.basics.refusal import Refusal
from core.basics.words import msg
from core.engine.draft import Draft
from core.library import download, finding, moves
from core.library.items import KeptPiece
from core.objects.finding import namesakes


@clicked
def show_library(draft: Draft, control: ShowLibrary, click: Click) -> Reply:
    return showing.library(draft, control.sort, control.page).at(Place.REFRESH)


@clicked
def choose_sort(draft: Draft, menu: controls.ChooseSort, click: Click) -> Reply:
    return showing.library(draft, click.picked[0]).at(Place.REFRESH)


@clicked
def open_item(draft: Draft, control: controls.OpenItem, click: Click) -> Reply:
    return showing.item(draft, control.id, control.sort, control.page).at(Place.REFRESH)


@clicked
def choose_character(draft: Draft, control: controls.ChooseCharacter, click: Click) -> Reply:
    return showing.characters(draft, control.page).at(Place.REFRESH)


@clicked
def bring(draft: Draft, control: controls.BringItem, click: Click) -> Reply:
    item = finding.item_by_id(draft, control.id)
    if namesakes(draft, item.name):
        return forms.another_name(control.id, item.name)
    return showing.arrival(draft, moves.bring(draft, item))


@submitted
def bring_renamed(draft: Draft, control: controls.BringItem, form: controls.NewName) -> Reply:
    return showing.arrival(draft, moves.bring(draft, finding.item_by_id(draft, control.id), form.name))


@clicked
def prepare(draft: Draft, control: controls.PrepareItem, click: Click) -> Reply:
    draft.require_gm()
    item = finding.item_by_id(draft, control.id)
    if isinstance(item, KeptPiece):
        return item_card(draft, moves.prepare(draft, item).id).at(Place.REFRESH)
    return starting.added(draft, finding.adventure_by_id(draft, control.id))


@clicked
def rule_on_points(draft: Draft, control: controls.RuleOnPoints, click: Click) -> Reply:
    moves.rule_on(draft, control.id, control.version, control.allowed)
    return showing.brought(draft, control.id).at(Place.HERE)


@clicked
async def download_library(call: Call, control: controls.DownloadLibrary, click: Click) -> Reply:
    async with LIGHT.job(call, msg("Writing your file…")):
        return await asyncio.to_thread(_as_a_file, await call.keeper.store.libraries.rows(call.visit.account))


def _as_a_file(rows: Sequence[AnyRow]) -> Card:
    items = [item for item in map(to_item, rows) if item]
    if not items:
        raise Refusal(msg("Your library has nothing to download."))
    return cards.download(download.write(items), damaged=len(rows) - len(items))
