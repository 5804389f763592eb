"""Turning to a topic, and erasing a person."""

from bot.campaign.controls import ShowHelp
from bot.chat.call import Call
from bot.chat.card import Place, Reply
from bot.chat.routing import Click, clicked
from bot.help import cards, privacy_cards
from bot.help.controls import Erase
from core.campaign.views import reader
from core.engine.draft import Draft


@clicked
def show_help(draft: Draft, control: ShowHelp, click: Click) -> Reply:
    if click.picked:
        return cards.help_card(reader(draft), click.picked[0]).at(Place.REFRESH)
    return cards.help_card(reader(draft))


@clicked
async def erase(call: Call, control: Erase, click: Click) -> Reply:
    if not control.sure:
        return privacy_cards.warning().at(Place.REFRESH)
    kept = await call.keeper.store.libraries.count(call.visit.account)
    campaigns = await call.keeper.store.erase(call.visit.account)
    await call.interaction.client.desk.redrawing.catch_up()
    return privacy_cards.erased(len(campaigns), had_library=kept > 0).at(Place.REFRESH)
