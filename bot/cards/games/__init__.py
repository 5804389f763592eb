"""Each game's wording, by the name of its system."""

from typing import Any

from bot.cards.games.face import Face
from bot.cards.games.gbb import GbbFace
from bot.cards.games.lucky7 import Lucky7Face
from bot.cards.games.plain import PlainFace
from bot.cards.games.tasc import TascFace

FACES: dict[str, Face[Any, Any]] = {"gbb": GbbFace(), "lucky7": Lucky7Face(), "tasc": TascFace(), "dice": PlainFace()}
