"""A challenge's part in an adventure."""

from collections.abc import Iterator, Sequence

from core.adventures.kinds import Reference, references, stat, unfinished
from core.basics.toml import Place
from core.basics.words import Words
from core.challenges.checks import faults
from core.challenges.pieces import ChallengePiece
from core.games.tasc.hand import SKILL


@references.register
def _skills(challenge: ChallengePiece, place: Place, game: str) -> Iterator[Reference]:
    for index, approach in enumerate(challenge.approaches):
        yield from stat(place.field("approaches").item(index).field("skill"), approach.skill, SKILL)


@unfinished.register
def _faults(challenge: ChallengePiece) -> Sequence[Words]:
    """One with no approach yet is let through, so that prep can be downloaded as soon as it is begun."""
    return faults(challenge.plan) if challenge.approaches else ()
