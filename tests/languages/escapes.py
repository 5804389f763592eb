"""A check for the any-order game, whose table speaks one made-up language and most of whose people another."""

import ast
import json
import re
import tomllib
from functools import cache

from bot.chat.words import COMMAND_IDS, unescaped
from core.games import GAMES
from core.games.general_ways import general_ways
from core.games.house_rules import HouseRules
from core.languages import KNOWN, speaking
from tests.languages.made_up import ARMENIAN, CYRILLIC, readable
from tests.languages.sources import ROOT, Source
from tests.play.any_order.steps import EPHEMERAL, Check

SHOWN = ("content", "label", "placeholder", "description", "title")
# Mentions, code, dice notation, and the any-order game's own words.
NOT_WORDS = re.compile(
    r"<[@#t/:][^>]*>|(?<!\\)`[^`]*`|\b[0-9]*d[0-9F%]\w*|Q[a-z]{6}x|\b(?=[a-f]*[0-9])[0-9a-f]{8,}\b|"
    + "|".join(re.escape(known.name) for known in KNOWN.values())
)
LATIN = re.compile(r"[A-Za-z]{2,}|[0-9]\.[0-9]|[0-9]%")
TYPISTS = ("table", "commands", "forms")  # the any-order game's files that hold what its people type
NAME = r"[A-Z][\w ,:]{1,24}"
SYNTAX = ("hp", "attack", "defence")  # what a list of enemies is written with
CUT = 30  # letters that are enough to know a text by, when a card has cut it short
STORED = ("records", "objects", "damage_notes", "facts")
# They are private, but tell the table's story.
THE_TABLES = ("history", "show_history", "recap_page", "recap_chapter")


def words_of(components):
    """All that can be read in a message or a form, but for what its boxes are filled with."""
    for item in components:
        yield from (item[key] for key in SHOWN if isinstance(item.get(key), str))
        for key in ("components", "options", "items", "component", "accessory"):
            inner = item.get(key) or []
            yield from words_of(inner if isinstance(inner, list) else [inner])


def english_in(text, typed=()):
    commands = "|".join(sorted({*COMMAND_IDS, *(name.split()[0] for name in COMMAND_IDS)}, key=len, reverse=True))
    prose = re.sub(rf"/(?:{commands})\b", "", NOT_WORDS.sub(" ", text))
    return [word for word in LATIN.findall(prose) if word not in typed]


def typed_words():
    """The names in the any-order game's code."""
    files = [Source(name, (ROOT / f"tests/play/any_order/{name}.py").read_bytes()) for name in TYPISTS]
    texts = (node for file in files for node in file.nodes if isinstance(node, ast.Constant))
    names = [node.value for node in texts if isinstance(node.value, str) and re.fullmatch(NAME, node.value)]
    return {*re.findall("[A-Za-z]+", " ".join(names)), *SYNTAX} - {"SP", "Plainly"}  # those two are ours


def shared_words():
    """Those that a table has before anything is stored."""
    with speaking(CYRILLIC):
        stats = [terms.template(HouseRules()) for terms in GAMES.values()]
    return set(CYRILLIC.words_in(repr((stats, general_ways(CYRILLIC)))))


@cache
def shipped_texts():
    """The names and sentences of what comes with the bot, which stays English. The longest come first."""
    files = (tomllib.loads(file.read_text("utf-8")) for file in ROOT.glob("core/*/shipped/*.toml"))
    lines = {line for text in _texts(list(files)) for line in text.splitlines() if not line.islower()}
    return sorted(filter(None, lines), key=len, reverse=True)


def _texts(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _texts(each)


def without_shipped(line):
    line = unescaped(line)
    for text in shipped_texts():
        line = line.replace(text, "")
        if len(text) > CUT and line.endswith("…"):
            line = line.partition(text[:CUT])[0]
    return line


class Escapes(Check):
    def __init__(self):
        self.faults, self._typed, self._shared, self._read = {}, typed_words(), shared_words(), {}

    async def after(self, step, table):
        deed, game = step.deed, table.game
        what = deed.command or deed.control.name
        stored = self._stored(table.database) if step.moved else ""
        self._shared.update(CYRILLIC.words_in(stored))
        self._note("stored in a person's language", what, " ".join(ARMENIAN.words_in(stored)))
        own = ARMENIAN if game.locales[str(deed.person.id)] == ARMENIAN.code else CYRILLIC
        if form := step.seen.result.modal:
            self._check([form], own, what)
            table.tested["forms"] += 1
        messages = game.env.backend.messages[game.channel.id] | {each.id: each._message for each in step.seen.messages}
        for id, message in messages.items():
            if self._read.get(id) is not message.components:
                self._read[id] = message.components
                private = message.flags & EPHEMERAL
                is_story = what in THE_TABLES and not ARMENIAN.words_in(str(message.components))
                self._check(message.components, own if private and not is_story else CYRILLIC, what)
                table.tested["private cards" if private else "public cards"] += 1

    async def at_the_end(self, table):
        assert not self.faults, "\n".join(f"{fault}: {where}" for fault, where in self.faults.items())

    def _check(self, components, language, what):
        for line in (line for text in words_of(components) for line in text.splitlines()):
            if english_in(line, self._typed):
                self._note("English", f"{what}: {line}", " ".join(english_in(without_shipped(line), self._typed)))
            if language is CYRILLIC:
                strays = ARMENIAN.words_in(line)
            else:
                strays = [word for word in CYRILLIC.words_in(line) if word not in self._shared]
            self._note(f"not in {language.code}", f"{what}: {line}", " ".join(strays))

    def _note(self, fault, where, words):
        if words:
            self.faults.setdefault(f"{fault}: “{readable(words)}”", readable(where))

    def _stored(self, database):
        rows = [tuple(row) for name in STORED for row in database.execute(f"SELECT * FROM {name}")]
        return json.dumps(rows, ensure_ascii=False, default=str)
