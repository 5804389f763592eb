"""What a roll for an approach does to its challenge."""

from collections.abc import Mapping

from core.challenges import events
from core.challenges.records import Challenge
from core.engine.archive import Shelved
from core.engine.draft import Draft
from core.engine.events import Event
from core.engine.record import Id, Reference
from core.games.effects import Effect
from core.games.shape import Consequence, Scene
from core.objects.events import Barred
from core.objects.records import Object
from core.rolls.consequences import target_of
from core.rolls.records import Context, Roll

ENDINGS: dict[str, type[Event]] = {
    "won": events.ChallengeWon,
    "costly": events.ChallengeWonAtACost,
    "lost": events.ChallengeLost,
    "ended": events.ChallengeEnded,
}


class Taking(Context):
    """One try at an approach. Once its challenge is over, it moves no track."""

    KIND = "approach"
    ORDERED = True

    challenge: Id
    approach: int

    def running(self, draft: Draft) -> Challenge | None:
        return draft.all(Challenge).get(self.challenge)

    def scene(self, draft: Draft, scene: Scene) -> Scene:
        challenge = self.running(draft)
        return scene._replace(untrained=True, auto_trouble=bool(challenge and challenge.plan.auto_trouble))

    def effects(self, draft: Draft, effects: Mapping[str, Effect], possible: set[str]) -> Mapping[str, Effect]:
        if challenge := self.running(draft):
            own = {f"a{n}": each for n, each in enumerate(challenge.plan.approaches[self.approach].effects)}
            shared = {f"c{n}": each for n, each in enumerate(challenge.plan.effects)}
            effects = {**own, **shared, **effects}
            has_roller = "damage" in possible
            possible = possible | {"progress", "trouble"} | ({"bar"} if has_roller else set())
        return super().effects(draft, effects, possible)

    def carries_out(self, draft: Draft, roll: Roll, consequence: Consequence) -> bool:
        challenge, target = self.running(draft), target_of(roll, consequence)
        obj = draft.all(Object).get(target) if target else None
        if challenge and consequence.does == "progress":
            _add_progress(draft, challenge, roll, consequence.amount)
        elif challenge and consequence.does == "trouble":
            _add_trouble(draft, challenge, roll, consequence.amount)
        elif challenge and obj and consequence.does == "bar":
            barred = dict.fromkeys((*challenge.barred, (obj.id, self.approach)))
            draft.put(challenge.but(barred=tuple(barred)))
            draft.tell(Barred(what=roll.stakes.what), obj)
        return consequence.does in ("progress", "trouble", "bar")

    def landed(self, draft: Draft, roll: Roll) -> None:
        challenge = self.running(draft)
        if challenge and roll.success and (progress := challenge.plan.approaches[self.approach].progress):
            _add_progress(draft, challenge, roll, progress)

    def stepped(self, draft: Draft, roll: Roll, over: bool) -> None:
        challenge = self.running(draft)
        if challenge is None or not roll.dice:
            return
        counted = challenge.noting(roll.id, spent=over).counted()
        if counted.state != "running":
            conclude(draft, counted)
        elif counted != challenge:
            draft.put(counted)

    def references(self) -> list[Reference]:
        return [(Challenge, self.challenge)]


def moved_on(draft: Draft) -> list[int]:
    """The challenges that this move has ended, or in which it has finished a player's try."""
    ids = [challenge.id for challenge in draft.changed(Challenge) if challenge.state != "running"]
    for before, roll in draft.changes.values():
        if isinstance(roll, Roll) and isinstance(roll.context, Taking) and roll.context.running(draft):
            was_trying = not isinstance(before, Roll) or before.waiting == "stalled"
            if was_trying and roll.waiting != "stalled":
                ids.append(roll.context.challenge)
    return list(dict.fromkeys(ids))


def unspent(draft: Draft, challenge: Challenge) -> list[Roll]:
    return draft.ask(Shelved(Roll, "ordered", ("context", "challenge"), challenge.id))


def conclude(draft: Draft, challenge: Challenge) -> Challenge:
    draft.tell(ENDINGS[challenge.state](name=challenge.plan.name))
    return draft.put(challenge)


def _add_progress(draft: Draft, challenge: Challenge, roll: Roll, amount: int) -> None:
    total, plan = draft.put(challenge.noting(roll.id, progress=amount)).progress, challenge.plan
    draft.tell(events.Progress(name=plan.name, amount=amount, total=total, end=plan.goal))


def _add_trouble(draft: Draft, challenge: Challenge, roll: Roll, amount: int) -> None:
    total, plan = draft.put(challenge.noting(roll.id, trouble=amount)).trouble, challenge.plan
    draft.tell(events.Trouble(name=plan.name, amount=amount, total=total, end=plan.limit))
