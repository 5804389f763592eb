"""What its controls do."""

from bot.chat.call import Call
from bot.chat.card import Reply
from bot.chat.routing import Click, control
from bot.luck import auditing


@control()
async def unseal(call: Call, click: Click, seal: str) -> Reply:
    return await auditing.reveal(call, seal)


@control()
async def audit(call: Call, click: Click) -> Reply:
    return await auditing.last_audit(call, private=True)
