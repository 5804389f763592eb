"""The terms that an approach is rolled on."""

from typing import NamedTuple
from zlib import crc32

from core.basics.refusal import Refusal
from core.basics.words import listed, msg
from core.challenges.plans import Plan
from core.engine.draft import Draft
from core.games.house_rules import HouseRules
from core.games.shape import Scene
from core.games.sheet import Sheet
from core.games.situations import stacked
from core.games.tasc.pool import ST_FLOOR, Pool
from core.games.tasc.terms import TascTerms


class Throwing(NamedTuple):
    """What the odds follow from."""

    pool: Pool
    needs: int


def terms_of(rules: HouseRules, plan: Plan, place: int, eased: int = 0) -> TascTerms:
    approach = plan.approaches[place]
    terms = TascTerms.typed(
        **approach.model_dump(include={"skill", "st", "ct", "needs"}),
        dice=str(approach.dice) if approach.dice else None,
        die=plan.die,
        way=approach.name,
        situation=plan.name,
    ).under(rules)
    return terms.but(st=max(ST_FLOOR, terms.st - eased))


def scene_at(scene: Scene, plan: Plan, place: int) -> Scene:
    situations = stacked(plan.situations_at(place), scene.situations)
    return scene._replace(untrained=True, approach=True, auto_trouble=plan.auto_trouble, situations=situations)


def at_once(terms: TascTerms, scene: Scene) -> Throwing | None:
    """What would be thrown, if its player has nothing to pick first."""
    hand = terms.hands(scene)[0]
    if hand.skill is None or len(hand.splits) > 1:
        return None
    return Throwing(hand.but(split=hand.splits[0]).pool, hand.needing(terms.needs))


def unskilled(terms: TascTerms, scene: Scene) -> Throwing:
    """What the menu's odds are for, since it serves everyone."""
    hand = terms.hands(scene._replace(roller=Sheet()))[0]
    return Throwing(hand.unsplit, hand.needing(terms.needs))


def pool_of(plan: Plan, place: int, rules: HouseRules, eased: int = 0) -> Throwing:
    """Before any skill is split, with no situation but the plan's own."""
    return unskilled(terms_of(rules, plan, place, eased), scene_at(Scene(rules), plan, place))


def stamp_of(terms: TascTerms, shown: Throwing) -> str:
    """A menu carries it, so that nobody rolls on terms that have changed since it was drawn."""
    return f"{crc32(repr((terms, shown)).encode()):x}"


def playable(draft: Draft, plan: Plan) -> Plan:
    """With the die fixed now, so that a later house rule can't put a target out of its reach."""
    plan = plan.but(die=plan.die or draft.rules.tasc_die)
    for place, approach in enumerate(plan.approaches):
        try:
            terms_of(draft.rules, plan, place)
        except Refusal as refusal:
            which = msg("The approach “{name}” won't work.", name=approach.name)
            raise Refusal(listed([which, refusal.message], " ")) from None
    return plan
