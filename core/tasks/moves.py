"""Setting, proposing, rolling and closing tasks, and rolling on terms of one's own."""

from collections.abc import Sequence

from core.basics import limits, text
from core.basics.refusal import Refusal
from core.basics.secrecy import GM, TABLE, narrowest
from core.basics.words import msg
from core.effects.naming import situated
from core.engine.draft import Draft
from core.engine.stale import Stale
from core.games import GAMES, usual_terms
from core.games.shape import Terms
from core.objects import players
from core.objects.records import Object
from core.rolls import moves as rolls
from core.rolls.records import Context, Occasion, Roll, Stakes
from core.rolls.scenes import scene_for, sheet_of
from core.tasks.events import Declined, Proposed, TaskClosed, TaskForAll, TaskSet
from core.tasks.finding import number_meant
from core.tasks.odds import prospect, task_scene
from core.tasks.records import NOBODY, State, Task
from core.tasks.waiting import siblings, task_audience

# What a player begins


def roll_own(
    draft: Draft, terms: Terms, what: str | None = None, obj: Object | None = None, private: bool = False
) -> Roll | Task:
    """Rolls now or, where players may not set their own terms, proposes them to the GM."""
    terms, wager = terms.under(draft.rules), Stakes(what=text.maybe(what))
    terms.check(scene_for(draft, obj))
    private_to = _secret_keeper(draft, obj) if private else TABLE
    if obj:
        require_may_try(draft, obj, wager.what)
        if terms.needs_sheet and not draft.rules.self_rolls and not draft.is_gm:
            if terms.system not in GAMES:  # notation has no terms for the GM to set
                raise Refusal(
                    msg("At this table the GM sets every roll that uses a stat. Use /attempt, or roll with no stat.")
                )
            return propose(draft, obj, wager, terms, suggested=True, private_to=private_to)
    occasion = Occasion(
        person=draft.me,
        object=obj.id if obj else None,
        name=obj.name if obj else "",
        stakes=wager,
        set_by="gm" if draft.is_gm else "player",
        audience=narrowest(private_to, obj.audience if obj else TABLE),
    )
    return rolls.begin(draft, occasion, terms, private)


def roll_again(draft: Draft, terms: Terms, what: str, private: bool) -> Roll | Task:
    """Someone's roll, as the caller's own: their active object makes it, if it matters who does."""
    obj = players.active(draft, draft.me) if terms.needs_sheet else None
    return roll_own(draft, terms, what, obj, private)


def attempt(draft: Draft, obj: Object, wager: Stakes, system: str | None = None, aid: str = "") -> Task:
    """`aid` is a competence or a piece of gear that the player says helps."""
    require_may_try(draft, obj, wager.what)
    terms = usual_terms(system or draft.campaign.system).for_task(draft.rules)
    return propose(draft, obj, wager, terms.pointing_to(aid, sheet_of(draft, obj)))


def propose(
    draft: Draft,
    obj: Object,
    wager: Stakes,
    terms: Terms,
    *,
    suggested: bool = False,
    private_to: int = TABLE,
    context: Context | None = None,
) -> Task:
    """It waits for the GM's terms. Who may propose it is the caller's business."""
    task = file(
        draft,
        obj,
        stakes=wager,
        terms=terms,
        state="proposed",
        suggested=suggested,
        private_to=private_to,
        context=context,
    )
    draft.tell(Proposed.of(task), obj, private_to)
    return task


def require_may_try(draft: Draft, obj: Object, what: str) -> None:
    require_unbarred(players.require_voice(draft, obj), what)


def require_unbarred(obj: Object, what: str) -> None:
    if any(text.fold(barred) == text.fold(what) for barred in obj.barred):
        raise Refusal(
            msg("A complication barred {name} from trying that again. Find another way, or ask the GM.", name=obj.name)
        )


def _secret_keeper(draft: Draft, obj: Object | None) -> int:
    """The GM's secrets belong to the seat, except those of their own character."""
    return draft.me if obj and obj.controller == draft.me else draft.viewer


# Setting a task


def stakes(what: str, success: str | None = None, failure: str | None = None) -> Stakes:
    return Stakes(what=text.sentence(what), success=text.maybe(success), failure=text.maybe(failure))


def assign_to(
    draft: Draft,
    terms: Terms,
    wager: Stakes,
    chosen: Sequence[Object],
    blind: bool = False,
    against: Object | None = None,
) -> list[Task]:
    """With nobody chosen, every player gets a share. Returns one task for each number that it takes."""
    draft.require_gm()
    terms, rival = situated(draft, terms.for_task(draft.rules)), against.id if against else None
    require_blind_if_hidden(against, blind)
    if not chosen:
        return [_assign_to_everyone(draft, terms, wager, blind, rival)]
    tasks, rollers = [], {obj.id: obj for obj in chosen}.values()
    # Objects in plain sight share one card, which would give a hidden one away.
    batch = draft.next_id(Task) if sum(not obj.hidden for obj in rollers) > 1 else None
    for obj in rollers:
        if obj.id == rival:
            raise Refusal(msg("An object can't oppose itself. Pick another opponent."))
        terms.check(scene_for(draft, obj, against))
        its = None if obj.hidden else batch
        task = file(draft, obj, stakes=wager, terms=terms, blind=blind, against=rival, batch=its, chosen=bool(its))
        draft.tell(TaskSet.of(task), obj)
        tasks.append(task)
    return [task for task in tasks if task.id == task.number]


def require_blind_if_hidden(against: Object | None, blind: bool) -> None:
    if against and against.hidden and not blind:
        raise Refusal(
            msg("An opposed test shows both sides, and {name} is hidden. Reveal it, or set blind.", name=against.name)
        )


