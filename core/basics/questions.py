"""Asking the caller before a move is made.

A move that would guess, or lose something unasked, raises `Undecided` and changes nothing. The caller is shown the
question, and the move is run again from the start with the reply. A reply belongs to the question's exact words, so if
the table has changed enough to change them, the caller is asked again.
"""

from collections.abc import Mapping

from core.basics.words import Words
from core.languages import ENGLISH, speaking


class Undecided(Exception):
    def __init__(self, question: Words, options: Mapping[str, Words]) -> None:
        """`options` are labels, by the key that the move gets back."""
        super().__init__(question)
        self.question, self.options = question, options


def wording(question: Words) -> str:
    """What its reply is kept under, whatever language it was asked in."""
    with speaking(ENGLISH):
        return str(question)
