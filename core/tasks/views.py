"""What is shown of tasks. A task's view is the same whoever asks, and is for the task's own audience."""

from collections import Counter
from typing import NamedTuple

from core.basics.secrecy import TABLE
from core.basics.words import Mention, Message, Words, msg
from core.engine.draft import Draft
from core.games.shape import Option, Outlook, Terms
from core.objects.finding import player_of
from core.objects.records import Object
from core.rolls.records import Roll
from core.tasks.finding import open_tasks
from core.tasks.odds import Prospect, prospect
from core.tasks.records import State, Task
from core.tasks.waiting import Shares, siblings, task_audience, task_waits_on

MOST_ODDS = 10  # whose stamps fit in a control's id


class Outline(NamedTuple):
    """What every card of a task says of it."""

    id: int
    version: int
    number: int
    label: Message
    what: Words
    rival: Words | None
    success: str
    failure: str
    terms: Terms
    blind: bool


class Roller(NamedTuple):
    task: int
    name: str
    player: Mention


class Odds(NamedTuple):
    prospect: Prospect
    outlook: Outlook
    stamp: str


class OwnTask(NamedTuple):
    """One object's task or share, while it waits for terms or for its roll."""

    outline: Outline
    roller: Roller
    secret: bool
    waits_on: Mention
    proposed: bool
    suggested: bool  # the player proposed its terms
    odds: Odds
    damage: tuple[str, ...]


class EndedTask(NamedTuple):
    label: Message
    what: Words
    state: State
    name: str  # empty, and the player None, if it was undone or an earlier release ended it
    player: Mention | None


class SharedTask(NamedTuple):
    """A task for everyone, while someone has yet to roll."""

    outline: Outline
    waiting: tuple[Roller, ...]
    odds: tuple[Odds, ...]  # one for all if theirs are alike, or else those of the first few
    ways: tuple[Option, ...]  # to roll it, besides the plain one
    spending: Words | None  # what the menu of points is called, if anyone has one


class EndedSharedTask(NamedTuple):
    label: Message
    what: Words
    closed: bool  # or else everyone has rolled
    closed_on: tuple[Mention, ...]  # the players who were left, if it ended without their rolls
    choosing: tuple[str, ...]  # the objects that have begun their roll, and thrown nothing yet


class Listing(NamedTuple):
    """An open task in a list."""

    id: int
    number: int
    label: Message
    what: Words
    name: str | None  # None for everyone
    left: int  # to roll
    proposed: bool


def shared_task(draft: Draft, batch: int) -> SharedTask | EndedSharedTask:
    """Once it has ended, only its own shares and their rolls are read."""
    first = draft.get(Task, batch)
    shares = [first] if first.shelf else _all_shares(draft, batch)
    if any(share.shelf for share in shares):
        return _open_shared_task(draft, siblings(draft, batch))
    return _ended_shared_task(draft, shares)


def ended_task(draft: Draft, task: Task) -> EndedTask:
    player = _mention(draft, task.player) if task.player else None
    return EndedTask(_label(task), task.what, task.state, task.name, player)


def own_task(draft: Draft, task: Task) -> OwnTask:
    """For one object, even if it is its share of a task for everyone."""
    ahead = prospect(draft, task)
    return OwnTask(
        outline(draft, task),
        _roller(draft, task),
        secret=task_audience(draft, task) != TABLE,
        waits_on=_mention(draft, task_waits_on(draft, task)),
        proposed=task.state == "proposed",
        suggested=task.suggested,
        odds=_odds(ahead, offered=ahead.can_spend),
        damage=tuple(note.text for note in draft.get(Object, task.object).damage),
    )


def undealt_share(draft: Draft, like: Task, hero: int) -> OwnTask:
    """As it will be once it is dealt to a newcomer's object."""
    return own_task(draft, like.but(object=hero))


def outline(draft: Draft, task: Task) -> Outline:
    audience = TABLE if task.batch else task_audience(draft, task)
    return Outline(
        task.id,
        task.version,
        task.number,
        _label(task),
        task.what,
        rival=draft.get(Object, task.against).name_for(audience) if task.against else None,
        success=task.stakes.success,
        failure=task.stakes.failure,
        terms=task.terms,
        blind=task.blind,
    )


def listings(draft: Draft) -> list[Listing]:
    """The open tasks that the caller may see."""
    left, living = Counter(task.number for task in draft.all(Task).values()), draft.all(Object)
    return [
        Listing(
            task.id,
            task.number,
            _label(task),
            task.what,
            name=None if task.batch else living[task.object].name,
            left=left[task.number],
            proposed=task.state == "proposed",
        )
        for task in open_tasks(draft)
    ]


def _open_shared_task(draft: Draft, waiting: list[Task]) -> SharedTask:
    prospects = [prospect(draft, share) for share in waiting]
    first = prospects[0]
    alike = all(each.setup == first.setup for each in prospects)
    shown = [first.for_anyone()] if alike else prospects[:MOST_ODDS]
    menus = [each.boosts for each in prospects if each.boosts and each.can_spend]
    return SharedTask(
        outline(draft, waiting[0]),
        tuple(_roller(draft, share) for share in waiting),
        odds=tuple(_odds(each, offered=bool(menus)) for each in shown),
        ways=first.boosts.buttons if first.boosts else (),
        spending=menus[0].prompt if menus else None,
    )


def _all_shares(draft: Draft, batch: int) -> list[Task]:
    ids = {batch, *(share.id for share in draft.ask(Shares(batch)))}
    return draft.many(Task, sorted(ids, key=lambda id: (id < 0, abs(id))))


def _ended_shared_task(draft: Draft, shares: list[Task]) -> EndedSharedTask:
    """It ended as its last shares did."""
    last = max(shares, key=lambda share: share.version)
    closed = [share for share in shares if share.version == last.version and share.state != "rolled"]
    rolls = draft.many(Roll, [share.roll for share in shares if share.roll])
    return EndedSharedTask(
        _label(last),
        last.what,
        closed=bool(closed),
        closed_on=tuple(_mention(draft, share.player) for share in closed if share.player),
        choosing=tuple(roll.name for roll in rolls if roll.waiting and not roll.dice and not roll.secret),
    )


def _odds(ahead: Prospect, offered: bool) -> Odds:
    return Odds(ahead, ahead.terms.outlook(ahead.scene), ahead.stamp(offered))


def _label(task: Task) -> Message:
    """Secret tasks have a run of numbers of their own, and showing one would say how many there are."""
    if task.context:
        return msg("Turn")
    return msg("Task {number}", number=task.number) if task.number > 0 else msg("Secret task")


def _roller(draft: Draft, task: Task) -> Roller:
    obj = draft.get(Object, task.object)
    return Roller(task.id, obj.name, _mention(draft, player_of(draft, obj)))


def _mention(draft: Draft, person: int) -> Mention:
    return Mention(draft.account(person))
