"""Autocomplete. People can send anything, suggested or not, so every command looks its options up again.

What is valid as typed is suggested too, because Discord shows "No options match" as if it were a mistake.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count

from bot.chat.commands import LABEL, Filled, Source, Suggestions
from bot.chat.layout import cut
from core.basics.refusal import Refusal
from core.basics.text import fold, matching, number
from core.engine import names
from core.engine.draft import Draft

MOST = 25


def best(typed: str, options: Suggestions) -> Suggestions:
    return [options[place] for place in names.ranked(typed, [label for label, _ in options], MOST)]


@dataclass(frozen=True)
class Among(Source):
    options: Callable[[Draft, Filled], Suggestions]
    or_number: bool = False

    def offer(self, draft: Draft, filled: Filled, typed: str) -> Suggestions:
        if self.or_number and number(typed) is not None:
            return as_they_are([fold(typed)])
        return best(typed, self._labelled(draft, filled))

    def read(self, draft: Draft, filled: Filled, typed: str) -> str:
        try:
            values = matching(typed, self._labelled(draft, filled))
        except Refusal:  # the command will say what is wrong with the other option
            return typed
        return values[0] if len(values) == 1 else typed

    def _labelled(self, draft: Draft, filled: Filled) -> Suggestions:
        """No label reads like another, or like another's value."""
        options = dict.fromkeys(self.options(draft, filled))
        taken, labelled = {fold(value) for _, value in options}, []
        for wanted, value in options:
            label, numbers = cut(wanted, LABEL), count(2)
            while fold(label) in taken and fold(label) != fold(value):
                label = f"{cut(wanted, LABEL - 6)} ({next(numbers)})"
            taken.add(fold(label))
            labelled.append((label, value))
        return labelled


def among(options: Callable[[Draft], Suggestions]) -> Among:
    return Among(lambda draft, _: options(draft))


def as_they_are(labels: list[str]) -> Suggestions:
    return [(label, label) for label in labels]
