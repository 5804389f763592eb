"""Paging the overview, changing house rules, and deleting a campaign."""

from dataclasses import asdict

from bot.campaign import from_elsewhere, rule_cards, showing
from bot.campaign.controls import (
    ChangeRule,
    ChooseGame,
    ChooseLanguage,
    DeleteCampaign,
    Numbers,
    SetNumbers,
    ShowOverview,
    ShowRules,
)
from bot.chat.call import Call
from bot.chat.card import Place, Reply, notice
from bot.chat.routing import Click, clicked, submitted
from bot.chat.showing import news
from bot.chat.words import say
from core.campaign import moves
from core.campaign.authority import require_authority
from core.engine.draft import Draft


@clicked
async def delete(call: Call, control: DeleteCampaign, click: Click) -> Reply:
    require_authority(await from_elsewhere.claim_on(call, await from_elsewhere.by_id(call, control.campaign)))
    await call.keeper.discard(control.campaign)
    return notice(say("The campaign has been deleted.")).at(Place.REFRESH)


@clicked
def overview(draft: Draft, control: ShowOverview, click: Click) -> Reply:
    return showing.overview(draft, control.page).at(Place.REFRESH)


@clicked
def show_rules(draft: Draft, control: ShowRules, click: Click) -> Reply:
    return showing.house_rules(draft, 0)


@clicked
def change_rule(draft: Draft, control: ChangeRule, click: Click) -> Reply:
    rule, _, place = click.picked[0].partition(":")
    moves.choose_setting(draft, rule, int(place))
    return news(draft)


@clicked
def choose_game(draft: Draft, control: ChooseGame, click: Click) -> Reply:
    moves.set_rules(draft, {}, click.picked[0])
    return news(draft)


@clicked
def choose_language(draft: Draft, control: ChooseLanguage, click: Click) -> Reply:
    moves.set_language(draft, click.picked[0])
    return news(draft)


@clicked
def open_numbers(draft: Draft, control: SetNumbers, click: Click) -> Reply:
    draft.require_gm()
    return rule_cards.numbers_form(draft.rules)


@submitted
def set_numbers(draft: Draft, control: SetNumbers, form: Numbers) -> Reply:
    moves.set_numbers(draft, asdict(form))
    return news(draft)
