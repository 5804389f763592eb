"""Options that every game's tasks and rolls share."""

from typing import Annotated

from bot.chat.commands import Opt
from bot.tasks.suggestions import AID, SEVERAL
from core.basics import limits

TaskObject = Annotated[
    str | None,
    Opt("Who must try it, with commas between several; every player if left out", high=1000, suggest=SEVERAL),
]

What = Annotated[str, Opt("What is attempted", high=limits.SENTENCE)]
WhatFor = Annotated[str | None, Opt("What the roll is for", high=limits.SENTENCE)]
Success = Annotated[str | None, Opt("What success brings", high=limits.SENTENCE)]
Failure = Annotated[str | None, Opt("What failure brings", high=limits.SENTENCE)]
Aid = Annotated[str | None, Opt("In Good, Better, Best: a competence or gear that helps, for +1", suggest=AID)]
Private = Annotated[bool, Opt("Show it only to you and the GM")]
Blind = Annotated[bool, Opt("Show the result only to the GM")]
