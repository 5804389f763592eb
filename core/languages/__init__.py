"""The languages that the bot speaks. Each has a gettext catalogue in this folder, which the build compiles."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files
from typing import NamedTuple


class Known(NamedTuple):
    name: str  # in itself
    locales: tuple[str, ...]  # Discord's


KNOWN = {
    "en": Known("English", ()),
    "da": Known("Dansk", ("da",)),
    "de": Known("Deutsch", ("de",)),
    "es": Known("Español", ("es-ES", "es-419")),
    "fr": Known("Français", ("fr",)),
    "pt_BR": Known("Português do Brasil", ("pt-BR",)),
}
NUMBER_MARKS = ",.%"


class Language:
    def __init__(self, code: str, catalogue: NullTranslations) -> None:
        self.code, self.catalogue = code, catalogue
        marks = {mark: catalogue.pgettext("number", mark) for mark in NUMBER_MARKS}
        self.marks = str.maketrans({mark: theirs for mark, theirs in marks.items() if theirs != mark})

    def __reduce__(self) -> tuple[object, ...]:
        """A worker reads the catalogue for itself."""
        return language, (self.code,)


ENGLISH = Language("en", NullTranslations())
LANGUAGE = ContextVar("language", default=ENGLISH)  # that of whoever is being spoken to


def read(code: str) -> Language:
    with (files(__name__) / f"{code}.mo").open("rb") as compiled:
        return Language(code, GNUTranslations(compiled))


@cache
def language(code: str) -> Language:
    """English for one that this version doesn't know, as an import may name."""
    return read(code) if code in KNOWN and code != ENGLISH.code else ENGLISH


@cache
def for_locale(locale: str) -> Language:
    return language(next((code for code, known in KNOWN.items() if locale in known.locales), ENGLISH.code))


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    token = LANGUAGE.set(language)
    try:
        yield
    finally:
        LANGUAGE.reset(token)
