"""/object."""

from dataclasses import replace
from typing import Annotated

import discord

from bot.chat.call import Call
from bot.chat.card import Reply
from bot.chat.commands import Opt, command, group
from bot.chat.options import account
from bot.chat.showing import news
from bot.chat.words import say
from bot.objects import cards, sharing_forms, sheet_forms, showing
from bot.objects.options import ActiveObject, AnyObject, OwnObject
from bot.objects.sheet_clicks import read_portrait
from bot.objects.suggestions import ANY_OBJECT, GROUP, HIDDEN_OBJECT, OWN_OBJECT, STAT
from core.basics import limits
from core.engine.draft import Draft
from core.games.sheet import Kind
from core.objects import disbanding, groups, merging, moves, outfits, sheets, views
from core.objects.finding import by_name, living_by_name
from core.objects.players import require_own
from core.objects.records import Object

object_ = group("object", "Characters, and anything else that acts")

StatName = Annotated[str, Opt("The stat", high=limits.NAME, suggest=STAT)]
Yours = Annotated[str, Opt("Which object", suggest=OWN_OBJECT)]
Emoji = Annotated[str | None, Opt("An emoji to show beside its name")]
Carried = Annotated[int | None, Opt("How many points go along; all if left out", 0, limits.POINTS)]


@command(object_)
def create(
    draft: Draft,
    name: Annotated[str, Opt("Its name", high=limits.NAME)],
    description: Annotated[str | None, Opt("One sentence about it", high=limits.SENTENCE)] = None,
    player: Annotated[discord.User | None, Opt("GM: who controls it")] = None,
    hidden: Annotated[bool, Opt("GM: keep it secret from the table")] = False,
    group: Annotated[bool, Opt("Make it a group that anyone's objects can join")] = False,
    emoji: Emoji = None,
) -> Reply:
    """Make a character, or anything else that acts"""
    owner = account(player) if player else None
    return showing.introduction(draft, moves.create(draft, name, description, owner, hidden, group, emoji or ""))


@command(object_)
def show(draft: Draft, object: ActiveObject = None) -> Reply:
    """See an object's sheet"""
    return showing.own_sheet(draft, by_name(draft, object).id)


@command(object_, "list")
def list_(draft: Draft, departed: Annotated[bool, Opt("List those that have left play instead")] = False) -> Reply:
    """See every object"""
    return cards.object_list(views.object_list(draft, departed))


@command(object_)
def use(draft: Draft, object: Yours) -> Reply:
    """Choose the object that your commands mean"""
    moves.use(draft, living_by_name(draft, object))
    return news(draft)


@command(object_)
async def edit(
    call: Call,
    object: OwnObject = None,
    emoji: Emoji = None,
    portrait: Annotated[discord.Attachment | None, Opt("A picture for its sheet")] = None,
) -> Reply:
    """Edit an object's name, descriptions and stats, or set its emoji or portrait"""

    def meant(draft: Draft) -> Object:
        return require_own(draft, living_by_name(draft, OWN_OBJECT.read(draft, {}, object) if object else None))

    if emoji is None and portrait is None:
        return await call.play(lambda draft: sheet_forms.edit(views.sheet_as_text(draft, meant(draft))))
    await call.play(meant)
    picture = await read_portrait(call, portrait)
    return await call.play(
        lambda draft: showing.shared_sheet(draft, outfits.set_looks(draft, meant(draft), emoji, picture))
    )


@command(object_)
def stat(
    draft: Draft,
    name: StatName,
    value: Annotated[int, Opt("Its value", -limits.STAT, limits.STAT)],
    object: OwnObject = None,
    magnificent: Annotated[str | None, Opt("Lucky 7: what a magnificent success does", high=limits.SENTENCE)] = None,
    kind: Annotated[Kind | None, Opt("What it is rolled as; “other” is never rolled")] = None,
) -> Reply:
    """Set a stat, such as a Quality, a talent or a skill"""
    sheets.set_stat(draft, living_by_name(draft, object), name, value, magnificent, kind)
    return news(draft)


@command(object_)
def unstat(draft: Draft, name: StatName, object: OwnObject = None) -> Reply:
    """Remove a stat"""
    sheets.remove_stat(draft, living_by_name(draft, object), name)
    return news(draft)


@command(object_)
def give(draft: Draft, object: Yours, player: Annotated[discord.User, Opt("Its new controller")]) -> Reply:
    """Hand an object to someone else, with its points"""
    found = living_by_name(draft, object)
    moves.give(draft, found, account(player))
    first, *rest = news(draft, draft.person(player.id))
    if found.hidden:
        reminder = say("It is hidden, so nobody was pinged. Tell them yourself.")
        first = replace(first, blocks=[*first.blocks, f"-# {reminder}"])
    return [first, *rest]


@command(object_)
def kill(draft: Draft, object: AnyObject) -> Reply:
    """GM: declare an object dead. Its points are lost"""
    obj = living_by_name(draft, object)
    moves.kill(draft, obj)
    return showing.fate_news(draft, obj)


@command(object_)
def reveal(draft: Draft, object: Annotated[str, Opt("Which object", suggest=HIDDEN_OBJECT)]) -> Reply:
    """GM: show a hidden object to the table"""
    obj = moves.reveal(draft, by_name(draft, object))
    return [*news(draft), showing.sheet_for_the_table(draft, obj.id)]


@command(object_)
def split(draft: Draft, object: AnyObject) -> Reply:
    """GM: break an object into parts, and share out what it has"""
    return sharing_forms.split(views.estate(draft, living_by_name(draft, object)))


@command(object_)
def merge(
    draft: Draft,
    object: AnyObject,
    into: Annotated[str, Opt("The object that takes it in", suggest=ANY_OBJECT)],
    karma: Carried = None,
    fortune: Carried = None,
) -> Reply:
    """GM: merge one object into another"""
    obj = living_by_name(draft, object)
    merging.merge(draft, obj, living_by_name(draft, into), karma, fortune)
    return showing.fate_news(draft, obj)


@command(object_)
def join(
    draft: Draft,
    group: Annotated[str, Opt("A group, or a name for a new one", suggest=GROUP)],
    object: OwnObject = None,
) -> Reply:
    """Join a temporary group, which rolls and earns as one"""
    groups.join(draft, living_by_name(draft, object), group)
    return news(draft)


@command(object_)
def leave(draft: Draft, object: OwnObject = None) -> Reply:
    """Leave a group"""
    groups.leave(draft, living_by_name(draft, object))
    return news(draft)


@command(object_)
def disband(draft: Draft, group: Annotated[str, Opt("Which group", suggest=GROUP)]) -> Reply:
    """GM: end a group, and share out what it has"""
    found = living_by_name(draft, group)
    estate = views.group_estate(draft, found)
    if estate.heirs and estate.points:
        return sharing_forms.disband(estate)
    disbanding.disband(draft, found, {})
    return showing.fate_news(draft, found)
