"""What the controls on task cards do, and those on a roll's card that can lead to a task."""

from collections.abc import Mapping

from bot.chat.card import Place, Reply
from bot.chat.routing import Click, clicked, submitted
from bot.rolls.controls import Again, Alone, Settle
from bot.rolls.packing import unpack, what_of
from bot.tasks import showing
from bot.tasks.controls import (
    ChangeTerms,
    Decline,
    ListTasks,
    OpenShare,
    RollForPlayer,
    RollShare,
    RollTask,
    SetLevel,
)
from bot.tasks.forms import terms_form
from bot.tasks.list_cards import list_card
from bot.tasks.showing import played
from bot.tasks.stamps import stamps_of
from core.engine.draft import Draft
from core.games.shape import Answer
from core.rolls import moves as rolls
from core.tasks import alone, finding, moves, shares, views
from core.tasks.records import Task


@clicked
def roll_task(draft: Draft, control: RollTask, click: Click) -> Reply:
    task = finding.seen(draft, control.task)
    stamps = stamps_of(draft, task, control.shown, click.text)
    return played(draft, moves.roll_as_shown(draft, task, stamps, _boost(click, control.boost)), Place.HERE)


@clicked
def roll_share(draft: Draft, control: RollShare, click: Click) -> Reply:
    share = shares.mine(draft, control.batch)
    stamps = stamps_of(draft, share, control.shown, click.text)
    roll = shares.roll_if_shown(draft, share, stamps, _boost(click, control.boost))
    return showing.share_played(draft, share.id, roll, from_shared_card=not click.private)


@clicked
def roll_for_player(draft: Draft, control: RollForPlayer, click: Click) -> Reply:
    share = shares.a_players(draft, int(click.picked[0]))
    stamps = stamps_of(draft, share, control.shown, click.text)
    return showing.share_played(draft, share.id, shares.roll_if_shown(draft, share, stamps))


@clicked
def open_share(draft: Draft, control: OpenShare, click: Click) -> Reply:
    return showing.private_copy(shares.mine(draft, control.batch), draft)


@clicked
def set_level(draft: Draft, control: SetLevel, click: Click) -> Reply:
    return played(draft, moves.set_level(draft, control.task, control.version, control.level), Place.HERE)


@clicked
def open_terms(draft: Draft, control: ChangeTerms, click: Click) -> Reply:
    return terms_form(views.outline(draft, moves.changeable(draft, control.task, control.version)))


@submitted
def change_terms(draft: Draft, control: ChangeTerms, form: Mapping[str, str]) -> Reply:
    return played(draft, moves.amend(draft, control.task, control.version, form), Place.HERE)


@clicked
def decline(draft: Draft, control: Decline, click: Click) -> Reply:
    return played(draft, moves.decline(draft, control.task, control.version), Place.HERE)


@clicked
def turn_page(draft: Draft, control: ListTasks, click: Click) -> Reply:
    return list_card(views.listings(draft), control.page).at(Place.REFRESH)


@clicked
def settle(draft: Draft, control: Settle, click: Click) -> Reply:
    move = moves.settle if control.kind == Task.KIND else rolls.settle
    return played(draft, move(draft, control.id, control.version))


@clicked
def roll_again(draft: Draft, control: Again, click: Click) -> Reply:
    return played(draft, moves.roll_again(draft, unpack(control.terms), what_of(click.text), control.private))


@clicked
def choose_alone(draft: Draft, control: Alone, click: Click) -> Reply:
    faces = [int(face) for face in control.faces.split(".") if face]
    unstored = alone.Unstored(control.account, unpack(control.terms), what_of(click.text), click.private, faces)
    replay, roll = alone.choose(draft, unstored, Answer(click.picked or (control.key,)))
    return played(replay, roll, Place.REFRESH)


def _boost(click: Click, key: str) -> str | None:
    return click.picked[0] if click.picked else key or None
