"""Something that happened, small enough to keep for good. It holds values, and is put into words when it is read."""

from abc import abstractmethod
from typing import Annotated, Any, ClassVar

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


AnyEvent = Annotated[SerializeAsAny[Event], BeforeValidator(Event.of_its_kind)]


class Line(Frozen):
    """An event in its place in history."""

    entry: Id
    line: Id
    at: int = Field(ge=0, lt=2**33)  # Unix time
    actor: Id
    undone: bool = False
    event: AnyEvent
