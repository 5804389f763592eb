"""Moving between the panels of /play, and its few moves of its own."""

from collections.abc import Mapping

from bot.campaign import founding
from bot.campaign.controls import OpenPlay
from bot.chat.call import Call
from bot.chat.card import Place, Reply
from bot.chat.routing import Click, clicked, submitted
from bot.chat.showing import news
from bot.objects.showing import fate_news, sheet_for_the_table
from bot.play import cards, forms, showing
from bot.play.controls import (
    Back,
    ChooseRole,
    EditTemplate,
    KillObject,
    More,
    NewCampaign,
    RevealObject,
    RolesPage,
    StartCampaign,
)
from bot.prep.controls import LeavePrep
from core.engine.draft import Draft
from core.objects.finding import living_by_id
from core.objects.moves import kill, reveal, use
from core.play import template, views


@clicked
def open_panel(draft: Draft, control: OpenPlay, click: Click) -> Reply:
    return showing.home(draft, 0)


@clicked
def back(draft: Draft, control: Back, click: Click) -> Reply:
    return showing.home(draft, 0).at(Place.REFRESH)


@clicked
def leave_prep(draft: Draft, control: LeavePrep, click: Click) -> Reply:
    return showing.home(draft, 0).at(Place.REFRESH)


@clicked
def more(draft: Draft, control: More, click: Click) -> Reply:
    return showing.more(draft, 0).at(Place.REFRESH)


@clicked
def turn_roles(draft: Draft, control: RolesPage, click: Click) -> Reply:
    return cards.roles(views.roles(draft), control.page).at(Place.REFRESH)


@clicked
def choose_role(draft: Draft, control: ChooseRole, click: Click) -> Reply:
    """The GM only looks through its eyes. A player makes it their active object."""
    obj = living_by_id(draft, int(click.picked[0]))
    if draft.is_gm:
        return showing.role(draft, obj.id).at(Place.REFRESH)
    use(draft, obj)
    return [showing.home(draft, 0).at(Place.REFRESH), *news(draft)]


@clicked
def reveal_object(draft: Draft, control: RevealObject, click: Click) -> Reply:
    obj = reveal(draft, living_by_id(draft, control.id))
    return [*news(draft), sheet_for_the_table(draft, obj.id)]


@clicked
def kill_object(draft: Draft, control: KillObject, click: Click) -> Reply:
    obj = living_by_id(draft, control.id)
    kill(draft, obj)
    return fate_news(draft, obj)


@clicked
def open_template(draft: Draft, control: EditTemplate, click: Click) -> Reply:
    return forms.template(template.as_text(draft))


@submitted
def set_template(draft: Draft, control: EditTemplate, form: Mapping[str, str]) -> Reply:
    template.set_template(draft, form)
    return news(draft)


@clicked
def open_start(draft: Draft, control: StartCampaign, click: Click) -> Reply:
    return showing.home(draft, 0).at(Place.REFRESH) if draft.in_campaign else forms.new_campaign()


@submitted
async def start(call: Call, control: StartCampaign, form: NewCampaign) -> Reply:
    welcome = await founding.start(call, form.name, form.system)
    panel = await call.keeper.look(call.visit, lambda draft: showing.home(draft, 0))
    return [panel.at(Place.REFRESH), welcome]
