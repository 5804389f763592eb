"""Autocomplete. People can send anything, suggested or not, so every command looks its options up again.

What is valid as typed is suggested too, because Discord shows "No options match" as if it were a mistake.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count

from bot.cards import tasks
from bot.commands.declare import LABEL, Filled, Source, Suggestions
from bot.replies.layout import cut
from core import challenges, limits
from core.draft import Draft
from core.moves import damage
from core.records import Battle, Challenge, Object
from core.refusal import Refusal
from core.sheet import describe
from core.text import clip, fold, matching, number, tidy
from core.views import names, objects
from core.views.scenes import campaign_effects

MOST = 25


def best(typed: str, options: Suggestions) -> Suggestions:
    return [options[place] for place in names.ranked(typed, [label for label, _ in options], MOST)]


@dataclass(frozen=True)
class Among(Source):
    options: Callable[[Draft, Filled], Suggestions]
    or_number: bool = False

    def offer(self, draft: Draft, filled: Filled, typed: str) -> Suggestions:
        if self.or_number and number(typed) is not None:
            return _same([fold(typed)])
        return best(typed, self._labelled(draft, filled))

    def read(self, draft: Draft, filled: Filled, typed: str) -> str:
        try:
            values = matching(typed, self._labelled(draft, filled))
        except Refusal:  # the command will say what is wrong with the other option
            return typed
        return values[0] if len(values) == 1 else typed

    def _labelled(self, draft: Draft, filled: Filled) -> Suggestions:
        """No label reads like another, or like another's value."""
        options = dict.fromkeys(self.options(draft, filled))
        taken, labelled = {fold(value) for _, value in options}, []
        for wanted, value in options:
            label, numbers = cut(wanted, LABEL), count(2)
            while fold(label) in taken and fold(label) != fold(value):
                label = f"{cut(wanted, LABEL - 6)} ({next(numbers)})"
            taken.add(fold(label))
            labelled.append((label, value))
        return labelled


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


def among(options: Callable[[Draft], Suggestions]) -> Among:
    return Among(lambda draft, _: options(draft))


def of_object(options: Callable[[Object], Suggestions], option: str = "object", or_number: bool = False) -> Among:
    """About the object named in another option, or else the active one."""

    def its(draft: Draft, filled: Filled) -> Suggestions:
        name = filled.get(option)
        return options(objects.find(draft, ANY_OBJECT.read(draft, filled, name) if name else None))

    return Among(its, or_number)


def _same(labels: list[str]) -> Suggestions:
    return [(label, label) for label in labels]


def _open_tasks(draft: Draft) -> Suggestions:
    return [(f"{tasks.number_of(task)}: {task.stakes.what}", str(task.number)) for task in tasks.open_tasks(draft)]


def _approaches(draft: Draft) -> Suggestions:
    challenge = draft.current(Challenge)
    return _same([approach.name for approach in challenge.plan.approaches]) if challenge else []


def _own(draft: Draft, seen: list[Object]) -> list[Object]:
    return seen if draft.is_gm else [obj for obj in seen if obj.controller == draft.me or obj.is_group]


def _fighting(draft: Draft, seen: list[Object]) -> list[Object]:
    fighters = {fighter.object for battle in draft.all(Battle).values() for fighter in battle.fighters}
    return [obj for obj in seen if obj.id in fighters]


def _stats(obj: Object) -> Suggestions:
    return [(describe(stat), stat.name) for stat in obj.stats]


ANY_OBJECT = Objects()
OBJECT_OR_ENEMY = Objects(new="New enemy: ")
OWN_OBJECT = Objects(_own)
HIDDEN_OBJECT = Objects(lambda _, seen: [obj for obj in seen if obj.hidden])
GROUP = Objects(lambda _, seen: [obj for obj in seen if obj.is_group])
FIGHTER = Objects(_fighting)
STAT = of_object(_stats)
RATING = of_object(_stats, or_number=True)
RIVAL_RATING = of_object(_stats, "against", or_number=True)
NOTE = of_object(lambda obj: _same([damage.handle(place, note) for place, note in enumerate(obj.damage)]))
MODIFIER = of_object(lambda obj: _same([clip(why, 100) for why in (*(m.reason for m in obj.modifiers), *obj.barred)]))
TASK = among(_open_tasks)
APPROACH = among(_approaches)
EFFECT = among(lambda draft: _same([effect.name for effect in campaign_effects(draft).values()]))
WAY = among(lambda draft: _same(sorted({each.way for each in campaign_effects(draft).values() if each.way})))
SITUATION = among(lambda draft: _same(sorted({e.situation for e in campaign_effects(draft).values() if e.situation})))
SHIPPED = among(lambda _: _same([plan.name for plan in challenges.shipped()]))
