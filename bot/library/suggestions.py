"""Autocomplete for the caller's own library."""

from collections import Counter

from bot.chat.commands import Filled, Source, Suggestions
from bot.chat.suggestions import MOST
from core.basics.text import fold, matching
from core.basics.words import msg
from core.engine import names
from core.engine.draft import Draft
from core.library import finding
from core.library.finding import Entry


class Items(Source):
    def offer(self, draft: Draft, filled: Filled, typed: str) -> Suggestions:
        labels = list(_labelled(draft))
        return [(labels[place], labels[place]) for place in names.ranked(typed, labels, MOST)]

    def read(self, draft: Draft, filled: Filled, typed: str) -> str:
        return typed


def entry_meant(draft: Draft, typed: str) -> Entry:
    labelled = _labelled(draft)
    namesakes = {label: label for label, entry in labelled.items() if matching(typed, [(entry.name, entry)])}
    if len(namesakes) > 1:
        return labelled[draft.choose(msg("Which do you mean?"), namesakes)]
    missing = msg("Your library has nothing called “{name}”.", name=names.quoted(typed))
    return names.pick(missing, typed, labelled.items(), msg("See /library."))


def _labelled(draft: Draft) -> dict[str, Entry]:
    """Namesakes are told apart by their sort, as files spell it."""
    entries = finding.entries(draft)
    bearers = Counter(fold(entry.name) for entry in entries)
    return {
        entry.name if bearers[fold(entry.name)] == 1 else f"{entry.name} ({entry.sort})": entry for entry in entries
    }


ITEM = Items()
