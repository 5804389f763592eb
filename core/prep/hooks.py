"""What must hold of prep after an undo or an import."""

from collections.abc import Iterator

from core.basics.text import fold
from core.basics.words import msg
from core.engine.consistency import CONTRADICTIONS, PLAYS_ON, Contradiction
from core.engine.draft import Draft
from core.engine.record import Record
from core.prep.records import Prep


@CONTRADICTIONS.add
def _namesakes(draft: Draft) -> Iterator[Contradiction]:
    firsts: dict[tuple[str, str], Prep] = {}
    for prep in draft.all(Prep).values():
        piece = prep.piece
        if piece.STAYS and (first := firsts.setdefault((piece.KIND, fold(piece.name)), prep)) is not prep:
            yield Contradiction(msg("prep would have “{name}” twice", name=piece.name), [first, prep])


@PLAYS_ON.add
def _plays_on(draft: Draft, record: Record) -> Iterator[bool]:
    if isinstance(record, Prep):
        yield record.id < 0
