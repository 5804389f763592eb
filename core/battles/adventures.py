"""A fight's part in an adventure."""

from collections.abc import Iterator

from core.adventures.kinds import Reference, pinned, references
from core.basics.toml import Place
from core.battles.fights import Fight
from core.prep.pieces import Piece


@references.register
def _creatures(fight: Fight, place: Place, game: str) -> Iterator[Reference]:
    """An enemy that is given any figure of its own needs no sheet."""
    for index, enemy in enumerate(fight.enemies):
        at = place.field("enemies").item(index).field("name")
        yield Reference(at, "creature", enemy.name, optional=any(each is not None for each in enemy.strength))


@pinned.register
def _in_its_game(fight: Fight, game: str) -> Piece:
    return fight.but(game=fight.game or game)
