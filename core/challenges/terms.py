"""The terms that an approach is rolled on."""

from zlib import crc32

from core.basics.refusal import Refusal
from core.basics.words import listed, msg
from core.challenges.plans import Plan
from core.engine.draft import Draft
from core.games.house_rules import HouseRules
from core.games.shape import Scene
from core.games.tasc.pool import ST_FLOOR, Pool
from core.games.tasc.terms import TascTerms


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


def pool_of(plan: Plan, place: int, rules: HouseRules, eased: int = 0) -> tuple[Pool, int]:
    """Before any skill is split, and the SP that the task needs."""
    terms = terms_of(rules, plan, place, eased)
    return unskilled(terms), terms.needs


def unskilled(terms: TascTerms) -> Pool:
    """What the menu's odds are for, since it serves everyone."""
    return terms.hands(Scene(untrained=True))[0].pool


def stamp_of(terms: TascTerms) -> str:
    """A menu carries it, so that nobody rolls on terms that have changed since it was drawn."""
    return f"{crc32(repr(terms).encode()):x}"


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
