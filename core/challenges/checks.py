"""What is wrong with a plan as a whole. A draft may be unfinished, so a `Plan` itself allows all of it."""

from collections.abc import Iterable, Iterator

from core.basics.refusal import Refusal
from core.basics.words import Listed, Message, listed, msg
from core.challenges.plans import Approach, Plan
from core.challenges.standing import Standing
from core.games.effects import GENERAL, Effect
from core.games.house_rules import HouseRules
from core.games.situations import Shift, shift
from core.games.tasc.pool import sized

MOST_TOLD = 3
USUAL = HouseRules()  # a plan is checked before it has a campaign


def faults(plan: Plan) -> list[Message]:
    """Whole sentences. Each kind is looked for only once the kinds before it are mended."""
    if not plan.approaches:
        return [msg("It has no approaches. Add at least one.")]
    return link_faults(plan) or _never_open(plan) or _out_of_reach(plan)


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


def _never_open(plan: Plan) -> list[Message]:
    best = _at_best(plan)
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


def _at_best(plan: Plan) -> Standing:
    """With everything accomplished and unlocked that ever could be."""
    standing = Standing.at_start(plan)
    for _ in plan.approaches:
        for place in standing.open(plan):
            points = _most_points(plan, place)
            if _needs(plan, place) <= points:
                standing = standing.accomplishing(plan, place)
            for effect in _on_offer(plan, place):
                if effect.does == "unlock" and effect.cost <= points:
                    standing = standing.buying(plan, place, effect)
    return standing


def _out_of_reach(plan: Plan) -> list[Message]:
    """Only where approaches wait for others. In any other plan the GM may mean to add some during play."""
    if not any(each.requires or each.locked for each in plan.approaches):
        return []
    gains = {place: _most_progress(plan, place) for place in range(len(plan.approaches))}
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


def _most_progress(plan: Plan, place: int) -> int:
    """From one try. `best[n]` is the most that n points buy."""
    points = _most_points(plan, place)
    offers = [(_needs(plan, place), plan.approaches[place].progress)]
    for effect in _on_offer(plan, place):
        if effect.does == "progress":
            offers += [(effect.cost, effect.amount)] * (points if effect.repeatable else 1)
    best = [0] * (points + 1)
    for cost, gain in offers:
        for spent in range(points, cost - 1, -1):
            best[spent] = max(best[spent], best[spent - cost] + gain)
    return best[points]


def _on_offer(plan: Plan, place: int) -> list[Effect]:
    effects = (*plan.effects_at(place).values(), *GENERAL.values())
    return [each for each in effects if each.points == "sp" or not plan.auto_trouble]


def _most_points(plan: Plan, place: int) -> int:
    """A point from every die, with any dice that the plan's own effects can add."""
    effects = {each for other in range(len(plan.approaches)) for each in plan.effects_at(other).values()}
    extra = sum(each.amount for each in effects if each.does == "more_dice")
    return sized((plan.approaches[place].dice or USUAL.tasc_dice) + _shift(plan, place).dice, extra)


def _needs(plan: Plan, place: int) -> int:
    return max(1, (plan.approaches[place].needs or USUAL.tasc_needs) + _shift(plan, place).needs)


def _shift(plan: Plan, place: int) -> Shift:
    return shift(plan.situations_at(place), plan.approaches[place].skill)


def _named(plan: Plan, places: Iterable[int], between: str = ", ") -> Listed:
    return _quoted((plan.approaches[place].name for place in places), between)


def _quoted(names: Iterable[str], between: str = ", ") -> Listed:
    return listed((msg("“{text}”", text=name) for name in names), between)
