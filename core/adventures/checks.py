"""What is wrong with an adventure as a whole: entries that can't be played, and names that mean nothing."""

from collections.abc import Iterator
from functools import cached_property

from core.adventures.format import Adventure
from core.adventures.kinds import Reference, pinned, references, unfinished
from core.basics.refusal import Refusal
from core.basics.text import fold
from core.basics.toml import Place
from core.basics.words import Message, Words, listed, msg
from core.engine import names
from core.games.sheet import Sheet
from core.games.situations.shipped import SHIPPED
from core.prep.pieces import Piece
from core.prep.sheets import Creature, SheetPiece

MOST_NAMED = 8


def faults(adventure: Adventure) -> Iterator[Words]:
    yield from _unplayable(adventure)
    yield from _namesakes(adventure)
    known, expected = Known(adventure), set(map(fold, adventure.expects))
    for reference in loose_ends(adventure):
        if not reference.optional and fold(reference.name) not in expected:
            yield reference.place.has(_unanswered(reference, known.names(reference)))


def loose_ends(adventure: Adventure) -> Iterator[Reference]:
    """The names that nothing in the adventure answers to."""
    known = Known(adventure)
    for place, piece in _entries(adventure):
        for whole in references(piece, place, adventure.game):
            if not known.answers(whole):
                yield from (part for part in whole.parts if not known.answers(part))


class Known:
    """What an adventure's names can mean."""

    def __init__(self, adventure: Adventure) -> None:
        self._adventure = adventure
        self._sheets = [piece for _, piece in _entries(adventure) if isinstance(piece, SheetPiece)]
        self._found: dict[object, dict[str, str]] = {}

    def answers(self, reference: Reference) -> bool:
        """A stat can be checked only if the adventure says who will roll it."""
        if reference.to == "stat" and not self._rollers(reference):
            return True
        return fold(reference.name) in self._by_fold(reference)

    def names(self, reference: Reference) -> list[str]:
        return list(self._by_fold(reference).values())

    def _by_fold(self, reference: Reference) -> dict[str, str]:
        sort = (reference.to, reference.rating and reference.rating.kinds, reference.owners)
        if sort not in self._found:
            self._found[sort] = {fold(name): name for name in self._names(reference)}
        return self._found[sort]

    def _names(self, reference: Reference) -> list[str]:
        if rating := reference.rating:
            sheets = [Sheet(stats=sheet.all_stats) for sheet in self._rollers(reference)]
            return [stat.name for sheet in sheets for stat in rating.stats(sheet)]
        if reference.to == "sheet":
            return [sheet.name for sheet in self._sheets]
        own = [piece.name for piece in self._adventure.pieces if reference.to == piece.KIND]
        return own + [each.name for each in SHIPPED] if reference.to == "situation" else own

    def _rollers(self, reference: Reference) -> list[SheetPiece]:
        owners = set(map(fold, reference.owners))
        return [sheet for sheet in self._sheets if fold(sheet.name) in owners] if owners else self._party

    @cached_property
    def _party(self) -> list[SheetPiece]:
        template = self._adventure.template.sheet
        return [*self._adventure.characters] or ([template] if template.all_stats else [])


def _entries(adventure: Adventure) -> Iterator[tuple[Place, Piece]]:
    for section in ("characters", "prep", "creatures"):
        for index, piece in enumerate(getattr(adventure, section)):
            yield Place().field(section).item(index, piece.name), piece


def _unplayable(adventure: Adventure) -> Iterator[Words]:
    for place, piece in _entries(adventure):
        try:
            pinned(piece, adventure.game).check(adventure.game, adventure.rules)
        except Refusal as refusal:
            yield place.has(refusal.message)
        yield from map(place.has, unfinished(piece))


def _namesakes(adventure: Adventure) -> Iterator[Words]:
    named = [
        (place, (place.steps[0] == "characters", piece.KIND, fold(piece.name)))
        for place, piece in _entries(adventure)
        if piece.STAYS
    ]
    for section in ("ways", "effects"):
        for index, each in enumerate(getattr(adventure, section)):
            named.append((Place().field(section).item(index, each.name), (False, section, fold(each.name))))
    first: dict[object, Place] = {}
    for place, key in named:
        if first.setdefault(key, place) != place:
            yield place.field("name").has(msg("an earlier entry of this kind has the same name"))


def _unanswered(reference: Reference, known: list[str]) -> Words:
    nearest = [known[place] for place in names.ranked(reference.name, known, MOST_NAMED)]
    choices = listed(list(dict.fromkeys(nearest + known))[:MOST_NAMED])
    advice = (
        msg("Add it, name it in expects, or use one of these: {names}", names=choices)
        if known
        else msg("Add it, or name it in expects")
    )
    return listed([_missing(reference), advice], " ")


def _missing(reference: Reference) -> Message:
    name = reference.name
    if reference.rating and reference.owners:
        return msg("{owners} can't roll “{name}” here.", owners=listed(reference.owners[:MOST_NAMED]), name=name)
    if reference.rating:
        return msg("no character has a stat “{name}” that can be rolled here.", name=name)
    if reference.to == Creature.KIND:
        return msg("no creature is called “{name}”, and this enemy has no hit_points of its own.", name=name)
    if reference.to == "situation":
        return msg("no situation is called “{name}”.", name=name)
    return msg("no character or creature is called “{name}”.", name=name)
