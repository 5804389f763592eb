"""Trying, opening and rolling tasks, and the controls on a roll's card that can lead to one."""

from bot.chat.card import Place, Reply
from bot.chat.routing import Click, clicked, submitted
from bot.rolls.controls import Again, Alone, Settle
from bot.rolls.packed_terms import unpack, what_of
from bot.tasks import showing
from bot.tasks.controls import (
    Attempt,
    ListTasks,
    OpenShare,
    OpenTask,
    PointTo,
    RollForPlayer,
    RollShare,
    RollTask,
    ShowTasks,
    SpendOnShare,
    TrySomething,
)
from bot.tasks.forms import attempt_form
from bot.tasks.list_cards import list_card
from bot.tasks.newcomers import FOR_NEWCOMERS
from bot.tasks.showing import played
from bot.tasks.stamps import stamps_of
from core.effects.naming import situated
from core.engine.draft import Draft
from core.games.shape import Answer
from core.objects import finding as objects
from core.rolls import moves as rolls
from core.tasks import changing, finding, moves, shares, unstored_rolls, views
from core.tasks.records import Task


@clicked
def roll_task(draft: Draft, control: RollTask, click: Click) -> Reply:
    task = finding.seen(draft, control.task)
    stamps = stamps_of(draft, task, control.shown, click.text)
    return played(draft, moves.roll_as_shown(draft, task, stamps, _boost(click, control.boost)), Place.HERE)


@clicked
def roll_share(draft: Draft, control: RollShare, click: Click) -> Reply:
    if offer := next(FOR_NEWCOMERS(draft), None):
        return offer
    share = shares.mine(draft, control.batch)
    stamps = stamps_of(draft, share, control.shown, click.text)
    roll = shares.roll_if_shown(draft, share, stamps, _boost(click, control.boost))
    return showing.share_played(draft, share.id, roll, from_shared_card=not click.private)


@clicked
def roll_for_player(draft: Draft, control: RollForPlayer, click: Click) -> Reply:
    share = shares.a_players(draft, int(click.picked[0]))
    stamps = stamps_of(draft, share, control.shown, click.text)
    return showing.share_played(draft, share.id, shares.roll_if_shown(draft, share, stamps), not click.private)


@clicked
def spend_on_share(draft: Draft, control: SpendOnShare, click: Click) -> Reply:
    return showing.spending_panel(draft, shares.mine(draft, control.batch).id)


@clicked
def open_share(draft: Draft, control: OpenShare, click: Click) -> Reply:
    return next(FOR_NEWCOMERS(draft), None) or showing.task_panel(draft, shares.mine(draft, control.batch).id)


@clicked
def point_to(draft: Draft, control: PointTo, click: Click) -> Reply:
    task = changing.point_to(draft, finding.seen(draft, control.task), click.picked[0].removeprefix("+"))
    card = showing.task_panel(draft, task.id) if click.private else showing.task_card(draft, task)
    return card.at(Place.REFRESH)


@clicked
def open_attempt(draft: Draft, control: TrySomething, click: Click) -> Reply:
    return attempt_form(views.trying(draft, objects.living_by_id(draft, control.object)), control)


@submitted
def attempt(draft: Draft, control: TrySomething, form: Attempt) -> Reply:
    stakes = moves.stakes(form.what, form.success, form.failure)
    return played(draft, moves.attempt(draft, objects.living_by_id(draft, control.object), stakes, aid=form.aid))


@clicked
def open_task(draft: Draft, control: OpenTask, click: Click) -> Reply:
    return showing.panel_for(draft, int(click.picked[0]))


@clicked
def show_tasks(draft: Draft, control: ShowTasks, click: Click) -> Reply:
    return list_card(views.listings(draft))


@clicked
def turn_page(draft: Draft, control: ListTasks, click: Click) -> Reply:
    return list_card(views.listings(draft), control.page).at(Place.REFRESH)


@clicked
def settle(draft: Draft, control: Settle, click: Click) -> Reply:
    move = moves.settle if control.kind == Task.KIND else rolls.settle
    return played(draft, move(draft, control.id, control.version))


@clicked
def roll_again(draft: Draft, control: Again, click: Click) -> Reply:
    terms = situated(draft, unpack(control.terms))  # an id has room only for a situation's name
    return played(draft, moves.roll_again(draft, terms, what_of(click.text), control.private))


@clicked
def choose_alone(draft: Draft, control: Alone, click: Click) -> Reply:
    faces = [int(face) for face in control.faces.split(".") if face]
    unstored = unstored_rolls.Unstored(
        control.account, unpack(control.terms), what_of(click.text), click.private, faces
    )
    replay, roll = unstored_rolls.choose(draft, unstored, Answer(click.picked or (control.key,)))
    return played(replay, roll, Place.REFRESH)


def _boost(click: Click, key: str) -> str | None:
    return click.picked[0] if click.picked else key or None
