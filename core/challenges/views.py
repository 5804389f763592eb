"""A challenge as the table sees it. It is played in the open, so everyone's view is the same."""

from fractions import Fraction
from typing import NamedTuple

from core.basics.secrecy import TABLE
from core.basics.words import Words
from core.challenges.records import Challenge
from core.challenges.terms import stamp_of, terms_of, unskilled
from core.engine.draft import Draft
from core.games.tasc.pool import Pool
from core.objects.records import Object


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
    tries_left: int | None
    barred: tuple[Words, ...]


class ChallengeView(NamedTuple):
    id: int
    name: str
    state: str
    story: str  # its situation or, once it is over, how it came out
    progress: Track
    trouble: Track
    auto_trouble: bool
    closing: bool
    approaches: tuple[ApproachView, ...]  # none once it is over


def challenge_view(draft: Draft, challenge: Challenge) -> ChallengeView:
    plan = challenge.plan
    stories = {"running": plan.situation, "won": plan.won, "costly": plan.won, "lost": plan.lost, "ended": ""}
    places = range(len(plan.approaches)) if challenge.state == "running" else ()
    return ChallengeView(
        id=challenge.id,
        name=plan.name,
        state=challenge.state,
        story=stories[challenge.state],
        progress=Track(min(challenge.progress, plan.goal), plan.goal),
        trouble=Track(min(challenge.trouble, plan.limit), plan.limit),
        auto_trouble=plan.auto_trouble,
        closing=challenge.closing,
        approaches=tuple(_approach(draft, challenge, place) for place in places),
    )


def _approach(draft: Draft, challenge: Challenge, place: int) -> ApproachView:
    approach = challenge.plan.approaches[place]
    terms = terms_of(draft, challenge.plan, approach)
    pool = unskilled(terms)
    barred = draft.many(Object, dict.fromkeys(id for id, each in challenge.barred if each == place))
    return ApproachView(
        place=place,
        name=approach.name,
        skill=approach.skill,
        description=approach.description,
        progress=approach.progress,
        needs=terms.needs,
        pool=pool,
        chance=pool.odds(terms.needs).success,
        stamp=stamp_of(terms),
        tries_left=challenge.tries_left(place),
        barred=tuple(obj.name_for(TABLE) for obj in barred if obj.alive),
    )
