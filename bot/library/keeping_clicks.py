"""The controls that change a library."""

from bot.chat.call import Call, in_campaign
from bot.chat.card import Place, Reply
from bot.chat.routing import Click, Filled, clicked, submitted
from bot.library import cards, changing, controls, forms, showing
from bot.objects.controls import KeepSheet
from core.adventures.gathering import from_prep
from core.basics import text
from core.basics.refusal import Refusal
from core.basics.words import Message, msg
from core.engine.draft import Draft
from core.library import keeping
from core.library.items import KeptAdventure, packed
from core.library.keeping import Change
from core.objects.finding import by_id
from core.objects.outfits import portrait_of
from core.prep.moves import held

A_COPY = msg("It is a copy, as of now. Keep it again after it changes.")
NO_PORTRAIT = msg("Its portrait stays here, because someone else uploaded it.")


@clicked
async def keep_sheet(call: Call, control: KeepSheet, click: Click) -> Reply:
    remarks: list[Message] = []

    def keep(draft: Draft) -> Change:
        obj = by_id(in_campaign(draft), control.id)
        item = keeping.from_sheet(draft, obj)
        remarks[:] = [NO_PORTRAIT] if portrait_of(draft, obj) and not item.portrait else []
        return keeping.keep(draft, [packed(item)])

    return cards.kept((await changing.change(call, keep)).names, A_COPY, *remarks)


@clicked
async def keep_prep(call: Call, control: controls.KeepPrep, click: Click) -> Reply:
    def keep(draft: Draft) -> Change:
        return keeping.keep(draft, [packed(keeping.from_prep(draft, held(draft, control.id)))])

    return cards.kept((await changing.change(call, keep)).names, A_COPY)


@clicked
def ask_for_name(draft: Draft, control: controls.KeepAllPrep, click: Click) -> Reply:
    draft.require_gm()
    return forms.adventure_name(draft.campaign.name)


@submitted
async def keep_all_prep(call: Call, control: controls.KeepAllPrep, form: controls.NewName) -> Reply:
    def keep(draft: Draft) -> Change:
        draft.require_gm()
        return keeping.keep(draft, [packed(KeptAdventure(adventure=from_prep(draft).but(name=text.name(form.name))))])

    return cards.kept((await changing.change(call, keep)).names, A_COPY)


@clicked
def ask_for_file(draft: Draft, control: controls.AddFile, click: Click) -> Reply:
    return forms.file()


@submitted
async def keep_file(call: Call, control: controls.AddFile, boxes: Filled) -> Reply:
    if "file" not in boxes.files:
        raise Refusal(msg("No file came with that form. Attach one."))
    return (await changing.keep_file(call, boxes.files["file"])).at(Place.REFRESH)


@clicked
async def remove(call: Call, control: controls.RemoveItem, click: Click) -> Reply:
    await changing.change(call, lambda draft: keeping.remove(draft, control.id))
    rest = await call.keeper.look(call.visit, lambda draft: showing.library(draft, control.sort, control.page))
    return rest.at(Place.REFRESH)
