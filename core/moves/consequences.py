"""Carrying out what a roll does to the table."""

from core import limits, text
from core.draft import Draft
from core.moves import damage, points
from core.records import Challenge, Object, Roll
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
    does, amount, on = consequence.does, consequence.amount, consequence.on
    obj = draft.all(Object).get((on if isinstance(on, int) else roll.object if on == "roller" else roll.rival) or 0)
    challenge = challenge_of(draft, roll)
    if does == "progress" or does == "trouble":
        if challenge:
            _track(draft, challenge, does, amount)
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
    elif challenge and roll.approach:
        draft.put(challenge.but(barred=(*challenge.barred, (obj.id, roll.approach[1]))))
        draft.tell("barred", obj, text=roll.stakes.what)
    elif not roll.approach:
        barred = (*obj.barred, roll.stakes.what)[-limits.LINES :]
        draft.tell("barred", draft.put(obj.but(barred=barred)), text=roll.stakes.what)


def reward_approach(draft: Draft, roll: Roll) -> None:
    challenge = challenge_of(draft, roll)
    if challenge and roll.approach and (progress := challenge.plan.approaches[roll.approach[1]].progress):
        _track(draft, challenge, "progress", progress)


def judge_challenge(draft: Draft, roll: Roll) -> None:
    """For a roll whose points are all spent. A clean win also waits for the others', or rolling on would dodge CP."""
    challenge = challenge_of(draft, roll)
    if challenge is None or (judged := challenge.judged()).state == "running":
        return
    if judged.state == "won" and any(each.id != roll.id and each.dice for each in unspent(draft, challenge)):
        return
    conclude(draft, judged)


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


def _track(draft: Draft, challenge: Challenge, track: Kind, amount: int) -> None:
    now, end = (
        (challenge.progress, challenge.plan.goal) if track == "progress" else (challenge.trouble, challenge.plan.limit)
    )
    draft.put(challenge.but(**{track: now + amount}))
    draft.tell(track, name=challenge.plan.name, amount=amount, total=now + amount, other=str(end))
