"""Where challenges join in what the features below them do."""

from collections.abc import Iterator

from core.challenges.records import Challenge
from core.challenges.taking import Taking, is_stuck
from core.challenges.terms import playable
from core.effects.finding import PASSING, TAGS
from core.engine.consistency import PLAYS_ON, alike
from core.engine.draft import Draft
from core.engine.record import Record
from core.games.effects import Effect
from core.games.situations import Situation
from core.objects.hooks import INHERITING
from core.objects.records import Object
from core.rolls.records import Roll
from core.situations.events import Where
from core.situations.places import PLACES, Place
from core.todo.waits import SOURCES, Urgency, Wait, whose


@INHERITING.add
def _bar_approaches(draft: Draft, source: Object, heir: Object) -> None:
    if (challenge := draft.current(Challenge)) and not heir.hidden:
        bars = [(heir.id, approach) for id, approach in challenge.barred if id == source.id]
        if new := [bar for bar in dict.fromkeys(bars) if bar not in challenge.barred]:
            draft.put(challenge.but(barred=(*challenge.barred, *new)))


@SOURCES[Urgency.SCENE].add
def _waiting(draft: Draft, own: bool) -> Iterator[Wait]:
    """The GM can add an approach to one that has none left."""
    challenge = draft.current(Challenge)
    if challenge and is_stuck(draft, challenge):
        yield from whose(draft, own, [Wait(challenge, draft.campaign.gm)])


@PASSING.add
def _effects(draft: Draft) -> Iterator[Effect]:
    for challenge in draft.all(Challenge).values():
        plan = challenge.plan
        for approach in plan.approaches:
            yield from (each.but(way=approach.name, situation=plan.name) for each in approach.effects)
        yield from (each.but(situation=plan.name) for each in plan.effects)


@TAGS.add
def _tags(draft: Draft, field: str) -> Iterator[str]:
    for challenge in draft.all(Challenge).values():
        if field == "way":
            yield from (approach.name for approach in challenge.plan.approaches)
        elif field == "situation":
            yield challenge.plan.name


@PLACES.add
def _place(draft: Draft) -> Iterator[Place]:
    if challenge := draft.current(Challenge):
        plan = challenge.plan

        def hold(situations: tuple[Situation, ...]) -> None:
            draft.put(challenge.but(plan=plan.but(situations=situations)))

        fixed = tuple(each for approach in plan.approaches for each in approach.situations)
        where = Where(on="challenge", what=plan.name)
        yield Place(f"challenge{challenge.id}", where, plan.situations, hold, fixed=fixed)


@PLAYS_ON.add
def _plays_on(draft: Draft, record: Record) -> Iterator[bool]:
    if isinstance(record, Challenge) and record.shelf:
        yield alike(playable(draft, record.plan), record.plan)
    if isinstance(record, Roll) and isinstance(taking := record.context, Taking) and (running := taking.running(draft)):
        yield 0 <= taking.approach < len(running.plan.approaches)
