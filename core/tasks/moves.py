"""Setting, proposing and rolling tasks, and rolling on terms of one's own."""

from typing import Any

from core.basics import limits, text
from core.basics.refusal import Refusal
from core.basics.secrecy import GM, TABLE, narrowest
from core.engine.draft import Draft
from core.engine.stale import Stale
from core.games import usual_terms
from core.games.shape import Terms
from core.objects import finding as objects
from core.objects.records import Object
from core.rolls import moves as rolls
from core.rolls.records import Occasion, Roll, Stakes
from core.rolls.scenes import scene_for
from core.tasks.events import Declined, Proposed, TaskClosed, TaskForAll, TaskSet, TermsSet
from core.tasks.odds import prospect, task_scene
from core.tasks.records import Task
from core.tasks.waiting import Shares, siblings, task_audience


def stakes(what: str, success: str | None = None, failure: str | None = None) -> Stakes:
    return Stakes(
        what=text.sentence(what),
        success=text.maybe(success),
        failure=text.maybe(failure),
    )


def roll_own(
    draft: Draft, terms: Terms, what: str | None = None, obj: Object | None = None, private: bool = False
) -> Roll | Task:
    """Rolls now or, where players may not set their own terms, proposes them to the GM."""
    terms, wager = terms.under(draft.rules), Stakes(what=text.maybe(what))
    terms.check(scene_for(draft, obj))
    # The GM's secrets belong to the seat, except those of their own character.
    secret_to = draft.me if obj and obj.controller == draft.me else draft.viewer
    audience = narrowest(secret_to if private else TABLE, obj.audience if obj else TABLE)
    if obj:
        _require_may_try(draft, obj, wager.what)
        if not draft.rules.self_rolls and not draft.is_gm:
            wager = wager.but(what=wager.what or f"A {terms.TITLE} roll")
            private_to = secret_to if private else TABLE
            return _propose(draft, obj, wager, terms, suggested=True, private_to=private_to)
    occasion = Occasion(
        person=draft.me,
        object=obj.id if obj else None,
        name=obj.name if obj else "",
        stakes=wager,
        set_by="gm" if draft.is_gm else "player",
        audience=audience,
    )
    return rolls.begin(draft, occasion, terms, private)


def assign(
    draft: Draft, terms: Terms, wager: Stakes, obj: Object | None, blind: bool = False, against: Object | None = None
) -> Task:
    """With no object, every player gets one. Returns the first."""
    draft.require_gm()
    terms = terms.under(draft.rules)
    if against and against.hidden and not blind:
        raise Refusal(f"An opposed test shows both sides, and {against.name} is hidden. Reveal it, or set blind.")
    fields = {"stakes": wager, "terms": terms, "blind": blind, "against": against.id if against else None}
    if obj:
        if against and against.id == obj.id:
            raise Refusal("An object can't oppose itself. Pick another opponent.")
        terms.check(scene_for(draft, obj, against))
        task = file(draft, obj, **fields)
        draft.tell(TaskSet(what=wager.what), obj)
        return task
    party = [hero for hero in objects.party(draft) if not against or hero.id != against.id]
    if not party:
        raise Refusal("No player has an object yet. They can make one with /object create, or you can name one.")
    batch = draft.next_id(Task)
    tasks = [file(draft, hero, batch=batch, **fields) for hero in party]
    draft.tell(TaskForAll(what=wager.what))
    return tasks[0]


def attempt(draft: Draft, obj: Object, wager: Stakes, system: str | None = None) -> Task:
    _require_may_try(draft, obj, wager.what)
    return _propose(draft, obj, wager, usual_terms(system or draft.campaign.system).under(draft.rules))


def file(draft: Draft, obj: Object, **fields: Any) -> Task:
    limits.within(len(draft.all(Task)) + 1, limits.OPEN_TASKS, "open tasks", "The GM can /task close some.")
    secret = obj.hidden or fields.get("private_to", TABLE) != TABLE
    # Only a task whose number is shown takes one, so that the numbers have no gaps.
    unnumbered = secret or "context" in fields or fields.get("batch", draft.next_id(Task)) != draft.next_id(Task)
    return draft.put(Task(id=draft.next_id(Task, unnumbered), object=obj.id, **fields))


def seen(draft: Draft, id: int) -> Task:
    task = draft.get(Task, id)
    if not draft.sees(task_audience(draft, task)):
        raise Refusal("There is no such task.")
    return task


def changeable(draft: Draft, id: int, version: int) -> Task:
    """An open task as the GM last saw it. For a task for everyone, any that is still open."""
    draft.require_gm()
    task = draft.get(Task, id)
    task = next(iter(siblings(draft, task.number)), task)
    _require_open(task, version)
    return task


def set_terms(draft: Draft, task: Task, terms: Terms) -> Task:
    """For a task from `changeable`."""
    terms = terms.under(draft.rules)
    if not task.batch:
        terms.unaided().check(task_scene(draft, task))
    changed = [draft.put(each.but(terms=terms, state="open")) for each in siblings(draft, task.number)]
    about = None if task.batch else draft.get(Object, task.object)
    draft.tell(TermsSet(what=task.stakes.what), about, task.private_to)
    return changed[0]


