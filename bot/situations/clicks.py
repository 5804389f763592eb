"""Reading the book, and dropping and lifting what is in it."""

from bot.chat.card import Place, Reply
from bot.chat.routing import Click, clicked
from bot.chat.showing import news
from bot.effects.controls import OpenSituations
from bot.situations import showing
from bot.situations.controls import DropSituation, LiftSituation, ReadSituation, TurnBook
from core.engine.draft import Draft
from core.situations import moves
from core.situations.book import entry_at


@clicked
def open_book(draft: Draft, control: OpenSituations, click: Click) -> Reply:
    return showing.book(draft, control.aim)


@clicked
def turn_book(draft: Draft, control: TurnBook, click: Click) -> Reply:
    return showing.book(draft, control.aim, control.page).at(Place.REFRESH)


@clicked
def read(draft: Draft, control: ReadSituation, click: Click) -> Reply:
    return showing.page(draft, control.entry or click.picked[0], control.aim).at(Place.REFRESH)


@clicked
def drop(draft: Draft, control: DropSituation, click: Click) -> Reply:
    draft.require_gm()
    situation = entry_at(draft, control.entry or click.picked[0]).situation
    moves.drop(draft, situation, control.on or click.picked[0])
    return [showing.book(draft, control.aim).at(Place.REFRESH), *showing.dropped(draft, situation)]


@clicked
def lift(draft: Draft, control: LiftSituation, click: Click) -> Reply:
    mark, _, on = (control.lying or click.picked[0]).partition(" ")
    moves.lift(draft, mark, on)
    return [showing.book(draft, control.aim).at(Place.REFRESH), *news(draft)]
