"""/karma, /fortune, /damage and /gm."""

from typing import Annotated, Literal

from bot.chat.card import Reply
from bot.chat.commands import Opt, command, group
from bot.chat.showing import news
from bot.objects import cards, showing
from bot.objects.options import ActiveObject, AnyObject, OwnObject
from bot.objects.suggestions import ANY_OBJECT, MODIFIER, NOTE
from core.basics import limits
from core.engine.draft import Draft
from core.objects import damage, modifiers, points, views
from core.objects.finding import by_name, living_by_name

damage_ = group("damage", "One-sentence damage notes")
gm = group("gm", "The GM's points and modifiers")

Whose = Annotated[str | None, Opt("Which object; all of yours if left out", suggest=ANY_OBJECT)]
Amount = Annotated[int, Opt("How many; a negative number takes them away", -limits.POINTS, limits.POINTS)]
Reason = Annotated[str | None, Opt("Why", high=limits.SENTENCE)]


@command()
def karma(draft: Draft, object: Whose = None) -> Reply:
    """See how much karma an object has"""
    return showing.points(draft, "karma", by_name(draft, object) if object else None)


@command()
def fortune(draft: Draft, object: Whose = None) -> Reply:
    """See an object's Fortune Tokens, or spend one to shrug off fresh damage"""
    return showing.points(draft, "fortune", by_name(draft, object) if object else None)


@command(damage_)
def add(
    draft: Draft,
    note: Annotated[str, Opt("The damage, in one sentence", high=limits.SENTENCE)],
    object: OwnObject = None,
) -> Reply:
    """Write down damage"""
    damage.add(draft, living_by_name(draft, object), note)
    return news(draft)


@command(damage_, "list")
def list_(draft: Draft, object: ActiveObject = None) -> Reply:
    """See an object's damage"""
    return cards.damage_list(views.summary(draft, by_name(draft, object)))


@command(damage_)
def heal(
    draft: Draft,
    object: AnyObject,
    note: Annotated[str, Opt("The note, or its number", high=limits.SENTENCE, suggest=NOTE)],
) -> Reply:
    """GM: remove a damage note"""
    damage.heal(draft, living_by_name(draft, object), note)
    return news(draft)


@command(gm, "karma")
def grant_karma(draft: Draft, object: AnyObject, amount: Amount, reason: Reason = None) -> Reply:
    """GM: give or take karma"""
    points.grant(draft, living_by_name(draft, object), "karma", amount, reason)
    return news(draft)


@command(gm, "fortune")
def grant_fortune(draft: Draft, object: AnyObject, amount: Amount, reason: Reason = None) -> Reply:
    """GM: give or take Fortune Tokens"""
    points.grant(draft, living_by_name(draft, object), "fortune", amount, reason)
    return news(draft)


@command(gm)
def modifier(
    draft: Draft,
    object: AnyObject,
    value: Annotated[int, Opt("From -3 to +3", -3, 3)],
    reason: Annotated[str, Opt("Why; it shows on the roll", high=limits.NAME)],
    lasts: Annotated[Literal["next roll", "until cleared"], Opt("How long it lasts")] = "next roll",
) -> Reply:
    """GM: help or hinder an object's rolls"""
    modifiers.impose(draft, living_by_name(draft, object), value, reason, lasting=lasts == "until cleared")
    return news(draft)


@command(gm)
def clear(
    draft: Draft,
    object: AnyObject,
    modifier: Annotated[str | None, Opt("Which one; all if left out", suggest=MODIFIER)] = None,
) -> Reply:
    """GM: remove standing modifiers, and bars on trying again"""
    modifiers.clear(draft, living_by_name(draft, object), modifier)
    return news(draft)
