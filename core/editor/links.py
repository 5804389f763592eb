"""Keeping what names an approach, or the challenge, right when that is renamed or removed."""

from collections.abc import Callable
from typing import TypeVar

from core.basics.text import fold
from core.challenges.plans import Approach, Plan
from core.games.effects import Effect

Holder = TypeVar("Holder", Plan, Approach)
Rewrite = Callable[[Effect], Effect | None]  # None removes it


def approach_renamed(plan: Plan, place: int, name: str) -> Plan:
    """Only what refers to it changes. It keeps its own name."""

    def new(old: str) -> str:
        return name if plan.place_of(old) == place else old

    approaches = tuple(each.but(requires=tuple(map(new, each.requires))) for each in plan.approaches)
    return _rewritten(
        plan.but(approaches=approaches), lambda effect: effect.but(approach=new(effect.approach), way=new(effect.way))
    )


def challenge_renamed(plan: Plan, name: str) -> Plan:
    def rewrite(effect: Effect) -> Effect:
        return effect.but(situation=name) if fold(effect.situation) == fold(plan.name) else effect

    return _rewritten(plan, rewrite)


def without_approach(plan: Plan, place: int) -> tuple[Plan, list[str]]:
    """With the names of the effects that go with it: its own, and those that are for it alone."""
    lost = [effect.name for effect in plan.approaches[place].effects]

    def rewrite(effect: Effect) -> Effect | None:
        if place not in (plan.place_of(effect.approach), plan.place_of(effect.way)):
            return effect
        lost.append(effect.name)
        return None

    others = tuple(
        each.but(requires=tuple(name for name in each.requires if plan.place_of(name) != place))
        for n, each in enumerate(plan.approaches)
        if n != place
    )
    return _rewritten(plan.but(approaches=others), rewrite), lost


def _rewritten(plan: Plan, rewrite: Rewrite) -> Plan:
    """Every effect, wherever it is held."""

    def effects(old: tuple[Effect, ...]) -> tuple[Effect, ...]:
        return tuple(filter(None, map(rewrite, old)))

    def within(holder: Holder) -> Holder:
        situations = tuple(each.but(effects=effects(each.effects)) for each in holder.situations)
        return holder.but(effects=effects(holder.effects), situations=situations)

    return within(plan).but(approaches=tuple(map(within, plan.approaches)))
