"""Turning to a topic, and erasing a person."""

from bot.campaign.controls import ShowHelp
from bot.chat.call import Call
from bot.chat.card import Place, Reply, notice
from bot.chat.routing import Click, clicked
from bot.chat.words import markdown, say
from bot.help import cards
from bot.help.controls import Erase
from core.basics.words import plural
from core.engine.draft import Draft


@clicked
def show_help(draft: Draft, control: ShowHelp, click: Click) -> Reply:
    return cards.help_card(draft, click.picked[0] if click.picked else None).at(Place.REFRESH)


@clicked
async def erase(call: Call, control: Erase, click: Click) -> Reply:
    if not control.sure:
        return cards.erasure_warning().at(Place.REFRESH)
    count = len(await call.keeper.store.erase(call.visit.account))
    erased = plural(
        "You have been erased from {count} campaign.", "You have been erased from {count} campaigns.", count
    )
    return notice(markdown(erased) if count else say("Nothing is stored about you.")).at(Place.REFRESH)