def mine(draft: Draft, batch: int) -> Task:
    """The caller's share of a task for everyone."""
    waiting, living = siblings(draft, batch), draft.all(Object)
    if not waiting:
        raise Refusal("Nobody is left to roll that task. /history has the results.")
    for task in waiting:
        if objects.speaks_for(draft, draft.me, living[task.object]):
            return task
    return _deal_in(draft, waiting[0])


def roll_as_shown(draft: Draft, task: Task, stamps: str, boost: str | None = None) -> Roll:
    """`stamps` say which odds the pressed card showed."""
    _require_rollable(draft, task)
    if not prospect(draft, task).is_among(stamps):
        raise Stale(task, "The terms have changed, so nothing was rolled. Here they are now.")
    return roll(draft, task, boost)


def roll(draft: Draft, task: Task, boost: str | None = None) -> Roll:
    _require_rollable(draft, task)
    obj, rival = draft.get(Object, task.object), draft.all(Object).get(task.against or 0)
    terms = task.terms if boost is None else task.terms.boosted(boost, task_scene(draft, task))
    occasion = Occasion(
        person=draft.me,
        object=obj.id,
        name=obj.name,
        rival=task.against,
        rival_name=rival.name if rival else "",
        stakes=task.stakes,
        set_by="gm",
        task=task.id,
        context=task.context,
        audience=GM if task.blind else task_audience(draft, task),
        blind=task.blind,
    )
    draft.put(task.but(state="rolled", roll=draft.next_id(Roll, occasion.secret)))
    return rolls.begin(draft, occasion, terms, private=task.suggested and task.private_to != TABLE)


def settle(draft: Draft, id: int, version: int) -> Roll:
    draft.require_gm()
    task = draft.get(Task, id)
    _require_open(task, version)
    return rolls.finish(draft, roll(draft, task.but(terms=task.terms.unaided())))


def close(draft: Draft, number: int) -> Task:
    """A proposal is declined. What is left of a task for everyone closes together."""
    draft.require_gm()
    waiting = siblings(draft, number)
    if not waiting:
        raise Refusal("That task isn't open. /task list shows those that are.")
    first = waiting[0]
    declined = first.state == "proposed"
    closed = [draft.put(task.but(state="declined" if declined else "closed")) for task in waiting]
    if first.context:
        first.context.closed(draft, first.id)
    about = None if first.batch else draft.get(Object, first.object)
    draft.tell((Declined if declined else TaskClosed)(what=first.stakes.what), about, first.private_to)
    return closed[0]


def _deal_in(draft: Draft, share: Task) -> Task:
    """Someone who has joined since the task was set gets a share too."""
    if draft.is_gm:
        raise Refusal("You have no share in this task. To roll for a player, pick them from the card's menu.")
    dealt = [each for each in draft.ask(Shares(share.number)) if each.state != "closed"]
    if any(obj.controller == draft.me for obj in draft.many(Object, [each.object for each in dealt])):
        raise Refusal("You have rolled this task already. /history has the result.")
    hero = next((each for each in objects.party(draft) if each.controller == draft.me), None)
    if hero is None:
        raise Refusal("You have no object yet. Make one with /object create, then press Roll again.")
    if hero.id == share.against:
        raise Refusal(f"{hero.name} is the opponent in this task, and rolls when each of the others does.")
    _require_may_try(draft, hero, share.stakes.what)
    draft.tell(TaskSet(what=share.stakes.what), hero)
    same = {name: getattr(share, name) for name in ("batch", "stakes", "terms", "blind", "against")}
    return file(draft, hero, **same)


def _require_rollable(draft: Draft, task: Task) -> None:
    _require_open(task, task.version)
    objects.require_voice(draft, draft.get(Object, task.object))
    if task.state == "proposed":
        raise Stale(task, "The GM hasn't set the terms yet.")


def _propose(draft: Draft, obj: Object, wager: Stakes, terms: Terms, **fields: Any) -> Task:
    task = file(draft, obj, stakes=wager, terms=terms, state="proposed", **fields)
    draft.tell(Proposed(what=wager.what), obj, task.private_to)
    return task


def _require_may_try(draft: Draft, obj: Object, what: str) -> None:
    objects.require_voice(draft, obj)
    if _is_barred(obj, what):
        raise Refusal(f"A complication barred {obj.name} from trying that again. Find another way, or ask the GM.")


def _is_barred(obj: Object, what: str) -> bool:
    return any(text.fold(each) == text.fold(what) for each in obj.barred)


def _require_open(task: Task, version: int) -> None:
    if not task.shelf:
        raise Stale(task, "That task was already rolled." if task.state == "rolled" else "That task is closed.")
    if task.version != version:
        raise Stale(task, "The terms have changed, so nothing was done. Here they are now.")
