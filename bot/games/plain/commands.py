"""/roll."""

from typing import Annotated

from bot.chat.card import Reply
from bot.chat.commands import Opt, command
from bot.tasks.options import Private, WhatFor
from bot.tasks.showing import played
from core.engine.draft import Draft
from core.games.notation.limits import MAX_TIMES
from core.games.plain import PlainTerms
from core.tasks import moves as tasks


@command(anywhere=True)
def roll(
    draft: Draft,
    dice: Annotated[str, Opt("Such as d20, 2d6+1 or 4d6kh3", high=2000)],
    what: WhatFor = None,
    times: Annotated[int, Opt("How many times to roll it", 1, MAX_TIMES)] = 1,
    private: Private = False,
) -> Reply:
    """Roll any dice"""
    return played(draft, tasks.roll_own(draft, PlainTerms(dice=dice, times=times), what, private=private))
