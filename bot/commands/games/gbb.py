"""/gbb, /task gbb and /odds gbb."""

from typing import Annotated

from bot.cards import news
from bot.cards.card import Reply
from bot.cards.games.gbb import odds_card
from bot.commands.declare import Opt, command
from bot.commands.dice import odds
from bot.commands.options import Blind, Failure, OwnObject, Private, Success, TaskObject, What, WhatFor, named, subject
from bot.commands.tasks import task
from core import limits
from core.draft import Draft
from core.moves import acting, tasks
from core.systems.gbb import GbbTerms
from core.views.scenes import scene_for

Modifier = Annotated[int, Opt("From -3 (best for the opposition) to +3 (best for the object)", -3, 3)]
Karma = Annotated[int, Opt("Karma points to spend, each for +1", 0, limits.POINTS)]


@command(anywhere=True)
def gbb(
    draft: Draft,
    modifier: Modifier = 0,
    karma: Karma = 0,
    what: WhatFor = None,
    object: OwnObject = None,
    private: Private = False,
) -> Reply:
    """Roll Good, Better, Best: 2d6 and a modifier, against 8"""
    terms = GbbTerms.typed(modifier=modifier, karma=karma)
    return news.played(draft, tasks.roll_own(draft, terms, what, acting.roller(draft, object), private))


@command(task, "gbb")
def set_task(
    draft: Draft,
    what: What,
    modifier: Modifier = 0,
    object: TaskObject = None,
    success: Success = None,
    failure: Failure = None,
    blind: Blind = False,
) -> Reply:
    """GM: set a Good, Better, Best task"""
    terms, stakes = GbbTerms.typed(modifier=modifier), tasks.stakes(what, success, failure)
    return news.played(draft, tasks.assign(draft, terms, stakes, named(draft, object), blind))


@command(odds, "gbb")
def show_odds(draft: Draft, modifier: Modifier = 0, karma: Karma = 0, object: OwnObject = None) -> Reply:
    """Exact chances for a Good, Better, Best roll"""
    return odds_card(GbbTerms.typed(modifier=modifier, karma=karma), scene_for(draft, subject(draft, object)))
