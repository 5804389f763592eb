"""Asking a player for a term that the GM left open."""

from zlib import crc32

from core.basics.words import Message, msg
from core.games.shape import Answer, Choice, Option, Party
from core.games.sheet import Stat, describe

BACK = Option("back", msg("Back"))  # takes back the answers so far, before any die is thrown


def ask_for(key: str, prompt: Message, offers: list[Stat], default: int, by: Party = "roller") -> Choice:
    menu = tuple(Option(key_of(stat), describe(stat), typed=describe(stat), alias=alias_of(stat)) for stat in offers)
    return Choice(key, prompt, default=(str(default),), menu=menu, by=by, before=True)


def answered(answer: Answer, offers: list[Stat]) -> Stat:
    return next(stat for stat in offers if answer.keys[0] in (key_of(stat), alias_of(stat)))


def key_of(stat: Stat) -> str:
    """It holds the value that the menu showed, so a pick is out of date once the stat changes."""
    return f"{alias_of(stat)}v{stat.value}" if stat.name else str(stat.value)


def alias_of(stat: Stat) -> str:
    """Short enough for a menu, and still the same stat after the sheet is reordered."""
    return f"s{crc32(stat.name.encode())}" if stat.name else ""
