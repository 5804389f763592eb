"""Autocomplete for objects."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from bot.chat.commands import Filled, Source, Suggestions
from bot.chat.suggestions import MOST, Among, as_they_are
from core.basics import limits
from core.basics.text import fold, tidy
from core.basics.words import Message, msg
from core.engine.draft import Draft
from core.engine.names import ranked
from core.games.sheet import describe
from core.objects import damage, modifiers
from core.objects.finding import candidates, living_by_name, tagged, visible
from core.objects.records import Object


@dataclass(frozen=True)
class Objects(Source):
    """Among those that the caller can see. Their own come first."""

    narrow: Callable[[Draft, list[Object]], list[Object]] = lambda _, seen: seen
    new: Callable[[str], Message] | None = None  # the label for a name that would make a new one

    def offer(self, draft: Draft, filled: Filled, typed: str) -> Suggestions:
        name, seen = self.read(draft, filled, typed), visible(draft, draft.viewer)
        ordered = sorted(self.narrow(draft, seen), key=lambda obj: obj.controller != draft.me)
        bearers = Counter(fold(obj.name) for obj in seen)
        found = [_suggestion(ordered[place], bearers) for place in ranked(name, [obj.name for obj in ordered], MOST)]
        name = tidy(name)[: limits.NAME]
        if not (self.new and fold(name)) or candidates(draft, name):
            return found
        label = str(self.new(name))
        return [*found[: MOST - 1], (label if self.read(draft, filled, label) == name else name, name)]

    def read(self, draft: Draft, filled: Filled, typed: str) -> str:
        unmarked = unlabelled(typed.strip(), _marked_hidden)
        bare = unlabelled(unmarked, self.new) if self.new else unmarked
        if bare == typed:
            return typed
        return next((name for name in (typed, unmarked) if candidates(draft, name)), bare)


def unlabelled(typed: str, label: Callable[[str], Message]) -> str:
    """The name within a label, wherever the language puts it."""
    before, _, after = str(label("\0")).partition("\0")
    return typed.removeprefix(before).removesuffix(after)


def _marked_hidden(name: str) -> Message:
    return msg("{name} (hidden)", name=name)


def _suggestion(obj: Object, bearers: Counter[str]) -> tuple[str, str]:
    """Its label, and a text that finds it again. Neither may read as another object's name."""
    has_twin = bearers[fold(obj.name)] > 1
    if not obj.hidden:
        value = tagged(obj) if has_twin else obj.name
        return value, value
    value = tagged(obj) if has_twin or bearers[fold(str(_marked_hidden(obj.name)))] else obj.name
    return str(_marked_hidden(value)), value


def of_object(options: Callable[[Object], Suggestions], option: str = "object", or_number: bool = False) -> Among:
    """About the object named in another option, or else the active one."""

    def its(draft: Draft, filled: Filled) -> Suggestions:
        name = filled.get(option)
        return options(living_by_name(draft, ANY_OBJECT.read(draft, filled, name) if name else None))

    return Among(its, or_number)


def _own(draft: Draft, seen: list[Object]) -> list[Object]:
    return seen if draft.is_gm else [obj for obj in seen if obj.controller == draft.me or obj.is_group]


def _stats(obj: Object) -> Suggestions:
    return [(describe(stat), stat.name) for stat in obj.stats]


ANY_OBJECT = Objects()
OWN_OBJECT = Objects(_own)
HIDDEN_OBJECT = Objects(lambda _, seen: [obj for obj in seen if obj.hidden])
GROUP = Objects(lambda _, seen: [obj for obj in seen if obj.is_group])
STAT = of_object(_stats)
NOTE = of_object(lambda obj: as_they_are([damage.handle(place, note) for place, note in enumerate(obj.damage)]))
MODIFIER = of_object(lambda obj: as_they_are(modifiers.labels(obj)))
