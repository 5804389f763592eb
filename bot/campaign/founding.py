"""Starting a campaign in the caller's channel."""

from bot.campaign import cards
from bot.chat.call import Call
from bot.chat.card import Card
from core.campaign import moves, views
from core.engine.draft import Draft


async def start(call: Call, name: str, system: str) -> Card:
    def move(draft: Draft) -> Card:
        moves.start(draft, name, system, call.visit.channel)
        return cards.welcome(views.welcome(draft))

    async with call.keeper.claiming(call.visit):
        return await call.keeper.found(call.visit, move)
