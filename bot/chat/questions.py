"""Going on with a move that asked a question, or a form that was refused."""

from dataclasses import replace

from bot.chat.call import Call
from bot.chat.card import Card, Form, Place, Reply, notice
from bot.chat.routing import Click, control
from bot.chat.words import plain
from core.basics.refusal import Refusal
from core.engine.draft import Draft

FORGOTTEN = "That was answered already, or the bot has restarted since. If it isn't done, run the command again."


@control()
async def reply(call: Call, click: Click, ticket: int, place: int) -> Reply:
    paused = call.memory.paused.pop((call.visit.account, ticket), None)
    if paused is None:
        raise Refusal(FORGOTTEN)
    key, label = list(paused.asked.options.items())[place]
    visit = call.visit._replace(replies={**paused.replies, str(paused.asked.question): key})
    outcome = await replace(call, visit=visit).run(paused.request)
    if isinstance(outcome, Form):
        return outcome
    cards = [_apart(card) for card in (outcome if isinstance(outcome, list) else [outcome])]
    if cards[0].private:
        return [cards[0].at(Place.REFRESH), *cards[1:]]
    return [notice(f"✓ {plain(str(label))}").at(Place.REFRESH), *cards]


@control()
async def reopen(call: Call, click: Click, ticket: int) -> Reply:
    form = call.memory.refused.get((call.visit.account, ticket))
    if form is None:
        raise Refusal("The bot has restarted since. Open the form again, and copy what you typed into it.")
    return form


def _apart(card: Card) -> Card:
    """What was clicked is now the question, and not the card that the move began on."""
    if card.place is Place.REFRESH and card.board:
        return card.at(Place.BOARD)
    return card if card.place is Place.BOARD else card.at(Place.NEW)


@control()
def cancel(draft: Draft, click: Click) -> Reply:
    return notice("Nothing was changed.").at(Place.REFRESH)
