"""A challenge as the table sees it. It is played in the open, so everyone's view is the same."""

from fractions import Fraction
from typing import NamedTuple

from core.basics.secrecy import TABLE
from core.basics.words import Mention, Words
from core.challenges.plans import Plan
from core.challenges.records import Challenge
from core.challenges.standing import Standing, Status
from core.challenges.taking import Taking, is_stuck
from core.challenges.terms import scene_at, stamp_of, terms_of, unskilled
from core.effects.finding import backdrop, has_situations
from core.effects.views import effects_on_offer
from core.engine.draft import Draft
from core.games.effects import Effect
from core.games.situations import Situation, stacked
from core.games.tasc.pool import Pool
from core.games.ways import several
from core.objects.records import Object
from core.rolls.records import Roll
from core.rolls.scenes import scene_for
from core.rolls.waiting import choice_of, chooser


class Track(NamedTuple):
    filled: int
    end: int


class ApproachView(NamedTuple):
    place: int
    name: str
    skill: str
    description: str
    progress: int
    needs: int
    pool: Pool  # for someone without the skill, like the chance
    chance: Fraction
    stamp: str
    situations: tuple[Situation, ...]  # its own
    tries_left: int | None
    barred: tuple[Words, ...]
    status: Status
    accomplished: bool
    eased: int
    missing: tuple[str, ...]  # the approaches that it waits for
    unlocked_from: tuple[str, ...]  # while it is locked, those whose points can unlock it
    leads_to: tuple[str, ...]  # those that wait for it


class ChallengeView(NamedTuple):
    id: int
    name: str
    state: str
    story: str  # its situation or, once it is over, how it came out
    progress: Track
    trouble: Track
    situations: tuple[Situation, ...]  # for every approach
    takes_situations: bool  # the GM can drop more on it
    auto_trouble: bool
    closing: bool
    awaited: tuple[Mention, ...]  # while it is closing, those with points still to spend
    stuck: bool
    approaches: tuple[ApproachView, ...]  # none once it is over


def challenge_view(draft: Draft, challenge: Challenge) -> ChallengeView:
    plan = challenge.plan
    stories = {"running": plan.situation, "won": plan.won, "costly": plan.won, "lost": plan.lost, "ended": ""}
    places = range(len(plan.approaches)) if challenge.state == "running" else ()
    unlockers = _unlockers(plan, challenge.standing)
    return ChallengeView(
        id=challenge.id,
        name=plan.name,
        state=challenge.state,
        story=stories[challenge.state],
        progress=Track(min(challenge.progress, plan.goal), plan.goal),
        trouble=Track(min(challenge.trouble, plan.limit), plan.limit),
        situations=stacked(plan.situations, backdrop(draft)) if places else (),
        takes_situations=has_situations(draft),
        auto_trouble=plan.auto_trouble,
        closing=challenge.closing,
        awaited=_awaited(draft, challenge) if challenge.closing else (),
        stuck=challenge.state == "running" and is_stuck(draft, challenge),
        approaches=tuple(_approach(draft, challenge, place, unlockers.get(place, [])) for place in places),
    )


def offered_after(draft: Draft, roll: Roll) -> ChallengeView | None:
    """The challenge, if this is the roll whose card offers its next approach."""
    if not isinstance(roll.context, Taking) or roll.void or roll.waiting == "stalled":
        return None
    challenge = roll.context.running(draft)
    if challenge is None or challenge.last_roll != roll.id or challenge.closing:
        return None
    return challenge_view(draft, challenge)


def effects_in(draft: Draft, challenge: Challenge) -> list[Effect]:
    """Those that a roll for one of its remaining approaches could buy."""
    plan, places = challenge.plan, challenge.standing.still_possible(challenge.plan)
    return [
        effect.but(situation="") if effect.situation == plan.name else effect
        for effect in effects_on_offer(draft)
        if not (plan.auto_trouble and effect.points == "cp")
        and any(_reaches(draft, effect, plan, place) for place in places)
    ]


def _reaches(draft: Draft, effect: Effect, plan: Plan, place: int) -> bool:
    """A situation can bring ways of its own."""
    approach, around = plan.approaches[place], (*plan.situations_at(place), *backdrop(draft))
    brought = any(situation.is_called(effect.situation) for situation in around)
    way, situation = (effect.way, effect.situation) if brought else (approach.name, plan.name)
    return any(effect.reaches(skill, way, situation) for skill in (approach.skill, *several(approach.skill)))


def _awaited(draft: Draft, challenge: Challenge) -> tuple[Mention, ...]:
    rolls = draft.many(Roll, (throw.roll for throw in challenge.throws if not throw.spent))
    people = [chooser(draft, roll, choice) for roll in rolls if (choice := choice_of(draft, roll))]
    return tuple(Mention(draft.account(person)) for person in dict.fromkeys(people))


def _approach(draft: Draft, challenge: Challenge, place: int, unlockers: list[str]) -> ApproachView:
    plan, standing = challenge.plan, challenge.standing
    approach = plan.approaches[place]
    terms = terms_of(draft.rules, plan, place, standing.eased[place])
    shown = unskilled(terms, scene_at(scene_for(draft, None), plan, place))
    barred = draft.many(Object, dict.fromkeys(id for id, each in challenge.barred if each == place))
    return ApproachView(
        place=place,
        name=approach.name,
        skill=approach.skill,
        description=approach.description,
        progress=approach.progress,
        needs=shown.needs,
        pool=shown.pool,
        chance=shown.pool.odds(shown.needs).success,
        stamp=stamp_of(terms, shown),
        situations=approach.situations,
        tries_left=standing.tries_left(plan, place),
        barred=tuple(obj.name_for(TABLE) for obj in barred if obj.alive),
        status=standing.status(plan, place),
        accomplished=place in standing.accomplished,
        eased=standing.eased[place],
        missing=tuple(standing.missing(plan, place)),
        unlocked_from=tuple(unlockers),
        leads_to=_leads_to(plan, standing, place),
    )


def _unlockers(plan: Plan, standing: Standing) -> dict[int, list[str]]:
    """For each approach that is locked, the others whose points can still unlock it."""
    found: dict[int, list[str]] = {n: [] for n in range(len(plan.approaches)) if standing.is_locked(plan, n)}
    for place in standing.still_possible(plan) if found else ():
        unlocks = (each for each in plan.effects_at(place).values() if each.does == "unlock")
        for target in found.keys() & {plan.place_of(each.approach) for each in unlocks} - {place}:
            found[target].append(plan.approaches[place].name)
    return found


def _leads_to(plan: Plan, standing: Standing, place: int) -> tuple[str, ...]:
    waiting = (other for other in standing.still_possible(plan) if place not in standing.accomplished)
    return tuple(
        plan.approaches[other].name for other in waiting if place in map(plan.place_of, standing.missing(plan, other))
    )
