"""/campaign."""

from collections.abc import Callable
from typing import Annotated, Literal

import discord

from bot.campaign import cards, listings, reaching
from bot.chat import showing as news
from bot.chat.call import Call
from bot.chat.card import Reply
from bot.chat.commands import Opt, command, group
from bot.chat.options import account
from core.basics import limits
from core.campaign import moves
from core.engine.draft import Draft
from core.games import Game

campaign_ = group("campaign", "Start and run this channel's campaign")


@command(campaign_)
async def start(
    call: Call,
    name: Annotated[str, Opt("The campaign's name", high=limits.NAME)],
    system: Annotated[Game, Opt("Its usual game; all three can always be rolled")] = "gbb",
) -> Reply:
    """Start a campaign in this channel, with you as its GM"""

    def move(draft: Draft) -> Reply:
        moves.start(draft, name, system, call.visit.channel)
        return cards.opening(draft)

    async with call.keeper.claiming(call.visit):
        return await call.keeper.found(call.visit, move)


@command(campaign_)
def show(draft: Draft) -> Reply:
    """See the GM, the house rules, every object and the open tasks"""
    return cards.overview(draft)


@command(campaign_)
def rules(
    draft: Draft,
    criticals: Annotated[bool | None, Opt("GBB: a natural 12 always succeeds and a 2 always fails")] = None,
    karma: Annotated[bool | None, Opt("GBB: a natural 2 or 12 earns karma")] = None,
    karma_timing: Annotated[Literal["before", "after"] | None, Opt("GBB: when karma is spent")] = None,
    self_rolls: Annotated[bool | None, Opt("Players may roll on terms of their own")] = None,
    soak: Annotated[bool | None, Opt("Battles: 2d6 plus endurance may cancel a hit")] = None,
    lucky7_dice: Annotated[Literal["quality", "quality+1"] | None, Opt("Lucky 7: how many dice")] = None,
    tasc_die: Annotated[int | None, Opt("TASC: how many sides the dice have", 2, 100)] = None,
    tasc_dice: Annotated[int | None, Opt("TASC: the usual number of dice", 1, 20)] = None,
    tasc_st: Annotated[int | None, Opt("TASC: the usual success target", 2, 100)] = None,
    tasc_ct: Annotated[int | None, Opt("TASC: the usual complication target", 1, 100)] = None,
    tasc_needs: Annotated[int | None, Opt("TASC: the SP that a task usually costs", 1, 20)] = None,
    system: Annotated[Game | None, Opt("The campaign's usual game")] = None,
) -> Reply:
    """GM: set house rules"""
    wanted = {rule: value for rule, value in locals().items() if rule != "draft" and value is not None}
    if not wanted:
        return cards.rules_card(draft)
    moves.set_rules(draft, **wanted)
    return news.news(draft)


@command(campaign_)
async def gm(call: Call, member: Annotated[discord.User, Opt("The new GM")]) -> Reply:
    """GM, or Manage Server: hand over the GM's seat"""

    def move(draft: Draft) -> Reply:
        moves.hand_over(draft, account(member), call.manages_server)
        return cards.handover(draft)

    return await call.play(move)


@command(campaign_)
async def link(
    call: Call, campaign: Annotated[str, Opt("One that you run", suggest=reaching.campaigns_where(ended=False))]
) -> Reply:
    """GM: play your campaign in this channel or forum too"""
    return await _bring_here(call, campaign, moves.link, ended=False)


@command(campaign_)
async def unlink(call: Call) -> Reply:
    """GM: stop playing the campaign in this channel"""

    def move(draft: Draft) -> Reply:
        moves.unlink(draft, call.visit.channel)
        return news.news(draft)

    return await call.play(move)


@command(campaign_)
def end(draft: Draft) -> Reply:
    """GM: end the campaign and free its channels. Nothing is deleted"""
    moves.end(draft)
    return news.news(draft)


@command(campaign_)
async def resume(
    call: Call, campaign: Annotated[str, Opt("One that you ended", suggest=reaching.campaigns_where(ended=True))]
) -> Reply:
    """GM: bring an ended campaign back, in this channel"""
    return await _bring_here(call, campaign, moves.resume, ended=True)


@command(campaign_)
async def delete(
    call: Call,
    campaign: Annotated[
        str | None, Opt("Which; this channel's if left out", suggest=reaching.campaigns_where(None))
    ] = None,
) -> Reply:
    """GM: delete a campaign for good. It asks first"""
    if campaign:
        listing = await reaching.find(call, campaign)
    else:
        listing = await reaching.by_id(call, await call.play(lambda draft: draft.table.id))
    rescuing = await reaching.rescues(call, listing)
    await call.keeper.play_in(listing.id, call.visit, lambda draft: moves.allow_deletion(draft, rescuing))
    return listings.deletion_warning(listing)


async def _bring_here(call: Call, typed: str, bring: Callable[[Draft, int], None], ended: bool) -> Reply:
    def move(draft: Draft) -> Reply:
        if rescuing:
            moves.hand_over(draft, call.visit.account, manages_server=True)
        bring(draft, call.visit.channel)
        return news.news(draft)

    async with call.keeper.holding(call.visit):
        listing = await reaching.find(call, typed, ended)
        rescuing = await reaching.rescues(call, listing)
        return await call.keeper.play_in(listing.id, call.visit, move)
