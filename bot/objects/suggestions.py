"""Autocomplete for objects."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.chat.commands import Filled, Source, Suggestions
from bot.chat.suggestions import MOST, Among, as_they_are
from core.basics import limits
from core.basics.text import clip, fold, tidy
from core.engine.draft import Draft
from core.games.sheet import describe
from core.objects import damage
from core.objects import finding as objects
from core.objects.records import Object


@dataclass(frozen=True)
class Objects(Source):
    """Among those that the caller can see."""

    narrow: Callable[[Draft, list[Object]], list[Object]] = lambda _, seen: seen
    new: str = ""  # goes before a name that would make a new one

    def offer(self, draft: Draft, filled: Filled, typed: str) -> Suggestions:
        name = self.read(draft, filled, typed)
        found = objects.suggestions(draft, name, self.narrow(draft, objects.visible(draft, draft.viewer)), MOST)
        name = tidy(name)[: limits.NAME]
        if not (self.new and fold(name)) or objects.named(draft, name):
            return found
        label = self.new + name
        return [*found[: MOST - 1], (label if self.read(draft, filled, label) == name else name, name)]

    def read(self, draft: Draft, filled: Filled, typed: str) -> str:
        unmarked = typed.strip().removesuffix(objects.HIDDEN)
        bare = unmarked.removeprefix(self.new)
        if bare == typed:
            return typed
        return next((name for name in (typed, unmarked) if objects.named(draft, name)), bare)


def of_object(options: Callable[[Object], Suggestions], option: str = "object", or_number: bool = False) -> Among:
    """About the object named in another option, or else the active one."""

    def its(draft: Draft, filled: Filled) -> Suggestions:
        name = filled.get(option)
        return options(objects.find(draft, ANY_OBJECT.read(draft, filled, name) if name else None))

    return Among(its, or_number)


def _own(draft: Draft, seen: list[Object]) -> list[Object]:
    return seen if draft.is_gm else [obj for obj in seen if obj.controller == draft.me or obj.is_group]


def _stats(obj: Object) -> Suggestions:
    return [(describe(stat), stat.name) for stat in obj.stats]


ANY_OBJECT = Objects()
OBJECT_OR_ENEMY = Objects(new="New enemy: ")
OWN_OBJECT = Objects(_own)
HIDDEN_OBJECT = Objects(lambda _, seen: [obj for obj in seen if obj.hidden])
GROUP = Objects(lambda _, seen: [obj for obj in seen if obj.is_group])
STAT = of_object(_stats)
RATING = of_object(_stats, or_number=True)
RIVAL_RATING = of_object(_stats, "against", or_number=True)
NOTE = of_object(lambda obj: as_they_are([damage.handle(place, note) for place, note in enumerate(obj.damage)]))
MODIFIER = of_object(
    lambda obj: as_they_are([clip(why, 100) for why in (*(m.reason for m in obj.modifiers), *obj.barred)])
)
