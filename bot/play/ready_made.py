"""Taking a ready-made character leads to its panel, which has whatever waits to be rolled."""

from bot.adventures.controls import TakeCharacter
from bot.chat.card import Place, Reply
from bot.chat.routing import Click, clicked
from bot.chat.showing import news
from bot.play import showing
from core.adventures import cast
from core.engine.draft import Draft


@clicked
def take(draft: Draft, control: TakeCharacter, click: Click) -> Reply:
    cast.take(draft, int(click.picked[0]) if click.picked else control.id)
    panel = showing.home(draft, 0)
    return [panel.at(Place.REFRESH), *news(draft)] if click.private else [*news(draft), panel]
