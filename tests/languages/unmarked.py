"""Words in the code that would reach a person without passing through a catalogue."""

import ast
import re

from tests.languages import places
from tests.languages.sources import called, is_message, origins, sources

# What they say is for whoever hosts the bot, or for a programmer.
IN_ENGLISH = ("bot/cli.py", "bot/envfile.py", "bot/hosting/", "bot/settings.py", "core/basics/dice.py")
# What is given words at any position. `places` has those that take other things too.
TAKERS = ("Refusal", "ValueError", "Card", "notice", "headed", "Section", "Contradiction", "dotted", "bold", "markdown")
# Options and the keys in files, which a sentence may name as they are typed.
KEYS = ("against", "attack", "defence", "items > ", "language", "name", "people", "system", "tasc_ct", "tasc_st")
WORD = re.compile(r"[A-Za-z]{2,}")
MARKUP = re.compile(r"`[^`]*`|/[a-z0-9]+(?: [a-z0-9]+)?")


def unmarked(among=None):
    among = among or [source for source in sources().values() if not source.path.startswith(IN_ENGLISH)]
    reaching = {words for words, _ in places.placed(among)}
    for call in (call for source in among for call in source.calls):
        given = [each.value for each in call.keywords] if is_message(call) else []
        for value in call.args if called(call) in TAKERS else given:
            reaching.update(origins(value))
    return sorted(f"{node.source.path}:{node.lineno}: {ast.unparse(node)}" for node in reaching if _has_words(node))


def _has_words(node):
    if isinstance(node, ast.JoinedStr):
        return any(map(_has_words, node.values))
    is_text = isinstance(node, ast.Constant) and isinstance(node.value, str)
    return is_text and node.value not in KEYS and WORD.search(MARKUP.sub("", node.value))
