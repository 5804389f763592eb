"""Starting, shaping and ending a challenge, and taking an approach."""

from typing import Any, NamedTuple

from core.basics import text
from core.basics.refusal import Refusal
from core.basics.words import listed, msg
from core.challenges.events import ApproachAdded, ChallengeStarted
from core.challenges.plans import Approach, Plan
from core.challenges.records import Challenge
from core.challenges.taking import Taking, conclude, is_stuck, unspent
from core.challenges.terms import Throwing, at_once, playable, scene_at, stamp_of, terms_of, unskilled
from core.effects.finding import party_skills
from core.engine import names
from core.engine.draft import Draft
from core.engine.stale import Stale
from core.games.shape import Scene
from core.games.sheet import describe
from core.games.tasc import chances
from core.games.tasc.hand import SKILL
from core.games.tasc.terms import TascTerms
from core.objects import acting, players
from core.objects.records import Object
from core.rolls import moves as rolls
from core.rolls.records import Occasion, Roll, Stakes
from core.rolls.scenes import scene_for


class Details(NamedTuple):
    """What the GM gave for an approach. None is left out, and 0 tries is no limit."""

    skill: str | None = None
    description: str | None = None
    dice: int | None = None
    st: int | None = None
    ct: int | None = None
    needs: int | None = None
    progress: int | None = None
    tries: int | None = None
    open: bool | None = None  # True opens it, whatever it waits for, and False closes it


def running(draft: Draft) -> Challenge:
    challenge = draft.current(Challenge)
    if challenge is None:
        raise Refusal(msg("No challenge is on. The GM starts one with /challenge start or /challenge create."))
    return challenge


def require_running(draft: Draft, id: int) -> Challenge:
    """So that an earlier challenge's card can't reach the one that is on now."""
    challenge = draft.get(Challenge, id)
    if challenge.state != "running":
        raise Stale(challenge, msg("That challenge is over."))
    return challenge


def start(draft: Draft, plan: Plan) -> Challenge:
    draft.require_gm()
    if draft.current(Challenge):
        raise Refusal(msg("A challenge is already on. See it with /challenge show, or stop it with /challenge end."))
    draft.tell(ChallengeStarted(name=plan.name))
    return draft.put(Challenge(id=draft.next_id(Challenge), plan=playable(draft, plan)))


def set_approach(draft: Draft, name: str, given: Details) -> Challenge:
    """Adds one, or changes what is given of the one with that name."""
    draft.require_gm()
    challenge = running(draft)
    plan = challenge.plan
    name = names.meant(draft, text.name(name), (each.name for each in plan.approaches))
    changes, place = _changes(draft, given), plan.place_of(name)
    if place is None and given.skill is None:
        raise Refusal(msg("“{name}” is a new approach, so it needs a skill. Add the skill option.", name=name))
    approach = Approach.typed(name=name, **changes) if place is None else plan.approaches[place].retyped(**changes)
    draft.tell(ApproachAdded(name=plan.name, approach=name))
    challenge = challenge.but(plan=playable(draft, plan.with_approach(approach, place)))
    if given.open is not None:
        place = place_of(challenge, name)
        closed = set(challenge.closed) - {place} if given.open else {*challenge.closed, place}
        challenge = challenge.but(closed=tuple(sorted(closed)))
    return draft.put(challenge)


def place_of(challenge: Challenge, name: str) -> int:
    """Of the approach with this name."""
    places = ((each.name, place) for place, each in enumerate(challenge.plan.approaches))
    missing = msg("There is no approach called “{name}”.", name=names.quoted(name))
    return names.pick(missing, name, places, msg("See /challenge show."))


def take(draft: Draft, challenge_id: int, index: int, object_name: str | None = None, stamp: str = "") -> Roll:
    """`stamp` is of the odds on the menu that it was picked from."""
    challenge = require_running(draft, challenge_id)
    if not 0 <= index < len(challenge.plan.approaches):
        raise Stale(challenge)
    if object_name is None and draft.is_gm and players.party(draft) and not players.active(draft, draft.me):
        raise Refusal(msg("You have no object of your own. To take an approach for a player, use /challenge try."))
    approach = challenge.plan.approaches[index]
    terms = terms_of(draft.rules, challenge.plan, index, challenge.standing.eased[index])
    on_the_menu = unskilled(terms, scene_at(scene_for(draft, None), challenge.plan, index))
    if stamp and stamp != stamp_of(terms, on_the_menu):
        raise Stale(challenge, msg("That approach has changed, so nothing was rolled. Here it is now."))
    obj = players.require_voice(draft, acting.actor(draft, object_name))
    _require_open(challenge, index, obj)
    _require_last_roll_spent(draft, challenge, obj)
    scene = scene_at(scene_for(draft, obj), challenge.plan, index)
    shown = on_the_menu if stamp else None
    if terms.hands(scene._replace(untrained=False))[0].lacked and (obj.id, index) not in challenge.untrained:
        if stat := _instead(draft, scene, terms):
            terms = terms.but(skill=stat)
        else:
            challenge, shown = challenge.but(untrained=(*challenge.untrained, (obj.id, index))), None
    if shown:
        _confirm_odds(draft, scene, terms, shown)
    draft.put(challenge.at(challenge.standing.taking(index)))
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


