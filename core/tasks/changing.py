"""Changing a task that is still open: its terms, its stakes, and what its player says helps."""

from collections.abc import Mapping

from core.basics import text
from core.basics.refusal import Refusal
from core.basics.words import msg
from core.engine.draft import Draft
from core.engine.stale import Stale
from core.games.shape import Terms
from core.games.sheet import Sheet
from core.objects.players import require_voice
from core.objects.records import Object
from core.rolls.records import Stakes
from core.tasks.events import AidOffered, AidRefused, ShareTermsSet, StakesSet, TermsSet
from core.tasks.moves import changeable, require_blind_if_hidden, require_open, require_unchanged, subject
from core.tasks.odds import task_scene
from core.tasks.records import MOST_REFUSED, Task
from core.tasks.waiting import siblings


def set_level(draft: Draft, id: int, version: int, level: int | None) -> Task:
    """None approves the terms as they stand."""
    task = changeable(draft, id, version)
    return _set_terms(draft, task, task.common_terms.at_level(level))


def amend(draft: Draft, id: int, version: int, typed: Mapping[str, str]) -> Task:
    """With terms as the GM typed them, by name. A share that has terms of its own keeps them."""
    task = changeable(draft, id, version)
    return _set_terms(draft, task, _amended(task.common_terms, typed))


def amend_share(draft: Draft, id: int, version: int, typed: Mapping[str, str]) -> Task:
    """For one object in a task for several. Given the others' terms again, it follows those from then on."""
    draft.require_gm()
    share = draft.get(Task, id)
    require_unchanged(share, version)
    terms = _amended(share.terms, typed).for_task(draft.rules)
    terms.check(task_scene(draft, share))
    draft.tell(ShareTermsSet.of(share), draft.get(Object, share.object))
    is_common = terms.pointing_to("", Sheet()) == share.common_terms
    return draft.put(share.but(terms=terms, others_terms=None if is_common else share.common_terms))


def set_stakes(draft: Draft, id: int, version: int, wager: Stakes, blind: bool) -> Task:
    task = changeable(draft, id, version)
    if task.context:
        raise Refusal(msg("That task is part of something larger, which decides its stakes."))
    require_blind_if_hidden(draft.get(Object, task.against) if task.against else None, blind)
    changed = [draft.put(each.but(stakes=wager, blind=blind)) for each in siblings(draft, task.number)]
    draft.tell(StakesSet.of(changed[0]), subject(draft, task), task.private_to)
    return changed[0]


def point_to(draft: Draft, task: Task, aid: str) -> Task:
    """Its player says that this competence or gear helps, or with an empty one that none does."""
    require_open(task)
    obj = draft.get(Object, task.object)
    require_voice(draft, obj)
    sheet = task_scene(draft, task).roller
    if aid in task.refused:
        raise Stale(task, msg("The GM ruled that {aid} is no help with: {task}", aid=aid, task=task.what))
    if not task.aids(sheet):
        raise Stale(task)
    terms = task.terms.pointing_to(aid, sheet)
    if terms == task.terms:
        return task
    draft.tell(AidOffered(what=task.stakes.what, aid=terms.pointed_to), obj, task.private_to)
    return draft.put(task.but(terms=terms))


def refuse_aid(draft: Draft, id: int, version: int) -> Task:
    """The competence or gear that its player pointed to adds nothing, and is not offered for this task again."""
    draft.require_gm()
    task = draft.get(Task, id)
    require_unchanged(task, version)
    aid = task.terms.pointed_to
    if not aid:
        raise Stale(task)
    event = AidRefused(what=task.stakes.what, context=task.context, aid=aid)
    draft.tell(event, draft.get(Object, task.object), task.private_to)
    return draft.put(task.but(terms=task.terms.pointing_to("", Sheet()), refused=(*task.refused, aid)[-MOST_REFUSED:]))


def _amended(terms: Terms, typed: Mapping[str, str]) -> Terms:
    return terms.amended(**{name: _term(value) for name, value in typed.items()})


def _term(typed: str) -> str | None:
    number = text.number(typed)
    if number is not None:
        return str(number)
    return text.tidy(typed) or None


def _set_terms(draft: Draft, task: Task, terms: Terms) -> Task:
    terms = terms.for_task(draft.rules)
    if not task.batch:
        terms.unaided().check(task_scene(draft, task))
    for each in siblings(draft, task.number):
        if each.others_terms:
            draft.put(each.but(others_terms=terms))
        else:
            draft.put(each.but(terms=_keeping_aid(draft, each, terms), state="open"))
    draft.tell(TermsSet.of(task), subject(draft, task), task.private_to)
    return draft.get(Task, task.id)


def _keeping_aid(draft: Draft, task: Task, terms: Terms) -> Terms:
    sheet = task_scene(draft, task).roller
    aid = sheet.aid(task.terms.pointed_to) if task.terms.pointed_to else None
    return terms.pointing_to(aid, sheet) if aid else terms
