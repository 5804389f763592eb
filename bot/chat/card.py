"""What a reply is made of."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, IntEnum, auto
from typing import NamedTuple, Self
from zlib import crc32

from bot.chat.controls import Control
from core.basics.words import Mention, Words
from core.languages import Language

MENU_SIZE = 25


class Tone(IntEnum):
    PLAIN = 0x80848E
    WAITING = 0x5865F2
    GOOD = 0x23A55A
    GREAT = 0xF0B232
    BAD = 0xDA373C
    AWFUL = 0x8B1A1E


class Place(Enum):
    NEW = auto()
    HERE = auto()  # in place of the clicked card, or as a new message where an edit would go unnoticed
    REFRESH = auto()  # in place of the clicked card, and never as news


class Colour(IntEnum):
    GREEN = 3
    RED = 4


class Button(NamedTuple):
    label: Words
    action: Control
    main: bool = False  # the one to press
    colour: Colour | None = None


class Pick(NamedTuple):
    value: str
    label: Words
    detail: Words = ""


class Menu(NamedTuple):
    placeholder: Words
    action: Control
    picks: Sequence[Pick]
    most: int = 1


class Picture(NamedTuple):
    draw: Callable[[], bytes]  # slow enough to be run off the event loop
    description: Words


class Attachment(NamedTuple):
    name: str
    data: bytes


class Section(NamedTuple):
    """Markdown with a button beside it."""

    text: str
    button: Button


class Thumbnail(NamedTuple):
    """Markdown with a small WebP picture beside it."""

    text: str
    data: bytes
    description: Words

    @property
    def name(self) -> str:
        """It changes with the picture, so that a live card notices."""
        return f"{crc32(self.data):08x}.webp"


class Divider(NamedTuple):
    line: bool = True  # or only a gap


class Shows(NamedTuple):
    """What a live card is a drawing of. See `bot.chat.live`."""

    drawing: str
    kind: str
    id: int
    sources: set[tuple[str, int]]
    made_in: int  # the entry, if this very move made the record. Then no older message can show it


Row = list[Button] | Menu
# A str is a line of markdown, in which people's text is already escaped.
Block = str | Row | Section | Thumbnail | Divider | Picture | Attachment


@dataclass(frozen=True, slots=True)
class Card:
    blocks: Sequence[Block]
    tone: Tone = Tone.PLAIN
    private: bool = False
    ping: Sequence[Mention] = ()  # nobody is pinged about their own move, or on a private card
    place: Place = Place.NEW
    shows: Shows | None = None
    panel: int = 0
    language: Language | None = None  # if it is not the caller's

    @property
    def named(self) -> list[int]:
        """The accounts in `ping`."""
        accounts = dict.fromkeys(each.account for each in self.ping)
        return [] if self.private else [account for account in accounts if account]

    def at(self, place: Place) -> Self:
        return self if place is self.place else replace(self, place=place)

    def headed(self, *lines: str) -> Self:
        return replace(self, blocks=[*lines, *self.blocks], shows=None)

    def in_language(self, language: Language) -> Self:
        """For a private card that stays in the table's, as its history does."""
        return replace(self, language=language)

    def privately(self) -> Self:
        return replace(self, private=True, ping=(), shows=None)


class Field(NamedTuple):
    key: str
    label: Words
    default: str = ""
    hint: Words = ""
    longest: int = 200
    required: bool = True
    lines: bool = False
    picks: Sequence[Pick] = ()  # makes it a menu
    note: Words = ""  # stays visible, unlike the hint
    most: int = 1  # picks, which come back joined by commas
    file: bool = False  # makes it an upload, which arrives in `Filled.files`


@dataclass(frozen=True, slots=True)
class Form:
    title: Words
    action: Control
    fields: Sequence[Field] = field(default_factory=list)

    def __post_init__(self) -> None:
        typed = self.action.FORM
        if typed and (strays := {each.key for each in self.fields} - typed.__dataclass_fields__.keys()):
            raise TypeError(f"{typed.__name__} has no {strays}")

    def filled(self, typed: Mapping[str, str]) -> Self:
        return replace(self, fields=[each._replace(default=typed.get(each.key, "")) for each in self.fields])


Reply = Card | Form | list[Card]


def notice(*lines: str) -> Card:
    return Card(lines, private=True)


def rows_of(buttons: list[Button], width: int = 5) -> list[Row]:
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]
