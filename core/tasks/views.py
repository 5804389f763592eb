"""What is shown of tasks. A task's view is the same whoever asks, and is for the task's own audience."""

from collections import defaultdict
from typing import NamedTuple

from core.basics.secrecy import TABLE
from core.basics.words import Mention, Message, Words, msg
from core.engine.draft import Draft
from core.games import usual_terms
from core.games.boxes import Box, aid_boxes, skill_box, term_boxes
from core.games.shape import Option, Outlook, Terms
from core.objects.finding import visible
from core.objects.players import party, player_of, require_voice
from core.objects.records import Object
from core.rolls.records import Roll
from core.rolls.scenes import sheet_of
from core.tasks.finding import open_tasks
from core.tasks.odds import Prospect, prospect
from core.tasks.records import State, Task
from core.tasks.waiting import Shares, siblings, task_audience, task_waits_on

MOST_STAMPS = 10  # that fit in a control's id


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
    common_terms: Terms
    blind: bool
    in_context: bool
    is_share: bool


class Roller(NamedTuple):
    task: int
    name: str
    player: Mention
    version: int
    aid: str  # the competence or gear that its player points to


class OwnTask(NamedTuple):
    """One object's task or share, while it waits for terms or for its roll."""

    outline: Outline
    roller: Roller
    secret: bool
    waits_on: Mention
    proposed: bool
    suggested: bool  # the player proposed its terms
    prospect: Prospect
    outlook: Outlook
    stamp: str
    damage: tuple[str, ...]
    aids: tuple[str, ...]  # the competences and gear that its player could point to


class EndedTask(NamedTuple):
    label: Message
    what: Words
    state: State
    undone: bool
    name: str  # empty, and the player None, if it was undone or an earlier release ended it
    player: Mention | None


class Alike(NamedTuple):
    """Objects whose odds are the same."""

    names: tuple[str, ...]
    outlook: Outlook
    stamps: str


class SharedTask(NamedTuple):
    """A task for several, while someone has yet to roll."""

    outline: Outline
    waiting: tuple[Roller, ...]
    for_everyone: bool
    left_open: bool  # for all who join, until the GM closes it
    odds: tuple[Alike, ...]  # if they differ, only for the first few objects
    ways: tuple[Option, ...]  # to roll it, besides the plain one
    spending: Words | None  # what the menu of points is called, if anyone has one
    takes_aid: bool  # someone could point to a competence or gear, or might once they have joined


class EndedSharedTask(NamedTuple):
    label: Message
    what: Words
    undone: bool
    closed: bool  # or else everyone has rolled
    closed_on: tuple[Mention, ...]  # the players who were left, if it ended without their rolls
    choosing: tuple[str, ...]  # the objects that have begun their roll, and thrown nothing yet


class Listing(NamedTuple):
    """An open task in a list."""

    number: int
    label: Message
    what: Words
    names: tuple[str, ...]  # of those who have yet to roll
    proposed: bool


class Candidate(NamedTuple):
    id: int
    name: str
    hidden: bool


class Setting(NamedTuple):
    """What the GM has to choose from in setting a task."""

    system: str
    level: Box
    skill: Box | None
    candidates: tuple[Candidate, ...]


class Opposing(NamedTuple):
    """What the GM has to choose from in setting an opposed test."""

    system: str
    ratings: tuple[Box, ...]
    candidates: tuple[Candidate, ...]


class Staking(NamedTuple):
    """How far a change of stakes reaches."""

    outline: Outline
    name: str  # whose it is, if it is secret
    secret: bool
    has_twins: bool  # the same thing is attempted in another open task, as when one of those named was hidden


class Trying(NamedTuple):
    """What a player has to choose from in saying what they try."""

    name: str
    aids: tuple[Box, ...]


def shared_task(draft: Draft, batch: int) -> SharedTask | EndedSharedTask:
    """Once it has ended, only its own shares and their rolls are read."""
    first = draft.get(Task, batch)
    shares = [first] if first.shelf else _all_shares(draft, batch)
    if any(share.shelf for share in shares):
        return _open_shared_task(draft, siblings(draft, batch))
    return _ended_shared_task(draft, shares)


def ended_task(draft: Draft, task: Task) -> EndedTask:
    player = _mention(draft, task.player) if task.player else None
    return EndedTask(_label(task), task.what, task.state, task.undone, task.name, player)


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
        prospect=ahead,
        outlook=task.terms.outlook(ahead.scene),
        stamp=ahead.stamp(offered=ahead.can_spend),
        damage=tuple(note.text for note in draft.get(Object, task.object).damage),
        aids=task.aids(ahead.scene.roller),
    )


def undealt_share(draft: Draft, like: Task, hero: int) -> OwnTask:
    """As it will be once it is dealt to a newcomer's object."""
    return own_task(draft, like.but(object=hero, terms=like.common_terms, refused=()))


def setting(draft: Draft) -> Setting:
    draft.require_gm()
    usual = usual_terms(draft.campaign.system).under(draft.rules)
    sheets = [sheet_of(draft, obj) for obj in party(draft)]
    return Setting(usual.system, term_boxes(usual, ())[0], skill_box(usual, sheets), _candidates(draft))


