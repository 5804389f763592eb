"""TASC's challenges and the GM's effects."""

from typing import Any
from zlib import crc32

from core.basics import limits, text
from core.basics.refusal import Refusal
from core.challenges.events import ApproachAdded, ChallengeStarted
from core.challenges.records import Approach, Challenge, Plan
from core.challenges.taking import Taking, conclude, unspent
from core.effects.moves import party_skills
from core.engine import names
from core.engine.draft import Draft
from core.engine.stale import Stale
from core.games.shape import Scene
from core.games.sheet import describe
from core.games.tasc import chances
from core.games.tasc.hand import SKILL
from core.games.tasc.pool import Pool
from core.games.tasc.terms import TascTerms
from core.objects import acting
from core.objects import finding as objects
from core.objects.records import Object
from core.rolls import moves as rolls
from core.rolls.records import Occasion, Roll, Stakes
from core.rolls.scenes import scene_for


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


def start(draft: Draft, plan: Plan) -> Challenge:
    draft.require_gm()
    if draft.current(Challenge):
        raise Refusal("A challenge is already on. See it with /challenge show, or stop it with /challenge end.")
    draft.tell(ChallengeStarted(name=plan.name))
    return draft.put(Challenge(id=draft.next_id(Challenge), plan=playable(draft, plan)))


def set_approach(draft: Draft, name: str, **given: Any) -> Challenge:
    """Adds one, or changes what is given of the one with that name. None is not given, and 0 tries is no limit."""
    draft.require_gm()
    challenge = running(draft)
    approaches = list(challenge.plan.approaches)
    name = names.meant(draft, text.name(name), (each.name for each in approaches))
    changes = {field: value for field, value in given.items() if value is not None}
    if "skill" in changes:
        changes["skill"] = names.meant(draft, text.name(changes["skill"]), party_skills(draft))
    if "description" in changes:
        changes["description"] = text.maybe(changes["description"])
    if changes.get("tries") == 0:
        changes["tries"] = None
    if places := text.matching(name, ((each.name, place) for place, each in enumerate(approaches))):
        approaches[places[0]] = approaches[places[0]].retyped(**changes)
    elif "skill" in changes:
        approaches.append(Approach.typed(name=name, **changes))
    else:
        raise Refusal(f"“{name}” is a new approach, so it needs a skill. Add the skill option.")
    limits.within(len(approaches), limits.APPROACHES, "approaches", "Reuse a name to change one.")
    draft.tell(ApproachAdded(name=challenge.plan.name, approach=name))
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
        set_by="context",
        context=Taking(challenge=challenge.id, approach=index),
    )
    return rolls.begin(draft, occasion, terms)


def end(draft: Draft) -> Challenge:
    draft.require_gm()
    return conclude(draft, running(draft).but(state="ended").judged())


def playable(draft: Draft, plan: Plan) -> Plan:
    """With the die fixed now, so that a later house rule can't put a target out of its reach."""
    plan = plan.but(die=plan.die or draft.rules.tasc_die)
    for approach in plan.approaches:
        try:
            terms_of(draft, plan, approach)
        except Refusal as refusal:
            raise Refusal(f"The approach “{approach.name}” won't work. {refusal}") from None
    return plan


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
    for roll in unspent(draft, challenge):
        if roll.waiting == "stalled" and roll.object == obj.id:
            raise Refusal(f"{obj.name} must finish “{roll.stakes.what}” first. Use its card, or find it in /todo.")