def give_up(draft: Draft, id: int) -> Challenge:
    """Any player may, once nothing is left to try, so that a table needs no GM to finish."""
    challenge = require_running(draft, id)
    if not (challenge.plan.approaches and is_stuck(draft, challenge)):
        raise Stale(challenge, msg("There is something left to try."))
    if not (draft.is_gm or players.spoken_for(draft)):
        raise Refusal(msg("Only the GM or a player with a character can give up the challenge."))
    return conclude(draft, challenge.but(state="lost"))


def _changes(draft: Draft, given: Details) -> dict[str, Any]:
    changes = {field: value for field, value in given._asdict().items() if value is not None}
    if changes.pop("open", False):
        changes |= {"requires": (), "locked": False}
    if given.skill is not None:
        changes["skill"] = names.meant(draft, text.name(given.skill), party_skills(draft))
    if given.description is not None:
        changes["description"] = text.maybe(given.description)
    if given.tries == 0:
        changes["tries"] = None
    return changes


def _instead(draft: Draft, scene: Scene, terms: TascTerms) -> str:
    """The stat to use for a skill that the sheet lacks, or nothing to roll at 0."""
    stats, skill = SKILL.offers(scene.roller, ()), terms.skill or ""
    alike = [stats[place] for place in names.ranked(skill, [stat.name for stat in stats], 3)]
    options = {stat.name: msg("Use {stat}", stat=describe(stat)) for stat in alike} | {"": msg("Roll at 0")}
    odds = chances.alone(terms.hands(scene)[0].pool, unskilled(terms, scene).needs)
    lacking = msg("{name} has no skill called “{skill}”.", name=scene.roller.name, skill=skill)
    return draft.choose(listed([lacking, msg("At 0: {odds}", odds=odds)], "\n"), options)


def _confirm_odds(draft: Draft, scene: Scene, terms: TascTerms, shown: Throwing) -> None:
    """With a split to choose, that menu has the odds. Without one, the dice would fall at once."""
    throwing = at_once(terms, scene)
    if throwing and throwing != shown:
        odds = chances.alone(*throwing)
        draft.confirm(msg("The odds for {name} are different: {odds}", name=scene.roller.name, odds=odds), msg("Roll"))


def _require_open(challenge: Challenge, index: int, obj: Object) -> None:
    plan, standing = challenge.plan, challenge.standing
    name = plan.approaches[index].name
    if challenge.closing:
        raise Refusal(
            msg("A track is full. The challenge ends once earlier points are spent; /todo shows whose they are.")
        )
    if obj.hidden:
        raise Refusal(
            msg("A challenge is played in the open, and {name} is hidden. Use another object.", name=obj.name)
        )
    if (obj.id, index) in challenge.barred:
        raise Refusal(
            msg("A complication barred {name} from “{approach}”. Pick another approach.", name=obj.name, approach=name)
        )
    match standing.status(plan, index):
        case "spent":
            raise Refusal(msg("“{approach}” has no tries left. Pick another approach.", approach=name))
        case "closed":
            raise Refusal(msg("“{approach}” has been closed. Pick another approach.", approach=name))
        case "locked":
            raise Refusal(msg("“{approach}” is locked until an effect unlocks it.", approach=name))
        case "waiting":
            missing = listed(standing.missing(plan, index))
            raise Refusal(
                msg("“{approach}” isn't open yet. First accomplish: {others}.", approach=name, others=missing)
            )


def _require_last_roll_spent(draft: Draft, challenge: Challenge, obj: Object) -> None:
    """CP wait behind SP, so a player who left one SP unspent on every roll would never meet any trouble."""
    for roll in unspent(draft, challenge):
        if roll.waiting == "stalled" and roll.object == obj.id:
            raise Refusal(
                msg(
                    "{name} must finish “{approach}” first. Use its card, or find it in /todo.",
                    name=obj.name,
                    approach=roll.stakes.what,
                )
            )
