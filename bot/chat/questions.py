"""Going on with a move that asked a question, or a form that was refused."""

from dataclasses import replace

from bot.chat.call import Call
from bot.chat.card import Place, Reply, notice
from bot.chat.question_cards import in_its_place
from bot.chat.question_controls import AnswerIt, Cancel, Reopen
from bot.chat.routing import Click, clicked
from bot.chat.words import say
from core.basics.questions import wording
from core.basics.refusal import Refusal
from core.basics.words import msg
from core.engine.draft import Draft


@clicked
async def answer(call: Call, control: AnswerIt, click: Click) -> Reply:
    paused = call.memory.paused.pop((call.visit.account, control.ticket), None)
    if paused is None:
        raise Refusal(msg("That was answered already, or the bot has restarted since. If it isn't done, try again."))
    key, label = list(paused.asked.options.items())[control.place]
    visit = call.visit._replace(replies={**paused.replies, wording(paused.asked.question): key})
    return in_its_place(await replace(call, visit=visit).run(paused.request), label)


@clicked
async def reopen(call: Call, control: Reopen, click: Click) -> Reply:
    form = call.memory.refused.get((call.visit.account, control.ticket))
    if form is None:
        raise Refusal(msg("The bot has restarted since. Open the form again, and copy what you typed into it."))
    return form


@clicked
def cancel(draft: Draft, control: Cancel, click: Click) -> Reply:
    return notice(say("Nothing was changed.")).at(Place.REFRESH)
