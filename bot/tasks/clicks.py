"""Controls on task cards."""

import re

from bot.chat import showing as news
from bot.chat.card import Place, Reply
from bot.chat.routing import Click, control
from bot.rolls.cards import roll_card
from bot.rolls.packing import unpack, what_of
from bot.tasks import cards
from bot.tasks.showing import played
from core.basics import text
from core.basics.refusal import Refusal
from core.engine.draft import Draft
from core.games import GAMES
from core.games.shape import Answer
from core.objects import finding as objects
from core.rolls import moves as rolls
from core.tasks import alone as alone_moves
from core.tasks import moves as tasks
from core.tasks.odds import prospect
from core.tasks.records import Task


@control()
def alone(draft: Draft, click: Click, account: int, terms: str, faces: str, key: str) -> Reply:
    if account != draft.account(draft.me):
        raise Refusal("That choice is for whoever rolled. You can make a roll of your own.")
    thrown, answer = [int(face) for face in faces.split(".") if face], Answer(click.picked or (key,))
    replay, roll = alone_moves.choose(
        account, unpack(terms), what_of(click.text), click.private, thrown, answer, draft.dice
    )
    return roll_card(replay, roll).at(Place.REFRESH)


@control()
def again(draft: Draft, click: Click, terms: str, private: int) -> Reply:
    same = unpack(terms)
    obj = objects.active(draft, draft.me) if same.system in GAMES else None
    return played(draft, tasks.roll_own(draft, same, what_of(click.text), obj, bool(private)))


@control()
def settle(draft: Draft, click: Click, kind: str, id: int, version: int) -> Reply:
    return played(draft, (tasks.settle if kind == Task.KIND else rolls.settle)(draft, id, version))


FIGURE = re.compile(r"[0-9.]+%")


@control()
def roll(draft: Draft, click: Click, id: int, seen: str, boost: str = "") -> Reply:
    task = tasks.seen(draft, id)
    rolled = tasks.roll_as_shown(draft, task, _stamps(draft, click, task, seen), _boost(click, boost))
    return played(draft, rolled, Place.HERE)


@control()
def share(draft: Draft, click: Click, batch: int, seen: str, boost: str = "") -> Reply:
    return _roll_share(draft, click, tasks.mine(draft, batch), seen, _boost(click, boost))


@control()
def my_share(draft: Draft, click: Click, batch: int) -> Reply:
    return cards.own_card(draft, tasks.mine(draft, batch)).privately()


@control()
def proxy(draft: Draft, click: Click, seen: str) -> Reply:
    draft.require_gm()
    task = tasks.seen(draft, int(click.picked[0]))
    if not task.shelf:  # its result must not be drawn over the card that everyone shares
        return news.own_copy(task, draft)
    return _roll_share(draft, click, task, seen, None)


@control()
def level(draft: Draft, click: Click, id: int, version: int, value: int | None) -> Reply:
    task = tasks.changeable(draft, id, version)
    return played(draft, tasks.set_terms(draft, task, task.terms.at_level(value)), Place.HERE)


@control()
def terms(draft: Draft, click: Click, id: int, version: int) -> Reply:
    task = tasks.changeable(draft, id, version)
    if click.fields is None:
        return cards.terms_form(draft, task)
    typed = {
        name: text.tidy(value) or None if text.number(value) is None else str(text.number(value))
        for name, value in click.fields.items()
    }
    return played(draft, tasks.set_terms(draft, task, task.terms.amended(**typed)), Place.HERE)


@control()
def decline(draft: Draft, click: Click, id: int, version: int) -> Reply:
    task = tasks.close(draft, tasks.changeable(draft, id, version).number)
    return played(draft, task, Place.HERE)


@control("tasks")
def turn_page(draft: Draft, click: Click, page: int) -> Reply:
    return cards.task_list(draft, page).at(Place.REFRESH)


def _boost(click: Click, key: str) -> str | None:
    return click.picked[0] if click.picked else key or None


def _stamps(draft: Draft, click: Click, task: Task, seen: str) -> str:
    """`seen` is the task's version, then the stamps. Cards from 1.0.0 have no stamps, so their figures are read."""
    version, _, stamps = seen.partition(".")
    if stamps or not task.shelf or task.version != int(version):
        return stamps
    odds = prospect(draft, task)
    then, now = (set(FIGURE.findall(text)) for text in (click.text, " ".join(cards.odds_lines(odds))))
    return odds.stamp(odds.can_spend) if now <= then or not then else ""


def _roll_share(draft: Draft, click: Click, task: Task, seen: str, boost: str | None) -> Reply:
    """The shared card stays, to show who is left."""
    if prospect(draft, task).is_among(_stamps(draft, click, task, seen)):
        results = played(draft, tasks.roll(draft, task, boost))
    else:
        results = [cards.own_card(draft, task).headed("*Nothing is rolled yet. These are the odds now.*").privately()]
    return [cards.task_card(draft, draft.get(Task, task.id)).at(Place.REFRESH), *results]
