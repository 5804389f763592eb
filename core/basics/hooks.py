"""How a feature lets those above it join in, without knowing them."""

from collections.abc import Callable, Iterable, Iterator
from typing import Generic, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class Hook(Generic[P]):
    """Tells every feature that something has happened."""

    def __init__(self) -> None:
        self._listeners: list[Callable[P, None]] = []

    def add(self, listener: Callable[P, None]) -> Callable[P, None]:
        self._listeners.append(listener)
        return listener

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> None:
        for listener in self._listeners:
            listener(*args, **kwargs)


class Gather(Generic[P, T]):
    """Collects what every feature has to add. They go by name, so the order of imports makes no difference."""

    def __init__(self) -> None:
        self._sources: list[Callable[P, Iterable[T]]] = []

    def add(self, source: Callable[P, Iterable[T]]) -> Callable[P, Iterable[T]]:
        self._sources.append(source)
        self._sources.sort(key=lambda each: each.__module__)
        return source

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> Iterator[T]:
        for source in self._sources:
            yield from source(*args, **kwargs)
