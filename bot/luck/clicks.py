"""What the controls on /fair's cards do."""

from bot.chat.call import Call
from bot.chat.card import Reply
from bot.chat.routing import Click, clicked
from bot.luck import auditing
from bot.luck.controls import LastAudit, Unseal


@clicked
async def unseal(call: Call, control: Unseal, click: Click) -> Reply:
    return await auditing.reveal(call, control.seal)


@clicked
async def last_audit(call: Call, control: LastAudit, click: Click) -> Reply:
    return await auditing.last_audit(call, private=True)
