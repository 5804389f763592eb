"""Autocomplete. People can send anything, suggested or not, so every command looks its options up again.

What is valid as typed is suggested too, because Discord shows "No options match" as if it were a mistake.
"""

from collections.abc import Callable

from bot.cards import tasks, words
from bot.commands.declare import Suggest, Suggestions
from bot.replies.call import Call
from core import challenges, limits
from core.draft import Draft
from core.moves import damage
from core.records import Battle, Challenge, Object
from core.sheet import describe
from core.text import clip, fold, number, tidy
from core.views import names, objects
from core.views.scenes import campaign_effects

MOST = 25


def best(typed: str, options: Suggestions) -> Suggestions:
    return [options[place] for place in names.ranked(typed, [label for label, _ in options], MOST)]


def among(options: Callable[[Draft], Suggestions]) -> Suggest:
    async def suggest(call: Call, typed: str) -> Suggestions:
        return await call.keeper.look(call.visit, lambda draft: best(typed, options(draft)))

    return suggest


def of_object(options: Callable[[Object], Suggestions], option: str = "object") -> Suggest:
    """About the object named in another option, or else the active one."""

    async def suggest(call: Call, typed: str) -> Suggestions:
        name = getattr(call.interaction.namespace, option)
        return await call.keeper.look(call.visit, lambda draft: best(typed, options(objects.find(draft, name))))

    return suggest


def objects_where(narrow: Callable[[Draft, list[Object]], list[Object]]) -> Suggest:
    """Among those that the caller can see."""

    def options(draft: Draft, typed: str) -> Suggestions:
        return objects.suggestions(draft, typed, narrow(draft, objects.visible(draft, draft.viewer)), MOST)

    async def suggest(call: Call, typed: str) -> Suggestions:
        return await call.keeper.look(call.visit, lambda draft: options(draft, typed))

    return suggest


async def object_or_enemy(call: Call, typed: str) -> Suggestions:
    found, name = await ANY_OBJECT(call, typed), tidy(typed)[: limits.NAME]
    if not fold(name) or any(fold(label.removesuffix(objects.HIDDEN)) == fold(name) for label, _ in found):
        return found
    return [*found[: MOST - 1], (f"New enemy: {name}", name)]


def or_number(stats: Suggest) -> Suggest:
    async def suggest(call: Call, typed: str) -> Suggestions:
        return await stats(call, typed) if number(typed) is None else _same([fold(typed)])

    return suggest


def _same(labels: list[str]) -> Suggestions:
    return [(label, label) for label in labels]


def _open_tasks(draft: Draft) -> Suggestions:
    return [
        (f"{words.numbered('Task', task.number)}: {task.stakes.what}", str(task.number))
        for task in tasks.open_tasks(draft)
    ]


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


ANY_OBJECT = objects_where(lambda _, seen: seen)
OWN_OBJECT = objects_where(_own)
HIDDEN_OBJECT = objects_where(lambda _, seen: [obj for obj in seen if obj.hidden])
GROUP = objects_where(lambda _, seen: [obj for obj in seen if obj.is_group])
FIGHTER = objects_where(_fighting)
STAT = of_object(_stats)
RATING = or_number(STAT)
RIVAL_RATING = or_number(of_object(_stats, "against"))
NOTE = of_object(lambda obj: _same([damage.handle(place, note) for place, note in enumerate(obj.damage)]))
MODIFIER = of_object(lambda obj: _same([clip(why, 100) for why in (*(m.reason for m in obj.modifiers), *obj.barred)]))
TASK = among(_open_tasks)
APPROACH = among(_approaches)
EFFECT = among(lambda draft: _same([effect.name for effect in campaign_effects(draft).values()]))
WAY = among(lambda draft: _same(sorted({each.way for each in campaign_effects(draft).values() if each.way})))
SITUATION = among(lambda draft: _same(sorted({e.situation for e in campaign_effects(draft).values() if e.situation})))
SHIPPED = among(lambda _: _same([plan.name for plan in challenges.shipped()]))
