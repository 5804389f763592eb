"""Paging the overview, and deleting a campaign."""

from bot.campaign import reaching, showing
from bot.campaign.controls import DeleteCampaign, ShowOverview
from bot.chat.call import Call
from bot.chat.card import Place, Reply, notice
from bot.chat.routing import Click, clicked
from bot.chat.words import say
from core.campaign.authority import require_authority
from core.engine.draft import Draft


@clicked
async def delete(call: Call, control: DeleteCampaign, click: Click) -> Reply:
    require_authority(await reaching.claim_on(call, await reaching.by_id(call, control.campaign)))
    await call.keeper.discard(control.campaign)
    return notice(say("The campaign has been deleted.")).at(Place.REFRESH)


@clicked
def overview(draft: Draft, control: ShowOverview, click: Click) -> Reply:
    return showing.overview(draft, control.page).at(Place.REFRESH)
