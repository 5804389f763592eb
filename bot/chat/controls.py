"""Buttons, menus and forms as typed values that write and read their own ids.

An id is `campaign:name:field:…`. Ids are in people's channels for good, so a control keeps its name and the order of
its fields, and any field that is added needs a default.
"""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, ClassVar, Self, dataclass_transform

CONTROLS: dict[str, type["Control"]] = {}


@dataclass_transform(frozen_default=True)
class Typed:
    """What a form was filled in with. Each field is text, and one that was left out takes its default."""

    __dataclass_fields__: ClassVar[dict[str, Any]]

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)


@dataclass_transform(frozen_default=True)
class Control:
    """Its fields are `int`, `bool`, `str` or `int | None`. With `anywhere` it needs no campaign."""

    NAME: ClassVar[str]
    ANYWHERE: ClassVar[bool]
    FORM: ClassVar[type[Typed] | None]  # None if it has no form, or one whose boxes vary
    __dataclass_fields__: ClassVar[dict[str, Any]]

    def __init_subclass__(cls, name: str, anywhere: bool = False, form: type[Typed] | None = None) -> None:
        cls.NAME, cls.ANYWHERE, cls.FORM = name, anywhere, form
        dataclass(frozen=True)(cls)
        if CONTROLS.setdefault(name, cls) is not cls:
            raise TypeError(f"two controls are called {name}")

    def custom_id(self, campaign: int) -> str:
        """It names its campaign, so that it finds nothing in any other."""
        id = f"{0 if self.ANYWHERE else campaign}:{self.NAME}"
        for value in vars(self).values():
            id += ":" if value is None else f":{int(value) if isinstance(value, bool) else value}"
        return id

    @classmethod
    def read(cls, words: list[str]) -> Self:
        return cls(*(_value(field.type, word) for field, word in zip(fields(cls), words, strict=False)))

    @classmethod
    def filled(cls, boxes: Mapping[str, str]) -> Typed | Mapping[str, str]:
        return cls.FORM(**boxes) if cls.FORM else boxes


def _value(kind: object, word: str) -> object:
    if kind is str:
        return word
    if kind is bool:
        return bool(int(word))
    return int(word) if word or kind is int else None
