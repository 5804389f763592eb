"""Matching what someone typed against names."""

import re
from collections.abc import Iterable
from typing import TypeVar

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from core.basics import limits
from core.basics.refusal import Refusal
from core.basics.text import clip, fold, matching, tidy
from core.basics.words import Message, Words, listed, msg
from core.engine.draft import Draft

T = TypeVar("T")


def ranked(typed: str, names: list[str], limit: int) -> list[int]:
    """The places of the best matches: those that start with the text, then hold it, then resemble it."""
    key = fold(typed)
    if not key:
        return list(range(min(limit, len(names))))
    keys = list(map(fold, names))
    holding = [place for place, name in enumerate(keys) if key in name]
    best = sorted(holding, key=lambda place: (keys[place] != key, not keys[place].startswith(key)))[:limit]
    if len(best) < limit:
        alike = process.extract(key, keys, scorer=fuzz.ratio, limit=limit, score_cutoff=60)
        best += [place for _, _, place in alike if place not in best]
    return best[:limit]


def quoted(typed: str) -> str:
    """Fit to be said back in a refusal."""
    return clip(tidy(typed), limits.NAME)


def unknown(missing: Message, typed: str, names: list[str], advice: Message) -> Refusal:
    """`missing` says that there is no such thing. A near miss then suggests, and never guesses; or else `advice`."""
    match [names[place] for place in ranked(typed, names, 3)]:
        case [name]:
            advice = msg("Did you mean {name}?", name=name)
        case [first, second]:
            advice = msg("Did you mean {first} or {second}?", first=first, second=second)
        case [first, second, third]:
            advice = msg("Did you mean {first} or {second} or {third}?", first=first, second=second, third=third)
    return Refusal(listed([missing, advice], " "))


def pick(missing: Message, typed: str, named: Iterable[tuple[str, T]], advice: Message) -> T:
    options = list(named)
    for value in matching(typed, options):
        return value
    raise unknown(missing, typed, [name for name, _ in options], advice)


def meant(draft: Draft, typed: str, known: Iterable[str]) -> str:
    """For a word that may be new, but is more likely a slip if it is close to a known one."""
    names, typed = list(dict.fromkeys(filter(None, known))), tidy(typed)
    if fold(typed) in map(fold, names) or not (places := near(typed, names)):
        return typed
    options: dict[str, Words] = {names[place]: names[place] for place in places}
    options[typed] = msg("Keep “{name}”", name=typed)
    return draft.choose(msg("Nothing is called “{name}” yet. Which did you mean?", name=typed), options)


def near(typed: str, names: list[str]) -> list[int]:
    """The places of the names that this may be a slip for. Names that differ in their numbers are meant to differ."""
    key = fold(typed)
    slips = 1 if len(key) < 7 else 2
    alike = process.extract(key, list(map(fold, names)), scorer=OSA.distance, score_cutoff=slips, limit=None)
    numbers = re.findall(r"\d+", key)
    return [place for name, _, place in alike if len(name) > 2 and re.findall(r"\d+", name) == numbers][:3]
