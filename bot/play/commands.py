"""/play."""

from bot.chat.call import Call
from bot.chat.card import Reply
from bot.chat.commands import command
from bot.play import showing


@command()
async def play(call: Call) -> Reply:
    """Everything you need to play, on one private panel"""
    return await call.keeper.play(call.visit, lambda draft: showing.home(draft, 0))
