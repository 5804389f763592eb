"""What the buttons and forms that make an object or write on its sheet do."""

from collections.abc import Mapping
from functools import partial

import discord

from bot.campaign.controls import CreateCharacter, NewCharacter
from bot.chat.call import Call
from bot.chat.card import Reply
from bot.chat.routing import Click, Filled, clicked, submitted
from bot.chat.showing import news
from bot.jobs import packing, uploads, worker
from bot.jobs.queue import LIGHT
from bot.objects import controls, portraits, sheet_forms, showing
from core.basics.words import msg
from core.engine.draft import Draft
from core.objects import characters, gm_sheet, moves, outfits, sheets, views
from core.objects.finding import living_by_id
from core.objects.players import require_own

DECODING = worker.Limits(seconds=10, mebibytes=300)  # the largest picture allowed needs more than other small files do


@clicked
def ask_for_character(draft: Draft, button: CreateCharacter, click: Click) -> Reply:
    return sheet_forms.character(views.blank_character(draft))


@submitted
def create_plain_character(draft: Draft, form: CreateCharacter, typed: NewCharacter) -> Reply:
    return showing.introduction(draft, moves.create_character(draft, typed.name, typed.description))


@submitted
async def create_character(call: Call, form: controls.SaveCharacter, boxes: Filled) -> Reply:
    portrait = await read_portrait(call, boxes.files.get("portrait"))
    return await call.play(
        lambda draft: showing.introduction(draft, characters.create_character(draft, boxes, portrait))
    )


@clicked
def ask_for_creature(draft: Draft, button: controls.NewCreature, click: Click) -> Reply:
    draft.require_gm()
    return sheet_forms.creature()


@submitted
def create_creature(draft: Draft, form: controls.NewCreature, boxes: Mapping[str, str]) -> Reply:
    return showing.introduction(draft, characters.create_creature(draft, boxes))


@clicked
def edit(draft: Draft, button: controls.Edit, click: Click) -> Reply:
    return sheet_forms.edit(views.sheet_as_text(draft, living_by_id(draft, button.id)))


@submitted
def save_sheet(draft: Draft, form: controls.SaveSheet, boxes: Mapping[str, str]) -> Reply:
    obj = living_by_id(draft, form.id)
    edited = sheets.edit(draft, obj, form.fingerprint, boxes)
    sheet = showing.shared_sheet(draft, edited)
    return sheet if edited.name == obj.name else [*news(draft), sheet]


@clicked
def edit_outfit(draft: Draft, button: controls.EditOutfit, click: Click) -> Reply:
    return sheet_forms.outfit(views.outfit(draft, living_by_id(draft, button.id)))


@submitted
async def save_outfit(call: Call, form: controls.SaveOutfit, boxes: Filled) -> Reply:
    await call.play(lambda draft: require_own(draft, living_by_id(draft, form.id)))
    portrait = await read_portrait(call, boxes.files.get("portrait"))
    if portrait is None and boxes.get("old_portrait") == "remove":
        portrait = b""

    def save(draft: Draft) -> Reply:
        obj = living_by_id(draft, form.id)
        obj = outfits.equip(draft, obj, form.fingerprint, boxes.get("competences"), boxes.get("gear", ""))
        outfits.set_looks(draft, obj, boxes.get("emoji"), portrait)
        return news(draft)

    return await call.play(save)


@clicked
def edit_gm_sheet(draft: Draft, button: controls.EditGmSheet, click: Click) -> Reply:
    return sheet_forms.gm_sheet(views.gm_part(draft, living_by_id(draft, button.id)))


@submitted
def save_gm_sheet(draft: Draft, form: controls.SaveGmSheet, typed: controls.TypedGmSheet) -> Reply:
    obj = living_by_id(draft, form.id)
    gm_sheet.edit(draft, obj, form.fingerprint, typed.notes, typed.hit_points, typed.attack, typed.defence)
    return showing.own_sheet(draft, obj.id)


async def read_portrait(call: Call, file: discord.Attachment | None) -> bytes | None:
    if file is None:
        return None
    uploads.require_within([file], portraits.LARGEST_FILE)
    async with LIGHT.job(call, msg("Reading your picture…")) as job:
        await uploads.fetch([file], job.folder / "upload")
        return await worker.run(partial(packing.read_whole, portraits.shrink, job.folder / "upload"), DECODING)
