"""Paging the overview, and deleting a campaign."""

from bot.campaign import cards, reaching
from bot.campaign.controls import DeleteCampaign, ShowOverview
from bot.chat.call import Call
from bot.chat.card import Place, Reply, notice
from bot.chat.routing import Click, clicked
from bot.chat.words import say
from core.campaign import moves
from core.engine.draft import Draft


@clicked
async def delete(call: Call, control: DeleteCampaign, click: Click) -> Reply:
    rescuing = await reaching.rescues(call, await reaching.by_id(call, control.campaign))
    await call.keeper.delete(control.campaign, call.visit, lambda draft: moves.allow_deletion(draft, rescuing))
    return notice(say("The campaign has been deleted.")).at(Place.REFRESH)


@clicked
def overview(draft: Draft, control: ShowOverview, click: Click) -> Reply:
    return cards.overview(draft, control.page).at(Place.REFRESH)
