"""/tasc, /task tasc and /odds tasc."""

from typing import Annotated

from bot.cards import news
from bot.cards.card import Reply
from bot.cards.games.tasc import odds_card
from bot.commands import suggest
from bot.commands.declare import Opt, command
from bot.commands.dice import odds
from bot.commands.options import Blind, Failure, OwnObject, Private, Success, TaskObject, What, WhatFor, named, subject
from bot.commands.tasks import task
from core import limits, text
from core.draft import Draft
from core.moves import acting, challenges, tasks
from core.refusal import Refusal
from core.systems.tasc.terms import TascTerms
from core.views.scenes import scene_for

Dice = Annotated[str | None, Opt("How many dice, 1 to 20, or a stat", high=limits.NAME, suggest=suggest.RATING)]
Skill = Annotated[str | None, Opt("The skill: a number or a stat", high=limits.NAME, suggest=suggest.RATING)]
LowerSt = Annotated[int | None, Opt("Skill to spend on lowering the success target", 0, 100)]
LowerCt = Annotated[int | None, Opt("Skill to spend on lowering the complication target", 0, 100)]
St = Annotated[int | None, Opt("The success target: a die at or above it gives an SP", 2, 100)]
Ct = Annotated[int | None, Opt("The complication target: a die at or below it gives a CP", 1, 100)]
Needs = Annotated[int | None, Opt("The SP that the task costs", 1, 20)]
Die = Annotated[int | None, Opt("How many sides the dice have", 2, 100)]
Way = Annotated[str | None, Opt("How the skill is used, for effects that ask", high=limits.NAME, suggest=suggest.WAY)]
Situation = Annotated[
    str | None, Opt("The situation, for effects that ask", high=limits.NAME, suggest=suggest.SITUATION)
]


@command(anywhere=True)
def tasc(
    draft: Draft,
    dice: Dice = None,
    skill: Skill = None,
    lower_st: LowerSt = None,
    lower_ct: LowerCt = None,
    st: St = None,
    ct: Ct = None,
    needs: Needs = None,
    what: WhatFor = None,
    object: OwnObject = None,
    private: Private = False,
    die: Die = None,
    way: Way = None,
    situation: Situation = None,
) -> Reply:
    """Roll TASC: a pool of dice for success and complication points"""
    terms = _own(skill, dice=dice, lower_st=lower_st, lower_ct=lower_ct, st=st, ct=ct, needs=needs, die=die)
    if draft.in_campaign:  # effects exist nowhere else
        terms = terms.retyped(**challenges.reach(draft, way=way, situation=situation))
    return news.played(draft, tasks.roll_own(draft, terms, what, acting.roller(draft, object), private))


@command(task, "tasc")
def set_task(
    draft: Draft,
    what: What,
    dice: Dice = None,
    skill: Skill = None,
    st: St = None,
    ct: Ct = None,
    needs: Needs = None,
    against: Annotated[str | None, Opt("The opponent, for an opposed test", suggest=suggest.ANY_OBJECT)] = None,
    object: TaskObject = None,
    success: Success = None,
    failure: Failure = None,
    blind: Blind = False,
    against_dice: Annotated[
        str | None, Opt("The opponent's dice, if different", None, limits.NAME, suggest.RIVAL_RATING)
    ] = None,
    against_skill: Annotated[
        str | None, Opt("The opponent's skill, if different", None, limits.NAME, suggest.RIVAL_RATING)
    ] = None,
    die: Die = None,
    way: Way = None,
    situation: Situation = None,
) -> Reply:
    """GM: set a TASC task or an opposed test"""
    if (against_dice or against_skill) and not against:
        raise Refusal("Those are an opponent's terms. Name the opponent with the against option.")
    terms = TascTerms.typed(dice=dice, skill=skill, st=st, ct=ct, needs=needs, die=die)
    terms = terms.retyped(**challenges.reach(draft, way=way, situation=situation))
    terms, stakes = (
        terms.retyped(against_dice=against_dice, against_skill=against_skill),
        tasks.stakes(what, success, failure),
    )
    return news.played(draft, tasks.assign(draft, terms, stakes, named(draft, object), blind, named(draft, against)))


@command(odds, "tasc")
def show_odds(
    draft: Draft,
    dice: Dice = None,
    skill: Skill = None,
    lower_st: LowerSt = None,
    lower_ct: LowerCt = None,
    st: St = None,
    ct: Ct = None,
    needs: Needs = None,
    object: OwnObject = None,
    die: Die = None,
) -> Reply:
    """Exact chances for a TASC roll"""
    terms = _own(skill, dice=dice, lower_st=lower_st, lower_ct=lower_ct, st=st, ct=ct, needs=needs, die=die)
    terms, scene = terms.under(draft.rules), scene_for(draft, subject(draft, object))
    terms.check(scene)
    return odds_card(terms, scene)


def _own(skill: str | None, **terms: str | int | None) -> TascTerms:
    """On a roll of one's own, no skill means none."""
    return TascTerms.typed(skill=text.tidy(skill or "") or "0", **terms)
