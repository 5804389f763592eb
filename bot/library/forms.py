"""The library's forms."""

from bot.chat.card import Field, Form
from bot.library.controls import AddFile, BringItem, KeepAllPrep
from core.basics import limits
from core.basics.words import msg


def another_name(id: int, taken: str) -> Form:
    note = msg("This campaign already has an object called {name}", name=taken)
    field = Field("name", msg("Its name in this campaign"), longest=limits.NAME, note=note)
    return Form(msg("Bring {name}", name=taken), BringItem(id), [field])


def adventure_name(suggested: str) -> Form:
    note = msg("It holds what is in your prep now, and your house rules")
    field = Field("name", msg("The adventure's name"), suggested, longest=limits.NAME, note=note)
    return Form(msg("Keep as an adventure"), KeepAllPrep(), [field])


def file() -> Form:
    note = msg("An adventure, a challenge, or a library that you downloaded")
    return Form(msg("Add a file"), AddFile(), [Field("file", msg("File"), note=note, file=True)])
