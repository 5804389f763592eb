"""Where words are shown, and how long Discord lets them be there."""

import ast
from typing import NamedTuple

from tests.languages.sources import argument, called, origins


class Place(NamedTuple):
    name: str
    longest: int | None = None


BUTTON = Place("A button", 80)
MENU = Place("A menu's prompt", 150)
PICK = Place("An entry in a menu", 100)
DETAIL = Place("Under an entry in a menu", 100)
TITLE = Place("A form's title", 45)
LABEL = Place("A label in a form", 45)
HINT = Place("An example in an empty box", 100)
NOTE = Place("Under a label in a form", 100)
DESCRIPTION = Place("What a command or option does", 100)
CHART = Place("On a chart, so keep it short")
PICTURE = Place("What a picture shows", 256)

# By what is given the words, and their position and keyword there.
TAKERS = {
    "Button": {(0, "label"): BUTTON},
    "Menu": {(0, "placeholder"): MENU},
    "Pick": {(1, "label"): PICK, (2, "detail"): DETAIL},
    "Form": {(0, "title"): TITLE},
    "replace": {(None, "title"): TITLE},
    "Field": {(1, "label"): LABEL, (3, "hint"): HINT, (8, "note"): NOTE},
    "Picture": {(1, "description"): PICTURE},
    "Thumbnail": {(2, "description"): PICTURE},
    "Adder": {(1, "label"): PICK, (2, "detail"): DETAIL},
    "guide": {(1, "title"): PICK},
    "level": {(1, "label"): LABEL},  # a Field, partly filled in
    "Box": {(1, "label"): LABEL, (3, "picks"): PICK},
    "Ask": {(1, "label"): LABEL},
    "Option": {(1, "label"): Place("A button, or an entry in a menu", 80), (2, "detail"): DETAIL},
    "Choice": {(1, "prompt"): MENU},
    "confirm": {(1, "label"): BUTTON},
    "choose": {(1, "options"): BUTTON},
    "Undecided": {(1, "options"): BUTTON},
    "bars": {(0, "title"): CHART, (1, "key"): CHART, (2, "axis"): CHART},
    "grid": {(0, "title"): CHART, (1, "key"): CHART, (2, "axes"): CHART},
    "Bar": {(0, "label"): CHART},
}


def placed(among):
    """Each message or literal that reaches one of those, and the place."""
    for source in among:
        for call in source.calls:
            for (position, keyword), place in TAKERS.get(called(call), {}).items():
                yield from ((words, place) for words in origins(argument(call, position, keyword)))
            if called(call) == "_replace" and source.path.endswith("forms.py"):
                for (_, keyword), place in TAKERS["Field"].items():
                    yield from ((words, place) for words in origins(argument(call, None, keyword)))
        for value, _ in source.bound.get((None, "FORM"), ()):  # a game's terms
            if isinstance(value, ast.Dict):
                yield from ((words, LABEL) for words in origins(value))
