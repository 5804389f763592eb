"""The GM writes a situation in prep, a part at a time."""

from typing import TypeVar

from core.basics import limits, text
from core.basics.refusal import Refusal
from core.basics.words import msg
from core.effects.finding import meant_skill
from core.engine.draft import Draft
from core.engine.stale import Stale
from core.games.effects import Effect
from core.games.situations import Change, Shift, Situation
from core.games.ways import several
from core.prep import moves as prep
from core.prep.records import Prep
from core.situations.pieces import SituationPiece
from core.situations.places import require_situations

T = TypeVar("T")


def begin(draft: Draft, name: str, description: str) -> Prep:
    return keep(draft, Situation(name=text.name(name), description=text.maybe(description)))


def keep(draft: Draft, situation: Situation) -> Prep:
    draft.require_gm()
    require_situations(draft)
    return prep.add(draft, SituationPiece.of(situation))


def held(draft: Draft, id: int, version: int | None = None) -> tuple[Prep, SituationPiece]:
    record = prep.held(draft, id, version)
    if not isinstance(record.piece, SituationPiece):
        raise Stale(record)
    return record, record.piece


def describe(draft: Draft, id: int, version: int, name: str, description: str) -> Prep:
    record, piece = held(draft, id, version)
    return prep.change(draft, record, piece.retyped(name=text.name(name), description=text.maybe(description)))


def typed_change(draft: Draft, skills: str, shift: Shift) -> Change:
    """`skills` has commas between them."""
    draft.require_gm()
    names = {text.fold(name): name for name in several(skills)}
    if len(names) > limits.CHANGED_SKILLS:
        raise Refusal(msg("One change names at most {most} skills. Add another.", most=limits.CHANGED_SKILLS))
    if not any(shift):
        raise Refusal(msg("That changes nothing. Pick a change to the dice, a target or the SP needed."))
    return Change.typed(skills=[meant_skill(draft, name) for name in names.values()], **shift._asdict())


def set_change(draft: Draft, id: int, version: int, place: int | None, change: Change | None) -> Prep:
    """With no place it is added, and with no change the one there is removed."""
    record, piece = held(draft, id, version)
    if place is None:
        require_room_for_a_change(piece)
    return prep.change(draft, record, piece.retyped(changes=_with(piece.changes, place, change)))


def set_effect(draft: Draft, id: int, version: int, place: int | None, effect: Effect | None) -> Prep:
    """As `set_change`."""
    record, piece = held(draft, id, version)
    if place is None:
        require_room_for_an_effect(piece)
    others = [each.name for index, each in enumerate(piece.effects) if index != place]
    if effect and text.fold(effect.name) in map(text.fold, others):
        raise Refusal(msg("It already has an effect called {name}. Pick another name.", name=effect.name))
    return prep.change(draft, record, piece.retyped(effects=_with(piece.effects, place, effect)))


def require_room_for_a_change(situation: Situation) -> None:
    if len(situation.changes) >= limits.CHANGES:
        raise Refusal(msg("A situation has at most {most} changes. Remove one first.", most=limits.CHANGES))


def require_room_for_an_effect(situation: Situation) -> None:
    if len(situation.effects) >= limits.SITUATION_EFFECTS:
        raise Refusal(msg("A situation has at most {most} effects. Remove one first.", most=limits.SITUATION_EFFECTS))


def _with(parts: tuple[T, ...], place: int | None, part: T | None) -> tuple[T, ...]:
    at = len(parts) if place is None else place
    return (*parts[:at], *([] if part is None else [part]), *parts[at + 1 :])
