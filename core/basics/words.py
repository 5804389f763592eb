"""What a person reads: whole sentences with named values, put into a language only when they are shown."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from core.languages import LANGUAGE

MOST_NAMED = 10  # by `first_few`


class Person(NamedTuple):
    """Someone in a campaign, by their number there. None is the GM's seat."""

    id: int | None


class Mention(NamedTuple):
    """A Discord account. None is someone who has been erased."""

    account: int | None


@dataclass(frozen=True, slots=True)
class Message:
    """The template is ours. A value that is a `str` is taken for something that a person typed."""

    template: str
    values: Mapping[str, "Value"]
    plural: str = ""  # the template for a `count` other than 1

    def __str__(self) -> str:
        return self.worded(str)

    def worded(self, show: Callable[[str], str], own: Callable[[str], str] = str) -> str:
        """`show` is given each text that a person typed, to make it safe where it is going, and `own` each template."""
        if self.plural and isinstance(count := self.values["count"], int):
            template = LANGUAGE.get().catalogue.ngettext(self.template, self.plural, count)
        else:
            template = LANGUAGE.get().catalogue.gettext(self.template)
        return filled(own(template), self.values, show, own)

    def naming(self, who: Callable[[int | None], "Value"]) -> "Message":
        values = {name: who(value.id) if isinstance(value, Person) else value for name, value in self.values.items()}
        return Message(self.template, values, self.plural)


@dataclass(frozen=True, slots=True)
class Listed:
    """Values side by side: names, or whole sentences. Never the pieces of one."""

    items: tuple["Value", ...]
    between: str

    def __str__(self) -> str:
        return self.worded(str)

    def worded(self, show: Callable[[str], str], own: Callable[[str], str] = str) -> str:
        return self.between.join([str(_worded(item, show, own)) for item in self.items])


Value = str | int | float | Message | Listed | Person | Mention
Words = str | Message | Listed  # a person's or ours


def msg(template: str, /, **values: Value) -> Message:
    """The template must be written out here, where gettext's tools can find it."""
    return Message(template, values)


def plural(one: str, many: str, count: int, /, **values: Value) -> Message:
    return Message(one, {"count": count, **values}, many)


def listed(items: Iterable[Value | None], between: str = ", ") -> Listed:
    return Listed(tuple([item for item in items if item is not None and item != ""]), between)


def first_few(names: Sequence[Value]) -> Listed:
    """For a list that may be long. It shows that there are more."""
    return listed([*names[:MOST_NAMED], "…" if len(names) > MOST_NAMED else None])


def filled(template: str, values: Mapping[str, Value], show: Callable[[str], str], own: Callable[[str], str]) -> str:
    """For a template that is in the reader's language already."""
    worded: dict[str, object] = {}
    has_marks = bool(LANGUAGE.get().marks)
    for name, value in values.items():
        worded[name] = _Number(value) if has_marks and type(value) in (int, float) else _worded(value, show, own)
    return template.format_map(worded)


def in_local_marks(number: str) -> str:
    """From a number as English writes it."""
    return number.translate(LANGUAGE.get().marks)


class _Number:
    __slots__ = ("_value",)

    def __init__(self, value: object) -> None:
        self._value = value

    def __format__(self, form: str) -> str:
        return format(self._value, form).translate(LANGUAGE.get().marks)


def _worded(value: Value, show: Callable[[str], str], own: Callable[[str], str]) -> object:
    if isinstance(value, str):
        return show(value)
    if isinstance(value, (Message, Listed)):
        return value.worded(show, own)
    if isinstance(value, Mention):
        return f"<@{value.account}>" if value.account else msg("a former player").worded(show)
    if isinstance(value, Person):
        return (msg("player {number}", number=value.id) if value.id else msg("the GM")).worded(show)
    return value
