"""Options that every game's tasks and rolls share."""

from typing import Annotated

from bot.chat.commands import Opt
from bot.objects.suggestions import ANY_OBJECT
from core.basics import limits

TaskObject = Annotated[str | None, Opt("Who must try it; every player if left out", suggest=ANY_OBJECT)]

What = Annotated[str, Opt("What is attempted", high=limits.SENTENCE)]
WhatFor = Annotated[str | None, Opt("What the roll is for", high=limits.SENTENCE)]
Success = Annotated[str | None, Opt("What success brings", high=limits.SENTENCE)]
Failure = Annotated[str | None, Opt("What failure brings", high=limits.SENTENCE)]
Private = Annotated[bool, Opt("Show it only to you and the GM")]
Blind = Annotated[bool, Opt("Show the result only to the GM")]
