"""/lucky7, /task lucky7 and /odds lucky7."""

from typing import Annotated

from bot.chat.card import Reply
from bot.chat.commands import Opt, command
from bot.games.lucky7.cards import odds_card
from bot.games.suggestions import stats_for
from bot.objects.options import OwnObject, subject
from bot.prep.tasks import Later, set_or_keep
from bot.tasks.commands import odds, task
from bot.tasks.options import Blind, Failure, Private, Success, TaskObject, What, WhatFor
from bot.tasks.showing import played
from core.basics import limits, text
from core.engine.draft import Draft
from core.games.lucky7 import ratings
from core.games.lucky7.rules import Lucky7Terms
from core.objects import acting
from core.rolls.scenes import scene_for
from core.tasks import moves as tasks

QUALITY = Opt("From 1 (horrible) to 4 (amazing), or a stat", high=limits.NAME, suggest=stats_for(ratings.QUALITY))
Quality = Annotated[str, QUALITY]
Skill = Annotated[
    str | None, Opt("The skill bonus: a number or a stat", high=limits.NAME, suggest=stats_for(ratings.SKILL))
]
Difficulty = Annotated[int, Opt("7 easy, 10 fair, 13 hard, 16 daunting, 19 heroic", 1, 100)]


@command(anywhere=True)
def lucky7(
    draft: Draft,
    quality: Quality,
    difficulty: Difficulty,
    skill: Skill = None,
    choose: Annotated[bool, Opt("Pick the two dice to keep yourself")] = False,
    what: WhatFor = None,
    object: OwnObject = None,
    private: Private = False,
) -> Reply:
    """Roll Lucky 7: d10s by Quality, keep two, add your skill"""
    terms = _terms(quality, difficulty, skill).but(choose=choose)
    return played(draft, tasks.roll_own(draft, terms, what, acting.roller(draft, object), private))


@command(task, "lucky7")
def set_task(
    draft: Draft,
    what: What,
    difficulty: Difficulty,
    quality: Annotated[str | None, QUALITY] = None,
    skill: Skill = None,
    object: TaskObject = None,
    success: Success = None,
    failure: Failure = None,
    blind: Blind = False,
    later: Later = False,
) -> Reply:
    """GM: set a Lucky 7 task. The player is asked for what you leave out"""
    terms = Lucky7Terms.typed(difficulty=difficulty, quality=quality, skill=skill)
    stakes = tasks.stakes(what, success, failure)
    return set_or_keep(draft, terms, stakes, object, blind, later)


@command(odds, "lucky7")
def show_odds(
    draft: Draft, quality: Quality, difficulty: Difficulty, skill: Skill = None, object: OwnObject = None
) -> Reply:
    """Exact chances for a Lucky 7 roll"""
    terms, scene = _terms(quality, difficulty, skill).under(draft.rules), scene_for(draft, subject(draft, object))
    terms.check(scene)
    return odds_card(terms.odds(scene))


def _terms(quality: str, difficulty: int, skill: str | None) -> Lucky7Terms:
    """On a roll of one's own, no skill means none."""
    return Lucky7Terms.typed(quality=text.name(quality), difficulty=difficulty, skill=text.tidy(skill or "") or "0")
