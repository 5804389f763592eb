"""The table as everyone sees it, noting which records are read. A public card follows those."""

from collections.abc import ItemsView, Iterator, Mapping, ValuesView

from core.engine.archive import Question
from core.engine.draft import A, Draft, R
from core.engine.record import Record

ANY = 2**30  # in place of an id, when all of a kind were gone through
ENTRY = "entry"  # in place of a kind, for a move. It changes by being undone

Source = tuple[str, int]  # a record's kind and id


class Watched(Draft):
    """It is nobody in particular, so it can see no secret."""

    def __init__(self, draft: Draft) -> None:
        self.__dict__ = vars(draft) | {"me": 0, "events": []}
        self.read: set[Source] = set()

    @property
    def is_gm(self) -> bool:
        return False

    def all(self, kind: type[R]) -> Mapping[int, R]:
        return _Noting(kind, super().all(kind), self.read)

    def ask(self, question: Question[A]) -> A:
        answer = super().ask(question)
        if isinstance(answer, list):
            self.read.update((each.KIND, each.id) for each in answer if isinstance(each, Record))
        return answer

    def _known(self, kind: type[R], id: int) -> R | None:
        self.read.add((kind.KIND, id))
        return super()._known(kind, id)


class _Noting(Mapping[int, R]):
    def __init__(self, kind: type[R], records: Mapping[int, R], read: set[Source]) -> None:
        self._kind, self._records, self._read = kind.KIND, records, read

    def __getitem__(self, id: int) -> R:
        self._read.add((self._kind, id))
        return self._records[id]

    def __iter__(self) -> Iterator[int]:
        self._read.add((self._kind, ANY))
        return iter(self._records)

    def __len__(self) -> int:
        self._read.add((self._kind, ANY))
        return len(self._records)

    def values(self) -> ValuesView[R]:
        self._read.add((self._kind, ANY))
        return self._records.values()

    def items(self) -> ItemsView[int, R]:
        self._read.add((self._kind, ANY))
        return self._records.items()
