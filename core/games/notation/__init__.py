"""Ordinary dice notation. `read` does all the refusing, so `throw` never fails on account of a die."""

from core.games.notation.naming import names_a_stat, stats_named, with_values
from core.games.notation.reading import read
from core.games.notation.throwing import Face, Group, Throw, throw
from core.games.notation.tree import Expression

__all__ = ["Expression", "Face", "Group", "Throw", "names_a_stat", "read", "stats_named", "throw", "with_values"]
