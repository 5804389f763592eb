"""Carrying out what a roll does to the table."""

from core import limits, text
from core.draft import Draft
from core.moves import damage, points
from core.records import Challenge, Object, Roll, Task
from core.records.fact import Kind
from core.secrecy import GM
from core.sheet import Modifier
from core.systems.shape import Consequence
from core.unfinished import Unspent
from core.views.scenes import challenge_of

ENDINGS: dict[str, Kind] = {
    "won": "challenge_won",
    "costly": "challenge_costly",
    "lost": "challenge_lost",
    "ended": "challenge_ended",
}


def carry_out(draft: Draft, roll: Roll, consequence: Consequence) -> None:
    does, amount = consequence.does, consequence.amount
    obj = draft.all(Object).get(target_of(roll, consequence) or 0)
    if does == "progress" or does == "trouble":
        _track(draft, roll, does, amount)
    elif obj is None:
        if consequence.is_cost:  # a departed object has no points, so this is refused
            points.adjust(
                draft, draft.get(Object, roll.object or 0), "karma" if does == "karma" else "fortune", amount, "spent"
            )
        elif does == "karma":
            draft.tell("karma_unclaimed", audience=roll.audience, text=consequence.text)
    elif does == "karma" or does == "fortune":
        # A player may learn where their points went, though not what the blind roll showed.
        audience = (obj.controller or GM) if roll.blind and roll.secret else roll.audience
        points.adjust(draft, obj, does, amount, "spent" if amount < 0 else "earned", _why(roll, consequence), audience)
    elif does == "damage":
        damage.inflict(draft, obj, consequence.text)
    elif does == "modifier":
        points.add_modifier(draft, obj, Modifier(value=amount, reason=consequence.text))
    else:
        _bar(draft, roll, obj)


def target_of(roll: Roll, consequence: Consequence) -> int | None:
    if isinstance(consequence.on, int):
        return consequence.on
    return roll.object if consequence.on == "roller" else roll.rival


def reward_approach(draft: Draft, roll: Roll) -> None:
    challenge = challenge_of(draft, roll)
    if challenge and roll.approach and (progress := challenge.plan.approaches[roll.approach[1]].progress):
        _track(draft, roll, "progress", progress)


def judge_challenge(draft: Draft, roll: Roll, spent: bool) -> None:
    challenge = challenge_of(draft, roll)
    if challenge is None or not roll.dice:
        return
    counted = challenge.noting(roll.id, spent=spent).counted()
    if counted.state != "running":
        conclude(draft, counted)
    elif counted != challenge:
        draft.put(counted)


def unspent(draft: Draft, challenge: Challenge) -> list[Roll]:
    return draft.ask(Unspent(challenge.id))


def conclude(draft: Draft, challenge: Challenge) -> Challenge:
    draft.tell(ENDINGS[challenge.state], name=challenge.plan.name)
    return draft.put(challenge)


def _why(roll: Roll, consequence: Consequence) -> str:
    """It shows on the sheet, so a secret roll isn't named."""
    if consequence.is_cost and roll.stakes.what and not roll.secret:
        return text.clip(f"spent on “{roll.stakes.what}”", limits.SENTENCE)
    return consequence.text


def _track(draft: Draft, roll: Roll, track: Kind, amount: int) -> None:
    if challenge := challenge_of(draft, roll):
        if track == "progress":
            challenge = draft.put(challenge.noting(roll.id, progress=amount))
            total, end = challenge.progress, challenge.plan.goal
        else:
            challenge = draft.put(challenge.noting(roll.id, trouble=amount))
            total, end = challenge.trouble, challenge.plan.limit
        draft.tell(track, name=challenge.plan.name, amount=amount, total=min(total, end), other=str(end))


def _bar(draft: Draft, roll: Roll, obj: Object) -> None:
    what = roll.stakes.what
    if roll.approach:
        if challenge := challenge_of(draft, roll):
            barred = dict.fromkeys((*challenge.barred, (obj.id, roll.approach[1])))
            draft.put(challenge.but(barred=tuple(barred)))
            draft.tell("barred", obj, text=what)
        return
    others = (each for each in obj.barred if text.fold(each) != text.fold(what))
    draft.tell("barred", draft.put(obj.but(barred=(*others, what)[-limits.LINES :])), text=what)
    for task in draft.all(Task).values():
        if obj.id in (task.object, task.against) and text.fold(task.stakes.what) == text.fold(what):
            draft.put(task.but(state="closed"))
            draft.tell("task_closed", draft.get(Object, task.object), task.private_to, text=what)
