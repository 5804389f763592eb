"""/gbb, /task gbb and /odds gbb."""

from typing import Annotated

from bot.chat.card import Reply
from bot.chat.commands import Opt, command
from bot.games.gbb.cards import odds_card
from bot.games.suggestions import AID
from bot.objects.options import OwnObject, subject
from bot.prep.tasks import Later, set_or_keep
from bot.tasks.commands import odds, task
from bot.tasks.options import Blind, Failure, Private, Success, TaskObject, What, WhatFor
from bot.tasks.showing import played
from core.basics import limits
from core.engine.draft import Draft
from core.games.gbb import GbbTerms
from core.objects import acting
from core.rolls.scenes import scene_for, sheet_of
from core.tasks import moves as tasks

Modifier = Annotated[int, Opt("From -3 (best for the opposition) to +3 (best for the object)", -3, 3)]
Karma = Annotated[int, Opt("Karma points to spend, each for +1", 0, limits.POINTS)]
Competence = Annotated[str | None, Opt("A competence or gear that helps, for +1", high=limits.NAME, suggest=AID)]


@command(anywhere=True)
def gbb(
    draft: Draft,
    modifier: Modifier = 0,
    karma: Karma = 0,
    what: WhatFor = None,
    object: OwnObject = None,
    private: Private = False,
    competence: Competence = None,
) -> Reply:
    """Roll Good, Better, Best: 2d6 and a modifier, against 8"""
    roller = acting.roller(draft, object)
    terms = GbbTerms.typed(modifier=modifier, karma=karma).pointing_to(competence or "", sheet_of(draft, roller))
    return played(draft, tasks.roll_own(draft, terms, what, roller, private))


@command(task, "gbb")
def set_task(
    draft: Draft,
    what: What,
    modifier: Modifier = 0,
    object: TaskObject = None,
    success: Success = None,
    failure: Failure = None,
    blind: Blind = False,
    later: Later = False,
) -> Reply:
    """GM: set a Good, Better, Best task"""
    terms, stakes = GbbTerms.typed(modifier=modifier), tasks.stakes(what, success, failure)
    return set_or_keep(draft, terms, stakes, object, blind, later)


@command(odds, "gbb")
def show_odds(
    draft: Draft, modifier: Modifier = 0, karma: Karma = 0, object: OwnObject = None, competence: Competence = None
) -> Reply:
    """Exact chances for a Good, Better, Best roll"""
    scene = scene_for(draft, subject(draft, object))
    terms = GbbTerms.typed(modifier=modifier, karma=karma).pointing_to(competence or "", scene.roller)
    return odds_card(terms.odds(scene))
