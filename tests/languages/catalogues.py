"""`python -m tests.languages.catalogues` brings each catalogue in step with the code, and starts any that is new."""

import re
from collections import defaultdict
from datetime import UTC, datetime

import discord
from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

import bot.features  # noqa: F401
from bot.chat.commands import COMMANDS
from bot.chat.registering import DESCRIPTION, described
from core.languages import ENGLISH, KNOWN
from core.languages.compiling import compile_catalogues
from tests.languages import places
from tests.languages.hints import HINTS
from tests.languages.sources import ROOT, TEMPLATES, is_message, sources

FOLDER = ROOT / "core/languages"
CODES = [code for code in KNOWN if code != ENGLISH.code]
UNDATED = datetime(2027, 1, 1, tzinfo=UTC)  # so that a run that changes no sentence changes no file


def template():
    """Every sentence, with the files that hold it, where it is shown and any limit on its length."""
    found, shown = Catalog(creation_date=UNDATED), defaultdict(set)
    for words, place in places.placed(sources().values()):
        shown[words].add(place)
    for source in sources().values():
        for call in sorted(filter(is_message, source.calls), key=lambda call: (call.lineno, call.col_offset)):
            texts = tuple(each.value for each in call.args[: TEMPLATES[call.func.id]])
            comments = sorted(map(_comment, shown[call])) + ([HINTS[texts[0]]] if texts[0] in HINTS else [])
            found.add(texts if len(texts) > 1 else texts[0], locations=[(source.path, None)], auto_comments=comments)
    tree = discord.app_commands.CommandTree(discord.Client(intents=discord.Intents.none()))
    for part in described([command.to_dict(tree) for command in COMMANDS]):
        found.add(part["description"], auto_comments=[_comment(places.DESCRIPTION)], context=DESCRIPTION)
    for message in found:
        message.flags.clear()  # Babel takes a per cent sign for a placeholder
    return found


def _comment(place):
    return f"{place.name}. At most {place.longest} characters" if place.longest else place.name


def longest(message):
    return min(map(int, re.findall(r"At most (\d+) characters", " ".join(message.auto_comments))), default=None)


def is_translated(message):
    return all(message.string if message.pluralizable else [message.string]) and not message.fuzzy


def read(code):
    with (FOLDER / f"{code}.po").open("rb") as text:
        return read_po(text)


def write(code, catalogue):
    with (FOLDER / f"{code}.po").open("wb") as text:
        write_po(text, catalogue, width=0, ignore_obsolete=True, include_lineno=False)


def renew():
    sentences = template()
    for code in CODES:
        catalogue = read(code) if (FOLDER / f"{code}.po").exists() else _empty(code)
        catalogue.update(sentences, no_fuzzy_matching=True)
        write(code, catalogue)
        missing = sum(not is_translated(message) for message in catalogue if message.id)
        print(f"{code}: {missing:,} of {len(catalogue):,} untranslated")
    compile_catalogues(FOLDER)


def _empty(code):
    return Catalog(
        code,
        header_comment=f"# Tablekeeper in {KNOWN[code].name}. See docs/languages.md.",
        project="Tablekeeper",
        version="2",
        msgid_bugs_address=" ",
        last_translator="Model-made and unreviewed",
        language_team=" ",
        revision_date=UNDATED,
        fuzzy=False,
    )


if __name__ == "__main__":
    renew()
