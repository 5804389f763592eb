"""The catalogues, however much of them is translated, and the code that they are made from."""

from gettext import GNUTranslations

import discord
import pytest
from babel.messages import Catalog, Message
from babel.messages.pofile import write_po
from babel.numbers import format_decimal, format_percent

from bot.chat import charts
from bot.chat.registering import as_json
from core.basics.words import msg, plural
from core.languages import KNOWN, Language, language, speaking
from core.languages.compiling import compile_catalogues
from tests.languages import catalogues
from tests.languages.catalogues import CODES, FOLDER, is_translated, longest
from tests.languages.faults import faults_in, too_long_or_wrong
from tests.languages.sources import Source
from tests.languages.unmarked import unmarked
from tests.wire.loopback.limits import check_command

LETTERS = "äöüßéèêëàâçîïôùûÿœñáíóúãõæøå¿¡ºª«»„“”’−×·…\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}"


def test_the_code_marks_all_its_words_and_each_translation_suits_its_sentence():
    """One test, since reading the code takes most of its time."""
    assert unmarked() == []
    sentences = catalogues.template()
    for english, limit in (("Roll", 80), ("Modifier, from -3 to +3", 45), ("Terms for attacking them", 45)):
        assert longest(sentences[english]) == limit
    for code in CODES:
        catalogue = catalogues.read(code)
        assert list(too_long_or_wrong(catalogue, sentences)) == [], code
        assert not catalogue.obsolete, "Run: python -m tests.languages.catalogues"
        if any(is_translated(message) for message in catalogue if message.id):
            assert (FOLDER / f"{code}.glossary.md").exists()


@pytest.mark.parametrize(
    "code",
    [
        "Button('Roll', control)",
        "LABELS = {1: ('Roll', 2)}\nfor label, _ in LABELS.values(): Field('key', label)",
        "def card(name): return Card([f'{name} is gone.'])",
        "def why(): return 'too late'\nraise Refusal(msg('{why}', why=why()))",
        "raise ValueError('it is empty')",
    ],
)
def test_each_kind_of_unmarked_word_is_found(code):
    assert len(unmarked([Source("made_up.py", code)])) == 1


@pytest.mark.parametrize(
    ("english", "translated", "faults"),
    [
        ("{name} has **{points:,}**.", "**{points:,}** hat {name}.", 0),
        ("{name} is gone.", "{nom} est parti.", 1),
        ("{name} is gone.", "{name est parti.", 1),
        ("{size:,} kB", "{size} ko", 1),
        ("See /task list.", "Siehe /task liste.", 1),
        ("See /task list.", "Siehe /task list und/oder frag.", 0),
        ("`2d6` is **fair**", "2d6 est juste", 2),
        ("Roll", "Würfeln, und zwar jetzt gleich sofort", 1),
        (("{count} die", "{count} dice"), ("ein Würfel", "{count} Würfel"), 0),
        (("{count} die", "{count} dice"), ("{count} Würfel", "Würfel"), 1),
        (("{count} die", "{count} dice"), ("", ""), 0),
    ],
)
def test_each_kind_of_slip_in_a_translation_is_found(english, translated, faults):
    assert len(list(faults_in(Message(english, translated), limit=35))) == faults


def test_commands_keep_to_discords_limits_in_every_language():
    for command in as_json(discord.app_commands.CommandTree(discord.Client(intents=discord.Intents.none()))):
        check_command(command)
        assert set(command["description_localizations"]) == {each for known in KNOWN.values() for each in known.locales}


@pytest.mark.parametrize("code", CODES)
def test_numbers_and_plurals_follow_the_language(code):
    with speaking(language(code)):
        written = str(msg("{number:,} {share:.0%}", number=12345.5, share=0.5))
    assert written == f"{format_decimal(12345.5, locale=code)} {format_percent(0.5, locale=code)}"
    singular = [language(code).catalogue.plural(count) == 0 for count in (0, 1, 2, 1000)]
    assert singular == [code in ("fr", "pt_BR"), True, False, False]


def test_what_is_not_wholly_translated_stays_english(tmp_path):
    catalogue = Catalog("fr", fuzzy=False)
    catalogue.add(("{count} die", "{count} dice"), ("{count} dé", "", ""))
    catalogue.add("Roll", "")
    catalogue.add("Open", "Ouvrir")
    with (tmp_path / "fr.po").open("wb") as text:
        write_po(text, catalogue)
    compile_catalogues(tmp_path)
    with (tmp_path / "fr.mo").open("rb") as compiled, speaking(Language("fr", GNUTranslations(compiled))):
        shown = [msg("Open"), msg("Roll"), plural("{count} die", "{count} dice", 0)]
        assert list(map(str, shown)) == ["Ouvrir", "Roll", "0 dice"]


def test_charts_draw_every_letter():
    def drawn(text):
        return bytes(charts._font(charts.LETTERS).getmask(text))

    missing = drawn("\N{CJK UNIFIED IDEOGRAPH-4E00}")
    assert any(missing) and [letter for letter in LETTERS + LETTERS.upper() if drawn(letter) == missing] == []
