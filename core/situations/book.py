"""The situations that someone can look up, and what a name means."""

from typing import NamedTuple
from zlib import crc32

from core.basics.refusal import Refusal
from core.basics.text import fold
from core.basics.words import msg
from core.effects.finding import campaign_effects, has_situations
from core.engine.draft import Draft
from core.games.situations import Situation
from core.games.situations.shipped import SHIPPED, shipped
from core.prep.finding import of_kind
from core.prep.records import Prep
from core.situations.pieces import SituationPiece
from core.situations.places import places, require_situations


class Entry(NamedTuple):
    key: str  # it rides in controls
    situation: Situation
    prep: Prep | None = None  # if it is the GM's own


def book(draft: Draft) -> list[Entry]:
    """The GM's own, for the GM alone. Then those in force where the caller can see, and then ours."""
    if not has_situations(draft):
        return []
    entries = {piece.situation: prepared(prep, piece) for prep, piece in _own(draft)}
    replaced = {situation.identity for situation in entries}
    in_force = [situation for place in places(draft) for situation in place.readable]
    for situation in (*in_force, *(each for each in SHIPPED if each.identity not in replaced)):
        entries.setdefault(situation, Entry(mark_of(situation), situation))
    return list(entries.values())


def prepared(prep: Prep, piece: SituationPiece) -> Entry:
    return Entry(f"prep{prep.id}", piece.situation, prep)


def mark_of(situation: Situation) -> str:
    return f"{crc32(situation.model_dump_json(exclude_defaults=True).encode()):x}"


def entry_at(draft: Draft, key: str) -> Entry:
    require_situations(draft)
    for entry in book(draft):
        if key in (entry.key, mark_of(entry.situation)):
            return entry
    raise Refusal(msg("That situation has been lifted, changed or removed. Situations in /play shows what there is."))


def meant(draft: Draft, name: str) -> tuple[Situation, ...]:
    """The one of this name, if there is one: the GM's own, or else one that is in force, or else ours."""
    in_force = (place.called(name) for place in places(draft) if place.where.on != "prep")
    return kept_as(draft, name, next(filter(None, in_force), None))


def kept_as(draft: Draft, name: str, in_force: Situation | None = None) -> tuple[Situation, ...]:
    """A name that the table's own effects ask for stays the table's tag, even if one of ours is called the same."""
    if not (name and has_situations(draft)):
        return ()
    own = next((piece.situation for _, piece in _own(draft) if piece.is_called(name)), None)
    is_tag = any(fold(effect.situation) == fold(name) for effect in campaign_effects(draft).values())
    found = own or in_force or (None if is_tag else shipped(name))
    return (found,) if found else ()


def _own(draft: Draft) -> list[tuple[Prep, SituationPiece]]:
    return of_kind(draft, SituationPiece) if draft.is_gm else []
