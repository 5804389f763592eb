"""/roll."""

from typing import Annotated

from bot.chat.card import Reply
from bot.chat.commands import Opt, command
from bot.objects.suggestions import OWN_OBJECT
from bot.tasks.options import Private, WhatFor
from bot.tasks.showing import played
from core.engine.draft import Draft
from core.games.notation.limits import MAX_TIMES
from core.games.plain import PlainTerms
from core.objects import acting
from core.tasks import moves as tasks


@command(anywhere=True)
def roll(
    draft: Draft,
    dice: Annotated[str, Opt("Such as d20, 2d6+1, 4d6kh3 or 2d6+Fencing", high=2000)],
    what: WhatFor = None,
    times: Annotated[int, Opt("How many times to roll it", 1, MAX_TIMES)] = 1,
    private: Private = False,
    object: Annotated[str | None, Opt("Whose stats it names; your active one if left out", suggest=OWN_OBJECT)] = None,
) -> Reply:
    """Roll any dice"""
    terms = PlainTerms(dice=dice, times=times)
    roller = acting.roller(draft, object) if terms.needs_sheet or object else None
    return played(draft, tasks.roll_own(draft, terms, what, roller, private))
