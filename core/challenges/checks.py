"""What is wrong with a plan as a whole. A draft may be unfinished, so a `Plan` itself allows all of it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from core.basics.refusal import Refusal
from core.basics.words import Listed, Message, listed, msg
from core.challenges.plans import Approach, Plan
from core.challenges.standing import Standing
from core.games.effects import GENERAL, Effect
from core.games.house_rules import HouseRules
from core.games.situations import shift
from core.games.tasc.plain import most_of
from core.games.tasc.pool import sized
from core.games.ways import several

MOST_TOLD = 3
USUAL = HouseRules()  # a plan is checked before it has a campaign


class BestTry(NamedTuple):
    """A try at one approach, with a point from every die."""

    points: int
    needs: int
    stock: dict[str, Effect]


def faults(plan: Plan) -> list[Message]:
    """Whole sentences. Each kind is looked for only once the kinds before it are mended."""
    if not plan.approaches:
        return [msg("It has no approaches. Add at least one.")]
    if found := link_faults(plan):
        return found
    if not any(each.requires or each.locked for each in plan.approaches):
        return []  # where no approach waits for another, the GM may mean to add some during play
    tries = _best_tries(plan)
    return _never_open(plan, tries) or _out_of_reach(plan, tries)


def link_faults(plan: Plan) -> list[Message]:
    """Names that are unknown, and requirements that go round in a circle."""
    return list(_unknown(plan)) or _circular(plan)


def require_sound(plan: Plan) -> Plan:
    refuse_any(plan, faults(plan))
    return plan


def refuse_any(plan: Plan, found: list[Message]) -> None:
    if found:
        raise Refusal(listed([msg("The challenge “{name}” won't work.", name=plan.name), *found[:MOST_TOLD]], " "))


def _unknown(plan: Plan) -> Iterator[Message]:
    for approach in plan.approaches:
        for name in approach.requires:
            if plan.place_of(name) is None:
                yield msg(
                    "“{approach}” requires “{name}”, but no approach has that name.", approach=approach.name, name=name
                )
    holders: tuple[Plan | Approach, ...] = (plan, *plan.approaches)
    around = (effect for holder in holders for situation in holder.situations for effect in situation.effects)
    for effect in (*(effect for holder in holders for effect in holder.effects), *around):
        if effect.approach and plan.place_of(effect.approach) is None:
            yield msg(
                "The effect “{effect}” is for “{name}”, but no approach has that name.",
                effect=effect.name,
                name=effect.approach,
            )


def _circular(plan: Plan) -> list[Message]:
    circles = {frozenset(circle): circle for place in range(len(plan.approaches)) if (circle := _circle(plan, place))}
    return [
        msg("These require each other in a circle: {circle}.", circle=_named(plan, [*circle, circle[0]], " → "))
        if len(circle) > 1
        else msg("{approach} requires itself.", approach=_named(plan, circle))
        for circle in circles.values()
    ]


def _circle(plan: Plan, start: int) -> list[int]:
    """The shortest chain of requirements that leads back to it."""
    chains, seen = [[start]], {start}
    for chain in chains:
        for place in map(plan.place_of, plan.approaches[chain[-1]].requires):
            if place == start:
                return chain
            if place is not None and place not in seen:
                seen.add(place)
                chains.append([*chain, place])
    return []


def _never_open(plan: Plan, tries: list[BestTry]) -> list[Message]:
    best = _at_best(plan, tries)
    found = []
    for place, approach in enumerate(plan.approaches):
        if best.is_locked(plan, place):
            found.append(msg("“{name}” is locked, and no effect that can be bought unlocks it.", name=approach.name))
        elif missing := best.missing(plan, place):
            found.append(
                msg(
                    "“{name}” requires {others}, which can never be accomplished.",
                    name=approach.name,
                    others=_quoted(missing),
                )
            )
    return found


def _at_best(plan: Plan, tries: list[BestTry]) -> Standing:
    """With everything accomplished and unlocked that ever could be."""
    standing = Standing.at_start(plan)
    for _ in plan.approaches:
        for place in standing.open(plan):
            points, needs, stock = tries[place]
            if needs <= points:
                standing = standing.accomplishing(plan, place)
            for effect in stock.values():
                if effect.does == "unlock" and effect.cost <= points:
                    standing = standing.buying(plan, place, effect)
    return standing


def _out_of_reach(plan: Plan, tries: list[BestTry]) -> list[Message]:
    gains = {place: _most_progress(best, plan.approaches[place]) for place, best in enumerate(tries)}
    most = sum(gain * (plan.approaches[place].tries or plan.goal) for place, gain in gains.items())
    if most >= plan.goal:
        return []
    return [
        msg(
            "The goal of {goal} is out of reach: with the best dice on every try, {approaches} give {most} progress.",
            goal=plan.goal,
            approaches=_named(plan, gains),
            most=most,
        )
    ]


def _most_progress(best: BestTry, approach: Approach) -> int:
    """With the task bought, or without."""

    def bought_with(points: int) -> int:
        return sum(best.stock[key].amount for key in most_of("progress", best.stock, points))

    with_task = approach.progress + bought_with(best.points - best.needs) if best.needs <= best.points else 0
    return max(with_task, bought_with(best.points))


def _best_tries(plan: Plan) -> list[BestTry]:
    """With any dice that the plan's own effects can add, and whichever of its skills the situations favour."""
    stocks = [plan.effects_at(place) for place in range(len(plan.approaches))]
    extra = sum(each.amount for each in {each for own in stocks for each in own.values() if each.does == "more_dice"})
    tries = []
    for place, approach in enumerate(plan.approaches):
        shifts = [shift(plan.situations_at(place), skill) for skill in several(approach.skill) or [""]]
        dice = (approach.dice or USUAL.tasc_dice) + max(each.dice for each in shifts)
        needs = (approach.needs or USUAL.tasc_needs) + min(each.needs for each in shifts)
        effects = (stocks[place] | GENERAL).items()
        stock = {key: each for key, each in effects if each.points == "sp" or not plan.auto_trouble}
        tries.append(BestTry(sized(dice, extra), max(1, needs), stock))
    return tries


def _named(plan: Plan, places: Iterable[int], between: str = ", ") -> Listed:
    return _quoted((plan.approaches[place].name for place in places), between)


def _quoted(names: Iterable[str], between: str = ", ") -> Listed:
    return listed((msg("“{text}”", text=name) for name in names), between)
