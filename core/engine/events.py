"""Something that happened, small enough to keep for good. It holds values, and is put into words when it is read."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import Annotated, Any, ClassVar, Self

from pydantic import BeforeValidator, Field, SerializeAsAny

from core.basics.frozen import Frozen, Tagged
from core.basics.secrecy import TABLE
from core.basics.text import Label
from core.basics.words import Message
from core.engine.record import Id


class Event(Tagged):
    KINDS: ClassVar[dict[str, Any]] = {}
    ANONYMOUS: ClassVar[bool] = False  # it is public even when its actor is hidden, so only the GM is told who acted

    audience: Id = TABLE
    object: Id | None = None
    name: Label = ""  # of what it is about, at the time

    @abstractmethod
    def sentence(self) -> Message: ...

    def mention(self) -> Message:
        """Enough to know it by, where it is to be undone or has been."""
        return self.sentence()

    def including(self, earlier: "Event") -> Self | None:
        """The two as one line, if they can be."""
        return None


def condensed(events: Iterable[Event]) -> tuple[Event, ...]:
    """Each stands where the last of those that it includes stood."""
    kept: list[Event] = []
    for event in events:
        for place, earlier in enumerate(kept):
            if both := event.including(earlier):
                kept = [*kept[:place], *kept[place + 1 :], both]
                break
        else:
            kept.append(event)
    return tuple(kept)


AnyEvent = Annotated[SerializeAsAny[Event], BeforeValidator(Event.of_its_kind)]


class Line(Frozen):
    """An event in its place in history."""

    entry: Id
    line: Id
    at: int = Field(ge=0, lt=2**33)  # Unix time
    actor: Id
    undone: bool = False
    event: AnyEvent
