"""Two made-up languages: English in other alphabets. Any Latin word on a card has then missed the catalogue."""

import re
from gettext import NullTranslations
from string import ascii_lowercase

import bot.features  # noqa: F401
from bot.chat.words import COMMAND_IDS
from core.languages import Language

# Placeholders, code and commands, which a translator leaves alone.
KEPT = r"\{{[^}}]*\}}|`[^`]*`|(?<![a-z])/(?:{commands})\b"


class Respelled(NullTranslations):
    """Like French, it has the singular for 0 and a comma in its decimals."""

    def __init__(self, alphabet):
        super().__init__()
        latin, theirs = ascii_lowercase + ascii_lowercase.upper(), alphabet + alphabet.upper()
        self.letters, self.back = str.maketrans(latin, theirs), str.maketrans(theirs, latin)
        commands = sorted({*COMMAND_IDS, *(name.split()[0] for name in COMMAND_IDS)}, key=len, reverse=True)
        self._kept = re.compile(f"({KEPT.format(commands='|'.join(commands))})")

    def gettext(self, message):
        pieces = self._kept.split(message)
        pieces[::2] = [piece.translate(self.letters) for piece in pieces[::2]]
        return "".join(pieces)

    def ngettext(self, one, many, count):
        return self.gettext(many if count > 1 else one)

    def pgettext(self, context, message):
        if context == "number":
            return {",": "\N{NARROW NO-BREAK SPACE}", ".": ",", "%": "\N{NO-BREAK SPACE}%"}[message]
        return self.gettext(message)


class MadeUp(Language):
    """It stands in for the real language with that code."""

    def __init__(self, code, alphabet):
        super().__init__(code, Respelled(alphabet))
        self.alphabet = alphabet
        self._word = re.compile(f"[{alphabet}{alphabet.upper()}]+")

    def __call__(self, english):
        return self.catalogue.gettext(english)

    def __reduce__(self):
        return MadeUp, (self.code, self.alphabet)

    def words_in(self, text):
        return self._word.findall(text)

    def in_english(self, text):
        return text.translate(self.catalogue.back)


CYRILLIC = MadeUp("de", "абвгдежзиклмнопрстуфхцчшщэ")
ARMENIAN = MadeUp("fr", "աբգդեզէըթժիլխծկհձղճմյնշոչպ")


def readable(text):
    """For a failure's message."""
    return CYRILLIC.in_english(ARMENIAN.in_english(text))
