"""Controls on /todo, /history, /help and the other cards about the whole table."""

from bot.cards import campaign, challenges, news
from bot.cards import help as help_cards
from bot.cards import history as history_cards
from bot.cards import todo as todo_cards
from bot.cards.battles import tracker
from bot.cards.card import Place, Reply, notice
from bot.cards.tasks import own_card
from bot.controls.routing import Click, control
from bot.replies.call import Call
from bot.transfer import auditing
from core.draft import Draft
from core.moves import rolls, tasks
from core.records import Battle, Task
from core.views import objects


@control("open")
def open_card(draft: Draft, click: Click, kind: str, id: int | None) -> Reply:
    """A private copy of a card, with working controls."""
    number = int(click.picked[0]) if id is None else id
    if kind == Battle.KIND:
        return tracker(draft, draft.get(Battle, number), draft.viewer).privately()
    record = tasks.seen(draft, number) if kind == Task.KIND else rolls.seen(draft, number)
    if isinstance(record, Task) and record.shelf:
        return own_card(draft, record).privately()
    return news.card_of(draft, record).privately()


@control()
def todo(draft: Draft, click: Click, page: int) -> Reply:
    return todo_cards.todo(draft, page).at(Place.REFRESH)


@control()
def nudge(draft: Draft, click: Click, person: int) -> Reply:
    draft.require_gm("nudge")
    return todo_cards.nudge(draft, person)


@control()
def settle(draft: Draft, click: Click, kind: str, id: int, version: int) -> Reply:
    return news.played(draft, (tasks.settle if kind == Task.KIND else rolls.settle)(draft, id, version))


@control()
def history(draft: Draft, click: Click, id: int | None, entry: int, line: int, back: int) -> Reply:
    obj = None if id is None else objects.by_id(draft, id)
    return history_cards.history(draft, obj, (entry, line), bool(back)).at(Place.REFRESH)


@control()
def overview(draft: Draft, click: Click, page: int) -> Reply:
    return campaign.overview(draft, page).at(Place.REFRESH)


@control()
def effects(draft: Draft, click: Click, page: int) -> Reply:
    return challenges.effect_list(draft, page).at(Place.REFRESH)


@control()
def help(draft: Draft, click: Click) -> Reply:
    return help_cards.help_card(draft, click.picked[0] if click.picked else None).at(Place.REFRESH)


@control()
def cancel(draft: Draft, click: Click) -> Reply:
    return notice("Nothing was changed.").at(Place.REFRESH)


@control()
async def unseal(call: Call, click: Click, seal: str) -> Reply:
    return await auditing.reveal(call, seal)


@control()
async def audit(call: Call, click: Click) -> Reply:
    return await auditing.last_audit(call, private=True)
