"""/campaign. It is started in `bot.adventures`."""

from collections.abc import Callable
from typing import Annotated, Literal

import discord

from bot.campaign import cards, deletion_cards, from_elsewhere, showing
from bot.chat.call import Call
from bot.chat.card import Reply
from bot.chat.commands import Opt, command, group
from bot.chat.options import account
from bot.chat.showing import news
from core.campaign import moves, views
from core.campaign.authority import require_authority
from core.campaign.rules import Setting
from core.engine.draft import Draft
from core.games import Game
from core.languages import KNOWN

LANGUAGES = {known.name: code for code, known in KNOWN.items()}

campaign_ = group("campaign", "Start and run this channel's campaign")


@command(campaign_)
def show(draft: Draft) -> Reply:
    """See the GM, the house rules, every object and the open tasks"""
    return showing.overview(draft)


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
    remind_after: Annotated[
        int | None, Opt("Hours until whoever holds up play gets one ping; 0 for never", 0, 720)
    ] = None,
    language: Annotated[str | None, Opt("The language of everything that the table sees", choices=LANGUAGES)] = None,
) -> Reply:
    """GM: set house rules"""
    given: dict[str, Setting | None] = {
        "criticals": criticals,
        "karma": karma,
        "karma_timing": karma_timing,
        "self_rolls": self_rolls,
        "soak": soak,
        "lucky7_dice": lucky7_dice,
        "tasc_die": tasc_die,
        "tasc_dice": tasc_dice,
        "tasc_st": tasc_st,
        "tasc_ct": tasc_ct,
        "tasc_needs": tasc_needs,
        "remind_after": remind_after,
    }
    changes = {rule: setting for rule, setting in given.items() if setting is not None}
    if not (changes or system or language):
        return showing.house_rules(draft, 0)
    moves.set_rules(draft, changes, system)
    if language:
        moves.set_language(draft, language)
    return news(draft)


@command(campaign_)
async def gm(call: Call, member: Annotated[discord.User, Opt("The new GM")]) -> Reply:
    """GM, or Manage Server: hand over the GM's seat"""

    def move(draft: Draft) -> Reply:
        moves.hand_over(draft, account(member), call.manages_server)
        return cards.handover(views.heading(draft))

    return await call.play(move)


@command(campaign_)
async def link(
    call: Call, campaign: Annotated[str, Opt("One that you run", suggest=from_elsewhere.campaigns_where(ended=False))]
) -> Reply:
    """GM: play your campaign in this channel or forum too"""
    return await _bring_here(call, campaign, moves.link, ended=False)


@command(campaign_)
async def unlink(call: Call) -> Reply:
    """GM: stop playing the campaign in this channel"""

    def move(draft: Draft) -> Reply:
        moves.unlink(draft, call.visit.channel)
        return news(draft)

    return await call.play(move)


@command(campaign_)
def end(draft: Draft) -> Reply:
    """GM: end the campaign and free its channels. Nothing is deleted"""
    moves.end(draft)
    return news(draft)


@command(campaign_)
async def resume(
    call: Call, campaign: Annotated[str, Opt("One that you ended", suggest=from_elsewhere.campaigns_where(ended=True))]
) -> Reply:
    """GM: bring an ended campaign back, in this channel"""
    return await _bring_here(call, campaign, moves.resume, ended=True)


@command(campaign_)
async def delete(
    call: Call,
    campaign: Annotated[
        str | None, Opt("Which; this channel's if left out", suggest=from_elsewhere.campaigns_where(None))
    ] = None,
) -> Reply:
    """GM: delete a campaign for good. It asks first"""
    listing = await from_elsewhere.find(call, campaign) if campaign else await from_elsewhere.here(call)
    require_authority(await from_elsewhere.claim_on(call, listing))
    return deletion_cards.warning(listing)


async def _bring_here(call: Call, typed: str, bring: Callable[[Draft, int], None], ended: bool) -> Reply:
    def move(draft: Draft) -> Reply:
        moves.take_charge(draft, call.visit.account, claim)
        bring(draft, call.visit.channel)
        return news(draft)

    async with call.keeper.holding(call.visit):
        listing = await from_elsewhere.find(call, typed, ended)
        claim = await from_elsewhere.claim_on(call, listing)
        return await call.keeper.play_in(listing.id, call.visit, move)
