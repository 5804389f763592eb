"""What a roll for an approach does to its challenge."""

from collections.abc import Mapping

from core.challenges import events, telling
from core.challenges.records import Challenge
from core.challenges.standing import STEPS, Standing
from core.challenges.terms import scene_at
from core.engine.archive import Shelved
from core.engine.draft import Draft
from core.engine.events import Event
from core.engine.record import Id, Reference
from core.games.effects import Effect
from core.games.shape import Consequence, Scene
from core.games.tasc.result import TascResult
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
        if challenge is None:
            return scene._replace(untrained=True, approach=True)
        return scene_at(scene, challenge.plan, self.approach)

    def effects(self, draft: Draft, effects: Mapping[str, Effect], possible: set[str]) -> Mapping[str, Effect]:
        """Nobody is offered one that would change nothing, such as unlocking what is open."""
        challenge = self.running(draft)
        if challenge is None:
            return super().effects(draft, effects, possible)
        plan, standing = challenge.plan, challenge.standing
        has_roller = "damage" in possible
        possible = possible | {"bar"} if has_roller else possible
        return {
            key: effect
            for key, effect in {**plan.stock(self.approach), **effects}.items()
            if effect.does in possible or standing.buying(plan, self.approach, effect) != standing
        }

    def carries_out(self, draft: Draft, roll: Roll, consequence: Consequence) -> bool:
        challenge, target = self.running(draft), target_of(roll, consequence)
        obj = draft.all(Object).get(target) if target else None
        if challenge and obj and consequence.does == "bar":
            barred = dict.fromkeys((*challenge.barred, (obj.id, self.approach)))
            draft.put(challenge.but(barred=tuple(barred)))
            draft.tell(Barred(what=roll.stakes.what), obj)
        elif challenge and consequence.does in STEPS:
            plan = challenge.plan
            place = plan.target(self.approach, consequence.text)
            _move(draft, challenge, roll, challenge.standing.after(plan, consequence.does, consequence.amount, place))
        return consequence.does in (*STEPS, "bar")

    def landed(self, draft: Draft, roll: Roll) -> None:
        if roll.success and (challenge := self.running(draft)):
            _move(draft, challenge, roll, challenge.standing.accomplishing(challenge.plan, self.approach))

    def stepped(self, draft: Draft, roll: Roll, over: bool) -> None:
        challenge = self.running(draft)
        if challenge is None or not roll.dice:
            return
        counted = challenge.noting(roll.id, challenge.standing, spent=over).counted()
        if _player_has_just_finished(roll):
            counted = counted.but(last_roll=roll.id)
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


def is_stuck(draft: Draft, challenge: Challenge) -> bool:
    """No approach is open, and no roll is left that might open one."""
    return not (challenge.standing.open(challenge.plan) or unspent(draft, challenge))


def _player_has_just_finished(roll: Roll) -> bool:
    """Its `waiting` is still what it was before this step."""
    has_sp = isinstance(roll.result, TascResult) and roll.result.hands[0].sp_left > 0
    return roll.waiting != "optional" and not has_sp


def _move(draft: Draft, challenge: Challenge, roll: Roll, standing: Standing) -> None:
    draft.put(challenge.noting(roll.id, standing))
    for event in telling.changes(challenge.plan, challenge.standing, standing):
        draft.tell(event)
