"""Catalogues as gettext reads them. Only the build and the tests run this, so the bot needs no Babel."""

from pathlib import Path

from babel import Locale, numbers
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po


def compile_catalogues(folder: Path) -> None:
    for source in folder.glob("*.po"):
        with source.open("rb") as text:
            catalogue = read_po(text, abort_invalid=True)
        for message in list(catalogue):
            if message.pluralizable and not all(message.string or [""]):  # or English would get this language's plurals
                catalogue.delete(message.id, message.context)
        for mark, theirs in _number_marks(Locale.parse(source.stem)).items():
            catalogue.add(mark, theirs, context="number")
        with source.with_suffix(".mo").open("wb") as compiled:
            write_mo(compiled, catalogue, use_fuzzy=False)


def _number_marks(locale: Locale) -> dict[str, str]:
    """How the language writes numbers is a known fact, so no translator is asked."""
    return {
        ",": numbers.get_group_symbol(locale),
        ".": numbers.get_decimal_symbol(locale),
        "%": numbers.format_percent(0, locale=locale).replace("0", ""),
    }
