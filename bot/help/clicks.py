"""What its controls do."""

from bot.chat.card import Place, Reply
from bot.chat.routing import Click, control
from bot.help import cards as help_cards
from core.engine.draft import Draft


@control()
def help(draft: Draft, click: Click) -> Reply:
    return help_cards.help_card(draft, click.picked[0] if click.picked else None).at(Place.REFRESH)
