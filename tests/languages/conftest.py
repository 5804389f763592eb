from gettext import NullTranslations

import pytest

from core import languages
from core.basics.translations import translations
from tests.languages.made_up import ARMENIAN, CYRILLIC


@pytest.fixture
def made_up():
    """German and French are the made-up languages, and the others have no translations yet."""
    known = {each.code: each for each in (CYRILLIC, ARMENIAN)}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(languages, "read", lambda code: known.get(code) or languages.Language(code, NullTranslations()))
        _forget()
        yield
    _forget()


def _forget():
    for cached in (languages.language, languages.for_locale, translations):
        cached.cache_clear()
