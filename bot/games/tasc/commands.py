"""/tasc, /task tasc and /odds tasc."""

from typing import Annotated

from bot.chat.card import Reply
from bot.chat.commands import Opt, command
from bot.effects.suggestions import SITUATION, WAY
from bot.games.suggestions import stats_for
from bot.games.tasc.cards import odds_card
from bot.games.tasc.suggestions import SKILLS
from bot.objects.options import OwnObject, subject
from bot.objects.suggestions import ANY_OBJECT
from bot.prep.tasks import Later, set_or_keep
from bot.tasks.commands import odds, task
from bot.tasks.options import Blind, Failure, Private, Success, TaskObject, What, WhatFor
from bot.tasks.showing import played
from core.basics import limits, text
from core.basics.refusal import Refusal
from core.basics.words import msg
from core.effects.finding import meant_skill, meant_tag
from core.effects.naming import situated
from core.engine.draft import Draft
from core.games.tasc.hand import DICE, SKILL
from core.games.tasc.terms import TascTerms
from core.games.ways import several
from core.objects import acting
from core.rolls.scenes import scene_for
from core.tasks import moves as tasks

Dice = Annotated[str | None, Opt("How many dice, 1 to 20, or a stat", high=limits.NAME, suggest=stats_for(DICE))]
Skill = Annotated[
    str | None, Opt("The skill: a number, a stat, or several stats with commas", high=limits.NAME, suggest=SKILLS)
]
LowerSt = Annotated[int | None, Opt("Skill to spend on lowering the success target", 0, 100)]
LowerCt = Annotated[int | None, Opt("Skill to spend on lowering the complication target", 0, 100)]
St = Annotated[int | None, Opt("The success target: a die at or above it gives an SP", 2, 100)]
Ct = Annotated[int | None, Opt("The complication target: a die at or below it gives a CP", 1, 100)]
Needs = Annotated[int | None, Opt("The SP that the task costs", 1, 20)]
Die = Annotated[int | None, Opt("How many sides the dice have", 2, 100)]
Way = Annotated[str | None, Opt("A way to use the skill, so that none is asked for", high=limits.NAME, suggest=WAY)]
Situation = Annotated[
    str | None, Opt("A situation to roll it in, or a tag for effects", high=limits.NAME, suggest=SITUATION)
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
        terms = situated(draft, _tagged(draft, terms, way, situation))
    return played(draft, tasks.roll_own(draft, terms, what, acting.roller(draft, object), private))


@command(task, "tasc")
def set_task(
    draft: Draft,
    what: What,
    dice: Dice = None,
    skill: Skill = None,
    st: St = None,
    ct: Ct = None,
    needs: Needs = None,
    against: Annotated[str | None, Opt("The opponent, for an opposed test", suggest=ANY_OBJECT)] = None,
    object: TaskObject = None,
    success: Success = None,
    failure: Failure = None,
    blind: Blind = False,
    against_dice: Annotated[
        str | None, Opt("The opponent's dice, if different", None, limits.NAME, stats_for(DICE, "against"))
    ] = None,
    against_skill: Annotated[
        str | None, Opt("The opponent's skill, if different", None, limits.NAME, stats_for(SKILL, "against"))
    ] = None,
    die: Die = None,
    way: Way = None,
    situation: Situation = None,
    later: Later = False,
) -> Reply:
    """GM: set a TASC task or an opposed test"""
    if (against_dice or against_skill) and not against:
        raise Refusal(msg("Those are an opponent's terms. Name the opponent with the against option."))
    terms = TascTerms.typed(
        dice=dice,
        skill=_meant(draft, skill),
        st=st,
        ct=ct,
        needs=needs,
        die=die,
        against_dice=against_dice,
        against_skill=against_skill,
    )
    terms, stakes = _tagged(draft, terms, way, situation), tasks.stakes(what, success, failure)
    return set_or_keep(draft, terms, stakes, object, blind, later, against)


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
    return odds_card(terms.odds(scene))


def _own(skill: str | None, **terms: str | int | None) -> TascTerms:
    """On a roll of one's own, no skill means none."""
    return TascTerms.typed(skill=text.tidy(skill or "") or "0", **terms)


def _meant(draft: Draft, skill: str | None) -> str | None:
    """Of several skills, one that no sheet has is left out of the menu, so a slip would go unnoticed."""
    names = several(skill or "")
    meant = [meant_skill(draft, name) for name in names] if len(names) > 1 else names
    return skill if meant == names else ", ".join(meant)


def _tagged(draft: Draft, terms: TascTerms, way: str | None, situation: str | None) -> TascTerms:
    return terms.retyped(way=meant_tag(draft, "way", way), situation=meant_tag(draft, "situation", situation))