def file(
    draft: Draft,
    obj: Object | None,
    *,
    stakes: Stakes,
    terms: Terms,
    state: State = "open",
    suggested: bool = False,
    against: int | None = None,
    batch: int | None = None,
    chosen: bool = False,
    blind: bool = False,
    private_to: int = TABLE,
    context: Context | None = None,
) -> Task:
    """Stores a new task, vacant if it has no object. Who may, and what history says, are the caller's business."""
    if len(draft.all(Task)) >= limits.OPEN_TASKS:
        raise Refusal(msg("The limit is {most:,} open tasks. The GM can /task close some.", most=limits.OPEN_TASKS))
    # Only a task whose number is shown takes one, so that the numbers have no gaps.
    secret = bool(obj and obj.hidden) or private_to != TABLE
    later_share = batch not in (None, draft.next_id(Task))
    task = Task(
        id=draft.next_id(Task, secret or later_share or context is not None),
        object=obj.id if obj else NOBODY,
        stakes=stakes,
        terms=terms,
        state=state,
        suggested=suggested,
        against=against,
        batch=batch,
        chosen=chosen,
        blind=blind,
        private_to=private_to,
        context=context,
    )
    return draft.put(task)


def _assign_to_everyone(draft: Draft, terms: Terms, wager: Stakes, blind: bool, against: int | None) -> Task:
    party: Sequence[Object | None] = [hero for hero in players.party(draft) if hero.id != against] or [None]
    batch = draft.next_id(Task)
    shares = [file(draft, hero, stakes=wager, terms=terms, blind=blind, against=against, batch=batch) for hero in party]
    draft.tell(TaskForAll.of(shares[0]))
    return shares[0]


# Closing it


def changeable(draft: Draft, id: int, version: int) -> Task:
    """An open task as the GM last saw it. For a task for several, the first share that is still open."""
    draft.require_gm()
    task = draft.get(Task, id)
    task = next(iter(siblings(draft, task.number)), task)
    require_unchanged(task, version)
    return task


def decline(draft: Draft, id: int, version: int) -> Task:
    return close(draft, changeable(draft, id, version).number)


def close_named(draft: Draft, typed: str) -> Task:
    draft.require_gm()
    return close(draft, number_meant(draft, typed))


def close(draft: Draft, number: int) -> Task:
    """A proposal is declined. What is left of a task for everyone closes together."""
    draft.require_gm()
    waiting = siblings(draft, number)
    if not waiting:
        raise Refusal(msg("That task isn't open. /task list shows those that are."))
    first = waiting[0]
    declined = first.state == "proposed"
    closed = [end(draft, task, "declined" if declined else "closed") for task in waiting]
    if first.context:
        first.context.closed(draft, first.id)
    event = Declined.of(first) if declined else TaskClosed.of(first)
    draft.tell(event, subject(draft, first), first.private_to)
    return closed[0]


def end(draft: Draft, task: Task, state: State) -> Task:
    if task.vacant:
        return draft.put(task.but(state=state))
    obj = draft.get(Object, task.object)
    return draft.put(task.but(state=state, name=obj.name, player=players.player_of(draft, obj)))


def subject(draft: Draft, task: Task) -> Object | None:
    """Whom history says that a change to the whole task is about."""
    return None if task.batch else draft.get(Object, task.object)


# Rolling it


def roll_as_shown(draft: Draft, task: Task, stamps: str, boost: str | None = None) -> Roll:
    """`stamps` say which odds the pressed card showed."""
    _require_rollable(draft, task)
    if not prospect(draft, task).is_among(stamps):
        raise Stale(task, msg("The terms have changed, so nothing was rolled. Here they are now."))
    return roll(draft, task, boost)


def roll(draft: Draft, task: Task, boost: str | None = None) -> Roll:
    """`boost` is the key of one of the other ways to roll that its terms offer."""
    _require_rollable(draft, task)
    obj = draft.get(Object, task.object)
    terms = task.terms if boost is None else task.terms.boosted(boost, task_scene(draft, task))
    occasion = Occasion(
        person=draft.me,
        object=obj.id,
        name=obj.name,
        rival=task.against,
        rival_name=draft.get(Object, task.against).name if task.against else "",
        stakes=task.stakes,
        set_by="gm",
        task=task.id,
        context=task.context,
        audience=GM if task.blind else task_audience(draft, task),
        blind=task.blind,
    )
    end(draft, task.but(roll=draft.next_id(Roll, occasion.secret)), "rolled")
    return rolls.begin(draft, occasion, terms, private=task.suggested and task.private_to != TABLE)


def settle(draft: Draft, id: int, version: int) -> Roll:
    """The GM rolls it for its player, spending nothing of theirs."""
    draft.require_gm()
    task = draft.get(Task, id)
    require_unchanged(task, version)
    return rolls.finish(draft, roll(draft, task.but(terms=task.terms.unaided())))


def require_open(task: Task) -> None:
    if task.state == "rolled":
        raise Stale(task, msg("That task was already rolled."))
    if not task.shelf:
        raise Stale(task, msg("That task is closed."))


def _require_rollable(draft: Draft, task: Task) -> None:
    require_open(task)
    players.require_voice(draft, draft.get(Object, task.object))
    if task.state == "proposed":
        raise Stale(task, msg("The GM hasn't set the terms yet."))


def require_unchanged(task: Task, version: int) -> None:
    require_open(task)
    if task.version != version:
        raise Stale(task, msg("The terms have changed, so nothing was done. Here they are now."))
