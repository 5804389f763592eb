"""What the editor's controls do."""

from bot.chat.call import Call
from bot.chat.card import Reply
from bot.chat.routing import Click, Filled, clicked, submitted
from bot.editor import cards, controls, forms
from bot.editor.showing import page_card, start_card
from bot.effects.controls import EffectBoxes
from bot.jobs import uploads
from core.basics.refusal import Refusal
from core.basics.words import msg
from core.challenges.files import LARGEST_FILE
from core.editor import moves, sources, views
from core.editor.finding import GONE, Spot, find
from core.engine.draft import Draft


@clicked
def offer_starts(draft: Draft, button: controls.OfferStarts, click: Click) -> Reply:
    return start_card(draft)


@clicked
def pick_draft(draft: Draft, menu: controls.PickDraft, click: Click) -> Reply:
    return page_card(draft, Spot(int(click.picked[0])))


@clicked
def open_spot(draft: Draft, button: controls.OpenSpot, click: Click) -> Reply:
    return page_card(draft, Spot(button.id, button.approach))


@clicked
def pick_spot(draft: Draft, menu: controls.PickSpot, click: Click) -> Reply:
    return page_card(draft, Spot(menu.id, *click.picked[0].split(".")))


@clicked
def copy(draft: Draft, menu: controls.CopyChallenge, click: Click) -> Reply:
    return page_card(draft, moves.begin(draft, sources.source_at(draft, click.picked[0])))


@clicked
def ask_for_file(draft: Draft, button: controls.ReadFile, click: Click) -> Reply:
    draft.require_gm()
    return forms.file_form()


@submitted
async def read_file(call: Call, form: controls.ReadFile, boxes: Filled) -> Reply:
    await call.play(lambda draft: draft.require_gm())
    if "file" not in boxes.files:
        raise Refusal(msg("No file came with that. Attach one."))
    plan = await uploads.read_small(call, boxes.files["file"], LARGEST_FILE, sources.read)
    return await call.play(lambda draft: page_card(draft, moves.begin(draft, plan)))


@clicked
def download(draft: Draft, button: controls.Download, click: Click) -> Reply:
    plan = find(draft, Spot(button.id)).plan
    return cards.file_card(sources.file_name(plan), sources.write(plan))


@clicked
def ask_for_challenge(draft: Draft, button: controls.WriteChallenge, click: Click) -> Reply:
    draft.require_gm()
    return forms.challenge_form(button.id, find(draft, Spot(button.id)).plan if button.id else None)


@submitted
def write_challenge(draft: Draft, form: controls.WriteChallenge, boxes: Filled) -> Reply:
    return page_card(draft, moves.set_challenge(draft, form.id, boxes) if form.id else moves.write(draft, boxes))


@clicked
def ask_for_endings(draft: Draft, button: controls.WriteEndings, click: Click) -> Reply:
    return forms.endings_form(views.page(draft, Spot(button.id)))


@submitted
def write_endings(draft: Draft, form: controls.WriteEndings, boxes: Filled) -> Reply:
    return page_card(draft, moves.set_challenge(draft, form.id, boxes))


@clicked
def ask_for_approach(draft: Draft, button: controls.WriteApproach, click: Click) -> Reply:
    return forms.approach_form(views.page(draft, Spot(button.id, button.approach)))


@submitted
def write_approach(draft: Draft, form: controls.WriteApproach, boxes: Filled) -> Reply:
    return page_card(draft, moves.set_approach(draft, Spot(form.id, form.approach), {"waits": ""} | boxes))


@clicked
def ask_for_numbers(draft: Draft, button: controls.WriteNumbers, click: Click) -> Reply:
    return forms.numbers_form(views.page(draft, Spot(button.id, button.approach)))


@submitted
def write_numbers(draft: Draft, form: controls.WriteNumbers, boxes: Filled) -> Reply:
    return page_card(draft, moves.set_approach(draft, Spot(form.id, form.approach), boxes))


@clicked
def ask_for_effect(draft: Draft, button: controls.WriteEffect, click: Click) -> Reply:
    return forms.any_effect_form(views.page(draft, Spot(button.id, button.approach, button.effect)))


@submitted
def write_effect(draft: Draft, form: controls.WriteEffect, boxes: EffectBoxes) -> Reply:
    return page_card(draft, moves.set_effect(draft, Spot(form.id, form.approach, form.effect), boxes))


@clicked
def ask_for_reach(draft: Draft, button: controls.WriteReach, click: Click) -> Reply:
    page = views.page(draft, Spot(button.id, button.approach, button.effect))
    if page.found.effect is None:
        raise Refusal(GONE)
    return forms.reach_form(page, page.found.effect)


@submitted
def write_reach(draft: Draft, form: controls.WriteReach, boxes: Filled) -> Reply:
    return page_card(draft, moves.set_reach(draft, Spot(form.id, form.approach, form.effect), boxes))


@clicked
def pick_situation(draft: Draft, menu: controls.PickSituation, click: Click) -> Reply:
    [picked] = click.picked
    spot, sign, value = Spot(menu.id, menu.approach), picked[0], picked[1:]
    if sign == ">":
        return page_card(draft, spot, skipped=int(value))
    change = moves.add_situation if sign == "+" else moves.remove_situation
    return page_card(draft, change(draft, spot, value))


@clicked
def move(draft: Draft, menu: controls.MoveSpot, click: Click) -> Reply:
    return page_card(draft, moves.move(draft, Spot(menu.id, menu.approach, menu.effect), int(click.picked[0])))


@clicked
def remove(draft: Draft, button: controls.RemoveSpot, click: Click) -> Reply:
    return page_card(draft, moves.remove(draft, Spot(button.id, button.approach, button.effect)))
