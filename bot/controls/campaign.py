"""Deleting a campaign, and erasing a person."""

from bot.cards import help as help_cards
from bot.cards.card import Place, Reply, notice
from bot.commands import reaching
from bot.controls.routing import Click, control
from bot.replies.call import Call
from core.moves import campaign as moves
from core.text import count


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
