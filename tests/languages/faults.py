"""What can be wrong with a translation."""

import re
from string import Formatter

from bot.chat.words import BARE_COMMAND, COMMAND_IDS, size
from tests.languages.catalogues import longest


def faults_in(message, limit=None):
    """The message is a catalogue's. A form that is left empty has none, since English is shown instead."""
    english = message.id if message.pluralizable else [message.id]
    theirs = message.string if message.pluralizable else [message.string]
    for place, translated in enumerate(theirs):
        if translated:
            singular = message.pluralizable and place == 0
            yield from _faults(english[0 if singular else -1], translated, english[-1], singular, limit)


def too_long_or_wrong(catalogue, sentences):
    for message in catalogue:
        if message.id and (current := sentences.get(message.id, message.context)):
            yield from (f"{message.id!r}: {fault}" for fault in faults_in(message, longest(current)))


def _faults(english, translated, plural, singular, limit):
    try:
        theirs = _placeholders(translated)
    except ValueError:
        yield "a brace is unmatched"
        return
    ours = _placeholders(english)
    if singular:  # it may say “one” in words, or give the count where English doesn't
        counts = {each for each in ours | _placeholders(plural) if each[0] == "count"}
        ours, theirs = ours - counts, theirs - counts
    if ours != theirs:
        yield f"its placeholders differ in {sorted(ours ^ theirs)}"
    if _commands(english) != _commands(translated):
        yield f"it must name just these commands: {sorted(_commands(english))}"
    for mark in ("`", "**"):
        if english.count(mark) != translated.count(mark):
            yield f"it must have {mark} {english.count(mark)} times"
    if limit and _length(translated) > max(limit, _length(english)):
        yield f"it is longer than {limit} characters"


def _placeholders(text):
    return {(name, form, how or "") for _, name, form, how in Formatter().parse(text) if name is not None}


def _commands(text):
    found = BARE_COMMAND.finditer(re.sub(r"[`*«„]", " ", text))
    named = {each[0] if each[0][1:] in COMMAND_IDS else f"/{each[1]}" for each in found}
    return {name for name in named if any(f"/{known} ".startswith(f"{name} ") for known in COMMAND_IDS)}


def _length(text):
    """Without its values, which are cut short if they must be."""
    return size("".join(words for words, *_ in Formatter().parse(text)))
