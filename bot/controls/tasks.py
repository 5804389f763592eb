"""Controls on task cards."""

from bot.cards import news
from bot.cards import tasks as cards
from bot.cards.card import Place, Reply
from bot.controls.routing import Click, control
from core import text
from core.draft import Draft
from core.moves import tasks
from core.records import Task


@control()
def roll(draft: Draft, click: Click, id: int, version: int, boost: str = "") -> Reply:
    rolled = tasks.roll(draft, tasks.seen(draft, id), version, _boost(click, boost))
    return news.played(draft, rolled, Place.HERE)


@control()
def share(draft: Draft, click: Click, batch: int, version: int, boost: str = "") -> Reply:
    return _roll_share(draft, tasks.mine(draft, batch), version, _boost(click, boost))


@control()
def proxy(draft: Draft, click: Click, version: int) -> Reply:
    draft.require_gm("roll for a player")
    task = tasks.seen(draft, int(click.picked[0]))
    if not task.shelf:  # its result must not be drawn over the card that everyone shares
        return news.card_of(draft, task).privately()
    return _roll_share(draft, task, version, None)


@control()
def level(draft: Draft, click: Click, id: int, version: int, value: int | None) -> Reply:
    task = tasks.changeable(draft, id, version)
    return news.played(draft, tasks.set_terms(draft, task, task.terms.at_level(value)), Place.HERE)


@control()
def terms(draft: Draft, click: Click, id: int, version: int) -> Reply:
    task = tasks.changeable(draft, id, version)
    if click.fields is None:
        return cards.terms_form(draft, task)
    typed = {
        name: text.fold(value) if text.number(value) else text.tidy(value) or None
        for name, value in click.fields.items()
    }
    return news.played(draft, tasks.set_terms(draft, task, task.terms.amended(**typed)), Place.HERE)


@control()
def decline(draft: Draft, click: Click, id: int, version: int) -> Reply:
    task = tasks.close(draft, tasks.changeable(draft, id, version).number)
    return news.played(draft, task, Place.HERE)


@control("tasks")
def turn_page(draft: Draft, click: Click, page: int) -> Reply:
    return cards.task_list(draft, page).at(Place.REFRESH)


def _boost(click: Click, key: str) -> str | None:
    return click.picked[0] if click.picked else key or None


def _roll_share(draft: Draft, task: Task, version: int, boost: str | None) -> Reply:
    """The shared card stays, to show who is left."""
    results = news.played(draft, tasks.roll(draft, task, version, boost))
    return [cards.task_card(draft, draft.get(Task, task.id)).at(Place.REFRESH), *results]
