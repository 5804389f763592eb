"""TASC's challenges and the GM's effects."""

from typing import Any
from zlib import crc32

from core import limits, text
from core.draft import Draft
from core.effects import GENERAL, Effect
from core.moves import acting, consequences, rolls
from core.moves.stale import Stale
from core.records import Approach, Challenge, HouseEffect, Object, Occasion, Plan, Roll, Stakes
from core.refusal import Refusal
from core.sheet import describe
from core.systems.shape import Scene
from core.systems.tasc import chances
from core.systems.tasc.hand import SKILL
from core.systems.tasc.pool import Pool
from core.systems.tasc.terms import TascTerms
from core.views import names, objects
from core.views.scenes import campaign_effects, scene_for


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


def unskilled(terms: TascTerms) -> Pool:
    """What the menu's odds are for, since it serves everyone."""
    return terms.hands(Scene(untrained=True))[0].pool


def stamp_of(terms: TascTerms) -> str:
    return f"{crc32(repr(terms).encode()):x}"


def reach(draft: Draft, **typed: str | None) -> dict[str, str]:
    """A skill, way or situation as it is spelled elsewhere. A slip would quietly match nothing."""
    effects, challenge = campaign_effects(draft).values(), draft.current(Challenge)
    known = {field: [getattr(effect, field) for effect in effects] for field in typed}
    if challenge:
        known.get("way", []).extend(each.name for each in challenge.plan.approaches)
        known.get("situation", []).append(challenge.plan.name)
    if "skill" in typed:
        known["skill"] += _skills(draft)
    words = {field: text.maybe(word, field, limits.NAME) for field, word in typed.items()}
    return {field: word and names.meant(draft, word, known[field]) for field, word in words.items()}


def start(draft: Draft, plan: Plan) -> Challenge:
    draft.require_gm("start a challenge")
    if draft.current(Challenge):
        raise Refusal("A challenge is already on. See it with /challenge show, or stop it with /challenge end.")
    draft.tell("challenge_started", name=plan.name)
    return draft.put(Challenge(id=draft.next_id(Challenge), plan=playable(draft, plan)))


def set_approach(draft: Draft, name: str, **given: Any) -> Challenge:
    """Adds one, or changes what is given of the one with that name. None is not given, and 0 tries is no limit."""
    draft.require_gm("add an approach")
    challenge = running(draft)
    approaches = list(challenge.plan.approaches)
    name = names.meant(draft, text.name(name), (each.name for each in approaches))
    changes = {field: value for field, value in given.items() if value is not None}
    if "skill" in changes:
        changes["skill"] = names.meant(draft, text.name(changes["skill"], "skill"), _skills(draft))
    if "description" in changes:
        changes["description"] = text.maybe(changes["description"], "description")
    if changes.get("tries") == 0:
        changes["tries"] = None
    if places := text.matching(name, ((each.name, place) for place, each in enumerate(approaches))):
        approaches[places[0]] = approaches[places[0]].retyped(**changes)
    elif "skill" in changes:
        approaches.append(Approach.typed(name=name, **changes))
    else:
        raise Refusal(f"“{name}” is a new approach, so it needs a skill. Add the skill option.")
    limits.within(len(approaches), limits.APPROACHES, "approaches", "Reuse a name to change one.")
    draft.tell("approach_added", name=challenge.plan.name, other=name)
    return draft.put(challenge.but(plan=playable(draft, challenge.plan.but(approaches=tuple(approaches)))))


def take(draft: Draft, challenge_id: int, index: int, object_name: str | None = None, stamp: str = "") -> Roll:
    """`stamp` is of the odds on the menu that it was picked from."""
    challenge = draft.get(Challenge, challenge_id)
    if challenge.state != "running" or not 0 <= index < len(challenge.plan.approaches):
        raise Stale(challenge, "That challenge is over.")
    if object_name is None and draft.is_gm and objects.party(draft) and not objects.active(draft, draft.me):
        raise Refusal("You have no object of your own. To take an approach for a player, use /challenge try.")
    approach = challenge.plan.approaches[index]
    terms = terms_of(draft, challenge.plan, approach)
    if stamp and stamp != stamp_of(terms):
        raise Stale(challenge, "That approach has changed, so nothing was rolled. Here it is now.")
    obj = objects.require_voice(draft, acting.actor(draft, object_name))
    _require_open(challenge, index, obj)
    _require_last_roll_spent(draft, challenge, obj)
    scene = scene_for(draft, obj)._replace(untrained=True)
    shown = unskilled(terms) if stamp else None
    if SKILL.find(terms.skill, scene.roller) is None and (obj.id, index) not in challenge.untrained:
        if stat := _instead(draft, scene, terms):
            terms = terms.but(skill=stat)
        else:
            challenge, shown = challenge.but(untrained=(*challenge.untrained, (obj.id, index))), None
    if shown:
        _confirm_odds(draft, scene, terms, shown)
    draft.put(challenge.but(tried=challenge.tried | {index: challenge.tried.get(index, 0) + 1}))
    occasion = Occasion(
        person=draft.me,
        object=obj.id,
        name=obj.name,
        stakes=Stakes(what=approach.name),
        set_by="challenge",
        approach=(challenge.id, index),
    )
    return rolls.begin(draft, occasion, terms)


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
    effects, challenge = campaign_effects(draft), draft.current(Challenge)
    if challenge and text.fold(name) not in (text.fold(each.name) for each in effects.values()):
        for own in (*challenge.plan.effects, *(each for way in challenge.plan.approaches for each in way.effects)):
            if text.fold(own.name) == text.fold(name):
                raise Refusal(f"{own.name} is part of the challenge {challenge.plan.name}, and goes when that ends.")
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


def _skills(draft: Draft) -> list[str]:
    return [stat.name for hero in objects.party(draft) for stat in hero.stats]


def _instead(draft: Draft, scene: Scene, terms: TascTerms) -> str:
    """The stat to use for a skill that the sheet lacks, or nothing to roll at 0."""
    stats, skill = SKILL.offers(scene.roller, ()), terms.skill or ""
    alike = [stats[place] for place in names.ranked(skill, [stat.name for stat in stats], 3)]
    options = {stat.name: f"Use {describe(stat)}" for stat in alike} | {"": "Roll at 0"}
    odds = chances.alone(terms.hands(scene)[0].pool, terms.needs)
    return draft.choose(f"{scene.roller.name} has no skill called “{skill}”.\nAt 0: {odds}", options)


def _confirm_odds(draft: Draft, scene: Scene, terms: TascTerms, shown: Pool) -> None:
    """With a split to choose, that menu has the odds. Without one, the dice would fall at once."""
    hand = terms.hands(scene)[0]
    pool = hand.but(split=hand.splits[0]).pool
    if len(hand.splits) == 1 and pool != shown:
        draft.confirm(f"The odds for {scene.roller.name} are different: {chances.alone(pool, terms.needs)}", "Roll")


def _require_open(challenge: Challenge, index: int, obj: Object) -> None:
    name, left = challenge.plan.approaches[index].name, challenge.tries_left(index)
    if challenge.closing:
        raise Refusal("A track is full. The challenge ends once earlier points are spent; /todo shows whose they are.")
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
