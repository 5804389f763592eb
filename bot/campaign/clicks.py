"""Deleting a campaign, and erasing a person."""

from bot.campaign import cards as campaign
from bot.campaign import reaching
from bot.chat.call import Call
from bot.chat.card import Place, Reply, notice
from bot.chat.routing import Click, control
from bot.help import cards as help_cards
from core.basics.text import count
from core.campaign import moves
from core.engine.draft import Draft


@control()
async def delete(call: Call, click: Click, id: int) -> Reply:
    rescuing = await reaching.rescues(call, await reaching.by_id(call, id))
    await call.keeper.delete(id, call.visit, lambda draft: moves.allow_deletion(draft, rescuing))
    return notice("The campaign has been deleted.").at(Place.REFRESH)


@control()
async def erase(call: Call, click: Click, sure: int) -> Reply:
    if not sure:
        return help_cards.erasure_warning().at(Place.REFRESH)
    campaigns = len(await call.keeper.store.erase(call.visit.account))
    told = f"You have been erased from {count(campaigns, 'campaign')}." if campaigns else "Nothing is stored about you."
    return notice(told).at(Place.REFRESH)


@control()
def overview(draft: Draft, click: Click, page: int) -> Reply:
    return campaign.overview(draft, page).at(Place.REFRESH)
