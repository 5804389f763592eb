"""TASC's situations: the entries of its monster book, and the dozen that every table has."""

from core.games.situations.values import Change, Situation, shift, stacked
from core.games.ways import Shift

__all__ = ["Change", "Shift", "Situation", "shift", "stacked"]
