"""Options that several commands share."""

from typing import Annotated

import discord

from bot.commands import suggest
from bot.commands.declare import Opt
from core import limits
from core.draft import Draft
from core.moves import acting
from core.records import Object
from core.refusal import Refusal
from core.systems import Game
from core.views import objects

AnyObject = Annotated[str, Opt("Which object", suggest=suggest.ANY_OBJECT)]
ActiveObject = Annotated[str | None, Opt("Which object; yours if left out", suggest=suggest.ANY_OBJECT)]
OwnObject = Annotated[str | None, Opt("Which object; your active one if left out", suggest=suggest.OWN_OBJECT)]
TaskObject = Annotated[str | None, Opt("Who must try it; every player if left out", suggest=suggest.ANY_OBJECT)]
System = Annotated[Game | None, Opt("Which game; the campaign's if left out")]

What = Annotated[str, Opt("What is attempted", high=limits.SENTENCE)]
WhatFor = Annotated[str | None, Opt("What the roll is for", high=limits.SENTENCE)]
Success = Annotated[str | None, Opt("What success brings", high=limits.SENTENCE)]
Failure = Annotated[str | None, Opt("What failure brings", high=limits.SENTENCE)]
Private = Annotated[bool, Opt("Show it only to you and the GM")]
Blind = Annotated[bool, Opt("Show the result only to the GM")]


def subject(draft: Draft, name: str | None) -> Object | None:
    """Whose odds are asked for."""
    return objects.active(draft, draft.me) if name is None else acting.roller(draft, name)


def named(draft: Draft, name: str | None) -> Object | None:
    return None if name is None else objects.find(draft, name)


def account(user: discord.User) -> int:
    if user.bot:
        raise Refusal("A bot can't play. Pick a person.")
    return user.id
