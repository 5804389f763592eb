"""TASC's challenges and the GM's effects."""

from core import limits, text
from core.draft import Draft
from core.effects import GENERAL, Effect
from core.moves import consequences, rolls
from core.moves.stale import Stale
from core.records import Approach, Challenge, HouseEffect, Object, Occasion, Plan, Roll, Stakes
from core.refusal import Refusal
from core.systems.tasc.terms import TascTerms
from core.views import names, objects
from core.views.scenes import campaign_effects


def running(draft: Draft) -> Challenge:
    challenge = draft.current(Challenge)
    if challenge is None:
        raise Refusal("No challenge is on. The GM starts one with /challenge start or /challenge create.")
    return challenge


def terms_of(draft: Draft, plan: Plan, approach: Approach) -> TascTerms:
    return TascTerms.typed(
        **approach.model_dump(include={"skill", "st", "ct", "needs"}),
        dice=str(approach.dice) if approach.dice else None,
        die=plan.die,
        way=approach.name,
        situation=plan.name,
    ).under(draft.rules)


def start(draft: Draft, plan: Plan) -> Challenge:
    draft.require_gm("start a challenge")
    if draft.current(Challenge):
        raise Refusal("A challenge is already on. See it with /challenge show, or stop it with /challenge end.")
    draft.tell("challenge_started", name=plan.name)
    return draft.put(Challenge(id=draft.next_id(Challenge), plan=playable(draft, plan)))


def add_approach(draft: Draft, approach: Approach) -> Challenge:
    """One with the same name is replaced."""
    draft.require_gm("add an approach")
    challenge = running(draft)
    approaches = {text.fold(each.name): each for each in (*challenge.plan.approaches, approach)}
    limits.within(len(approaches), limits.APPROACHES, "approaches", "Reuse a name to replace one.")
    draft.tell("approach_added", name=challenge.plan.name, other=approach.name)
    return draft.put(challenge.but(plan=playable(draft, challenge.plan.but(approaches=tuple(approaches.values())))))


def take(draft: Draft, challenge_id: int, index: int, object_name: str | None = None) -> Roll:
    challenge = draft.get(Challenge, challenge_id)
    if challenge.state != "running" or not 0 <= index < len(challenge.plan.approaches):
        raise Stale(challenge, "That challenge is over.")
    if object_name is None and draft.is_gm and not objects.active(draft, draft.me):
        raise Refusal("You have no object of your own. To take an approach for a player, use /challenge try.")
    obj, approach = objects.require_voice(draft, objects.find(draft, object_name)), challenge.plan.approaches[index]
    _require_open(challenge, index, obj)
    _require_last_roll_spent(draft, challenge, obj)
    draft.put(challenge.but(tried=challenge.tried | {index: challenge.tried.get(index, 0) + 1}))
    occasion = Occasion(
        person=draft.me,
        object=obj.id,
        name=obj.name,
        stakes=Stakes(what=approach.name),
        set_by="challenge",
        approach=(challenge.id, index),
    )
    return rolls.begin(draft, occasion, terms_of(draft, challenge.plan, approach))


def end(draft: Draft) -> Challenge:
    draft.require_gm("end the challenge")
    return consequences.conclude(draft, running(draft).but(state="ended").judged())


def add_effect(draft: Draft, effect: Effect) -> None:
    draft.require_gm("add effects")
    if any(text.fold(each.name) == text.fold(effect.name) for each in campaign_effects(draft).values()):
        raise Refusal(f"There is already an effect called {effect.name}. Pick another name, or /effect remove it.")
    limits.within(len(draft.all(HouseEffect)) + 1, limits.EFFECTS, "effects of your own", "See /effect remove.")
    draft.put(HouseEffect(id=draft.next_id(HouseEffect), effect=effect))
    draft.tell("effect_added", name=effect.name, amount=effect.cost, other=effect.points.upper())


def remove_effect(draft: Draft, name: str) -> None:
    draft.require_gm("remove effects")
    effects = campaign_effects(draft)
    key = names.pick("effect called", name, ((each.name, key) for key, each in effects.items()), "See /effect list.")
    if key in GENERAL:
        draft.put(draft.campaign.but(dropped_effects=(*draft.campaign.dropped_effects, key)))
    else:
        draft.put(draft.get(HouseEffect, int(key[1:])).but(removed=True))
    draft.tell("effect_removed", name=effects[key].name)


def playable(draft: Draft, plan: Plan) -> Plan:
    """With the die fixed now, so that a later house rule can't put a target out of its reach."""
    plan = plan.but(die=plan.die or draft.rules.tasc_die)
    for approach in plan.approaches:
        try:
            terms_of(draft, plan, approach)
        except Refusal as refusal:
            raise Refusal(f"The approach “{approach.name}” won't work. {refusal}") from None
    return plan


def _require_open(challenge: Challenge, index: int, obj: Object) -> None:
    name, left = challenge.plan.approaches[index].name, challenge.tries_left(index)
    if challenge.reached:
        raise Refusal("The goal is reached. The challenge ends once all points are spent; /todo shows whose they are.")
    if obj.hidden:
        raise Refusal(f"A challenge is played in the open, and {obj.name} is hidden. Use another object.")
    if (obj.id, index) in challenge.barred:
        raise Refusal(f"A complication barred {obj.name} from “{name}”. Pick another approach.")
    if left is not None and left <= 0:
        raise Refusal(f"“{name}” has no tries left. Pick another approach.")


def _require_last_roll_spent(draft: Draft, challenge: Challenge, obj: Object) -> None:
    """CP wait behind SP, so a player who left one SP unspent on every roll would never meet any trouble."""
    for roll in consequences.unspent(draft, challenge):
        if roll.waiting == "stalled" and roll.object == obj.id:
            raise Refusal(f"{obj.name} must finish “{roll.stakes.what}” first. Use its card, or find it in /todo.")