def opposing(draft: Draft, system: str) -> Opposing:
    draft.require_gm()
    sheets = [sheet_of(draft, obj) for obj in visible(draft, draft.viewer)]
    _, *ratings = term_boxes(usual_terms(system).for_task(draft.rules), sheets)
    return Opposing(system, tuple(ratings), _candidates(draft))


def staking(draft: Draft, task: Task) -> Staking:
    draft.require_gm()
    twins = any(each.stakes == task.stakes and each.number != task.number for each in draft.all(Task).values())
    secret = not task.batch and task_audience(draft, task) != TABLE
    return Staking(outline(draft, task), draft.get(Object, task.object).name if secret else "", secret, twins)


def trying(draft: Draft, obj: Object, system: str | None = None) -> Trying:
    require_voice(draft, obj)
    terms = usual_terms(system or draft.campaign.system)
    return Trying(obj.name, tuple(aid_boxes(terms, sheet_of(draft, obj))))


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
        common_terms=task.common_terms,
        blind=task.blind,
        in_context=task.context is not None,
        is_share=task.batch is not None,
    )


def listings(draft: Draft) -> list[Listing]:
    """The open tasks that the caller may see."""
    names, living = defaultdict[int, list[str]](list), draft.all(Object)
    for task in draft.all(Task).values():
        if not task.vacant:
            names[task.number].append(living[task.object].label)
    return [
        Listing(
            task.number,
            _label(task),
            task.what,
            names=tuple(sorted(names[task.number])),
            proposed=task.state == "proposed",
        )
        for task in open_tasks(draft)
    ]


def _candidates(draft: Draft) -> tuple[Candidate, ...]:
    players_first = sorted(visible(draft, draft.viewer), key=lambda obj: obj.controller is None)
    return tuple(Candidate(obj.id, obj.label, obj.hidden) for obj in players_first)


def _open_shared_task(draft: Draft, waiting: list[Task]) -> SharedTask:
    dealt = [share for share in waiting if not share.vacant]
    prospects = [prospect(draft, share) for share in dealt or waiting]
    first = prospects[0]
    menus = [each.boosts for each in prospects if each.boosts and each.can_spend]
    left_open = len(dealt) < len(waiting)
    has_aids = any(share.aids(each.scene.roller) for share, each in zip(dealt or waiting, prospects, strict=True))
    return SharedTask(
        outline(draft, waiting[0]),
        tuple(_roller(draft, share) for share in dealt),
        for_everyone=not waiting[0].chosen,
        left_open=left_open,
        odds=_grouped(draft, prospects, offered=bool(menus)),
        ways=first.boosts.buttons if first.boosts else (),
        spending=menus[0].prompt if menus else None,
        takes_aid=has_aids or (left_open and first.terms.TAKES_AID),
    )


def _all_shares(draft: Draft, batch: int) -> list[Task]:
    ids = {batch, *(share.id for share in draft.ask(Shares(batch)))}
    return draft.many(Task, sorted(ids, key=lambda id: (id < 0, abs(id))))


def _ended_shared_task(draft: Draft, shares: list[Task]) -> EndedSharedTask:
    """It ended as its last shares did. One that was undone alone, with a latecomer's arrival, doesn't count."""
    shares = [share for share in shares if not share.undone] or shares
    last = max(shares, key=lambda share: share.version)
    closed = [share for share in shares if share.version == last.version and share.state != "rolled"]
    rolls = draft.many(Roll, [share.roll for share in shares if share.roll])
    return EndedSharedTask(
        _label(last),
        last.what,
        undone=last.undone,
        closed=bool(closed),
        closed_on=tuple(_mention(draft, share.player) for share in closed if share.player),
        choosing=tuple(roll.name for roll in rolls if _is_choosing(roll)),
    )


def _is_choosing(roll: Roll) -> bool:
    """That a blind roll has yet to be thrown says nothing of its dice."""
    return bool(roll.waiting) and not roll.dice and (roll.blind or not roll.secret)


def _grouped(draft: Draft, prospects: list[Prospect], offered: bool) -> tuple[Alike, ...]:
    """Where odds differ each stamp names its object, so that nobody rolls on odds shown for another."""
    if all(each.setup == prospects[0].setup for each in prospects):
        return (_alike(draft, prospects, prospects[0].for_anyone().stamp(offered)),)
    groups = defaultdict[str, list[Prospect]](list)
    for each in prospects[:MOST_STAMPS]:
        groups[repr(each.setup)].append(each)
    return tuple(_alike(draft, group, "".join(each.stamp(offered) for each in group)) for group in groups.values())


def _alike(draft: Draft, group: list[Prospect], stamps: str) -> Alike:
    shown = group[0] if len(group) == 1 else group[0].for_anyone()
    rollers = draft.many(Object, [each.roller for each in group if each.roller])
    return Alike(tuple(obj.label for obj in rollers), shown.terms.outlook(shown.scene), stamps)


def _label(task: Task) -> Message:
    """Secret tasks have a run of numbers of their own, and showing one would say how many there are."""
    if task.context:
        return task.context.label()
    return msg("Task {number}", number=task.number) if task.number > 0 else msg("Secret task")


def _roller(draft: Draft, task: Task) -> Roller:
    obj = draft.get(Object, task.object)
    return Roller(task.id, obj.label, _mention(draft, player_of(draft, obj)), task.version, task.terms.pointed_to)


def _mention(draft: Draft, person: int) -> Mention:
    return Mention(draft.account(person))
