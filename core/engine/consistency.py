"""What must hold between records. Ordinary moves keep it by construction; an undo or an import is checked."""

from collections.abc import Iterator
from typing import NamedTuple

from core.basics.frozen import Frozen
from core.basics.hooks import Gather
from core.basics.text import fold
from core.basics.words import Words, msg
from core.engine.draft import Draft
from core.engine.record import KINDS, Record


class Contradiction(NamedTuple):
    fault: Words
    records: list[Record]  # that take part in it


CONTRADICTIONS = Gather[[Draft], Contradiction]()
# For an import: one False, or a refusal, means that the record could not be played on from.
PLAYS_ON = Gather[[Draft, Record], bool]()


def contradictions(draft: Draft) -> Iterator[Contradiction]:
    for kind in KINDS.values():
        for holder in draft.all(kind).values():
            yield from _out_of_play(draft, holder)
    yield from CONTRADICTIONS(draft)
    for kind in KINDS.values():
        if len(draft.all(kind)) > kind.MOST_IN_PLAY:
            yield Contradiction(too_many(kind), list(draft.all(kind).values()))


def too_many(kind: type[Record]) -> Words:
    return msg("more than {most:,} of one kind would be in play", most=kind.MOST_IN_PLAY)


def _out_of_play(draft: Draft, holder: Record) -> Iterator[Contradiction]:
    for kind, id in holder.needs_in_play():
        if id is not None and kind != "person" and id not in draft.all(kind):
            fault = msg("something in play needs an object that is not in play")
            yield Contradiction(fault, [holder, *draft.many(kind, [id])])


def alike(one: Frozen, other: Frozen) -> bool:
    """An earlier version may have tidied people's words less."""
    return fold(one.model_dump_json()) == fold(other.model_dump_json())
