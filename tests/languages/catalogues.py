"""`python -m tests.languages.catalogues` brings each catalogue in step with the code, and starts any that is new."""

import ast
from datetime import UTC, datetime
from pathlib import Path

import discord
from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

import bot.features  # noqa: F401
from bot.chat.commands import COMMANDS
from bot.chat.registering import DESCRIPTION, described
from core.languages import ENGLISH, KNOWN
from core.languages.compiling import compile_catalogues

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "core/languages"
CODES = [code for code in KNOWN if code != ENGLISH.code]
TEMPLATES = {"msg": 1, "say": 1, "plural": 2}  # how many each takes
# Discord's limits, by the class that is given the words, and their place or keyword there.
LONGEST = {
    "Button": {0: 80, "label": 80},
    "Menu": {0: 150, "placeholder": 150},
    "Pick": {1: 100, 2: 100, "label": 100, "detail": 100},
    "Form": {0: 45, "title": 45},
    "Field": {1: 45, "label": 45, 3: 100, "hint": 100, "note": 100},
}
FORM_LABEL, COMMAND = 45, 100
LIMIT = "At most {} characters"
UNDATED = datetime(2027, 1, 1, tzinfo=UTC)  # so that a run that changes no sentence changes no file


def template():
    """Every sentence, with the files that hold it and any limit on its length."""
    found = Catalog(creation_date=UNDATED)
    for file in sorted(file for package in ("bot", "core") for file in (ROOT / package).rglob("*.py")):
        tree = ast.parse(file.read_bytes())
        limits = dict(_limits(tree))
        for call in sorted(filter(_is_message, ast.walk(tree)), key=lambda call: (call.lineno, call.col_offset)):
            texts = tuple(each.value for each in call.args[: TEMPLATES[call.func.id]])
            comments = [LIMIT.format(limits[call])] if call in limits else []
            place = (file.relative_to(ROOT).as_posix(), None)
            found.add(texts if len(texts) > 1 else texts[0], locations=[place], auto_comments=comments)
    tree = discord.app_commands.CommandTree(discord.Client(intents=discord.Intents.none()))
    for part in described([command.to_dict(tree) for command in COMMANDS]):
        found.add(part["description"], auto_comments=[LIMIT.format(COMMAND)], context=DESCRIPTION)
    for message in found:
        message.flags.clear()  # Babel takes a per cent sign for a placeholder
    return found


def longest(message):
    return min((int(comment.split()[2]) for comment in message.auto_comments), default=None)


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


def _is_message(node):
    return isinstance(node, ast.Call) and getattr(node.func, "id", None) in TEMPLATES


def _limits(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and (limits := LONGEST.get(getattr(node.func, "id", None))):
            for place, given in [*enumerate(node.args), *((each.arg, each.value) for each in node.keywords)]:
                if place in limits:
                    yield from ((call, limits[place]) for call in filter(_is_message, ast.walk(given)))
        elif isinstance(node, ast.AnnAssign) and getattr(node.target, "id", None) == "FORM" and node.value:
            yield from ((call, FORM_LABEL) for call in filter(_is_message, ast.walk(node.value)))


if __name__ == "__main__":
    renew()
