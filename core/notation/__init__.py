"""Ordinary dice notation. `read` does all the refusing, so `throw` never fails on account of a die."""

from core.notation.reading import read
from core.notation.throwing import Face, Group, Throw, throw
from core.notation.tree import Expression

__all__ = ["Expression", "Face", "Group", "Throw", "read", "throw"]
