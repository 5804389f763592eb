"""Where a situation can be dropped. Each place keeps its own, so they end with it and are as secret as it is."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from core.basics.hooks import Gather
from core.basics.refusal import Refusal
from core.basics.secrecy import TABLE
from core.basics.words import msg
from core.effects.finding import backdrop, has_situations
from core.effects.records import BACKDROP, Backdrop
from core.engine.draft import Draft
from core.games.situations import Situation
from core.games.tasc.terms import TascTerms
from core.situations.events import Where
from core.tasks.records import Task
from core.tasks.waiting import siblings, task_audience

SCENE = "scene"


class Place(NamedTuple):
    key: str  # it rides in controls: the record's kind and number, such as "battle3"
    where: Where
    situations: tuple[Situation, ...]
    hold: Callable[[tuple[Situation, ...]], object]  # stores others in their stead
    audience: int = TABLE
    fixed: tuple[Situation, ...] = ()  # written into its parts, such as approaches. They are read, but not lifted

    @property
    def is_task(self) -> bool:
        return self.where.on in ("task", "prep")

    @property
    def readable(self) -> tuple[Situation, ...]:
        return (*self.situations, *self.fixed)

    def called(self, name: str) -> Situation | None:
        return next((each for each in self.situations if each.is_called(name)), None)


PLACES = Gather[[Draft], Place]()  # of the features above


def places(draft: Draft) -> list[Place]:
    """Those that the caller may see: the widest first, then the newest tasks."""
    if not has_situations(draft):
        return []
    scene = Place(SCENE, Where(on="scene"), backdrop(draft), partial(_hold_in_scene, draft))
    found = [scene, *_tasks(draft), *PLACES(draft)]
    return sorted((place for place in found if draft.sees(place.audience)), key=lambda place: place.is_task)


def place_at(draft: Draft, key: str) -> Place:
    require_situations(draft)
    for place in places(draft):
        if place.key == key:
            return place
    raise Refusal(msg("That task, battle or challenge is over, so nothing was changed."))


def require_situations(draft: Draft) -> None:
    if not has_situations(draft):
        raise Refusal(msg("Situations belong to TASC, and this campaign plays another game."))


def _hold_in_scene(draft: Draft, situations: tuple[Situation, ...]) -> None:
    draft.put((draft.all(Backdrop).get(BACKDROP) or Backdrop(id=BACKDROP)).but(situations=situations))


def _tasks(draft: Draft) -> Iterator[Place]:
    newest_first = sorted(draft.all(Task).values(), key=lambda task: (-task.version, task.number))
    for number, task in {task.number: task for task in newest_first}.items():
        if isinstance(terms := task.common_terms, TascTerms):
            where = Where(on="task", what=task.stakes.what, context=task.context)
            audience = TABLE if task.batch else task_audience(draft, task)
            yield Place(f"task{number}", where, terms.situations, partial(_hold_in_task, draft, number), audience)


def _hold_in_task(draft: Draft, number: int, situations: tuple[Situation, ...]) -> None:
    for share in siblings(draft, number):
        own, others = share.terms, share.others_terms
        if isinstance(own, TascTerms):
            others = holding(others, situations) if isinstance(others, TascTerms) else None
            draft.put(share.but(terms=holding(own, situations), others_terms=others))


def holding(terms: TascTerms, situations: tuple[Situation, ...]) -> TascTerms:
    """A tag goes with the situation that it named, or the effects that ask for it would stay on offer."""
    was, still = (any(each.is_called(terms.situation) for each in some) for some in (terms.situations, situations))
    return terms.but(situations=situations, situation="" if was and not still else terms.situation)
