"""/roll, /stats and /fair. Each game adds its own subcommand to /odds."""

from typing import Annotated

from bot.cards import luck, news
from bot.cards.card import Reply
from bot.commands import suggest
from bot.commands.declare import Opt, command, group
from bot.commands.options import Private, WhatFor
from bot.replies.call import Call
from bot.transfer import auditing
from core.draft import Draft
from core.moves import tasks
from core.notation.limits import MAX_TIMES
from core.systems.plain import PlainTerms
from core.views import objects

odds = group("odds", "Exact chances for a roll", anywhere=True)
fair = group("fair", "Check that the dice are fair")


@command(anywhere=True)
def roll(
    draft: Draft,
    dice: Annotated[str, Opt("Such as d20, 2d6+1 or 4d6kh3", high=2000)],
    what: WhatFor = None,
    times: Annotated[int, Opt("How many times to roll it", 1, MAX_TIMES)] = 1,
    private: Private = False,
) -> Reply:
    """Roll any dice"""
    return news.played(draft, tasks.roll_own(draft, PlainTerms(dice=dice, times=times), what, private=private))


@command()
def stats(
    draft: Draft,
    object: Annotated[str | None, Opt("Which object; the whole table if left out", suggest=suggest.ANY_OBJECT)] = None,
) -> Reply:
    """Compare the dice with what the odds expected"""
    obj = objects.look_up(draft, object) if object else None
    card = luck.stats(draft, obj)
    return card.privately() if obj and obj.hidden else card


@command(fair)
def show(draft: Draft) -> Reply:
    """Show the seal on this campaign's dice"""
    return luck.seal_card(draft)


@command(fair)
async def reveal(call: Call) -> Reply:
    """GM: publish the seed with a file of every die, and seal a new one"""
    await call.play(lambda draft: draft.require_gm("reveal the seed"))
    if await auditing.exposes_secrets(call):
        return await call.play(luck.reveal_warning)
    return await auditing.reveal(call)
