"""What the controls on /todo do."""

from bot.chat.card import Place, Reply
from bot.chat.routing import Click, control
from bot.chat.showing import own_copy
from bot.todo import cards as todo_cards
from bot.todo import showing
from core.engine.draft import Draft
from core.engine.record import KINDS


@control("open")
def open_card(draft: Draft, click: Click, kind: str, id: int | None) -> Reply:
    return own_copy(draft.get(KINDS[kind], int(click.picked[0]) if id is None else id), draft)


@control()
def todo(draft: Draft, click: Click, page: int) -> Reply:
    return showing.todo(draft, page).at(Place.REFRESH)


@control()
def nudge(draft: Draft, click: Click, person: int) -> Reply:
    draft.require_gm()
    return todo_cards.nudge(draft, person)
