"""Knowing a name of ours in any language, since a sheet, a file or a person may use any."""

from functools import lru_cache

from core.basics.text import fold
from core.languages import KNOWN, language


def means(typed: str, name: str) -> bool:
    """A name that isn't one of our English ones stands only for itself."""
    return fold(typed) == fold(name) or fold(typed) in translations(name)


@lru_cache(maxsize=4096)
def known_as(name: str, ours: tuple[str, ...]) -> str:
    """What to compare it by: folded, and in English if it is one of `ours` in any language."""
    return fold(next((each for each in ours if means(name, each)), name))


@lru_cache(maxsize=4096)
def translations(name: str) -> frozenset[str]:
    """Folded."""
    return frozenset(fold(language(code).catalogue.gettext(name)) for code in KNOWN if name)
