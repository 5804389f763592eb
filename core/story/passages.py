"""Which events belong in the story, and what each adds to it. The rest of history is bookkeeping."""

from collections.abc import Callable
from functools import singledispatch
from typing import NamedTuple

from core.basics.words import Listed, Message, Words, msg
from core.engine.events import Event
from core.engine.record import Record
from core.engine.watching import Source
from core.games.lucky7.result import Lucky7Result
from core.objects.events import Damaged, Died, Healed, Merged, Revealed, Shrugged, Split
from core.rolls.events import AboutARoll, Rolled, RollRevealed
from core.rolls.records import Roll
from core.rolls.views import Outcome, outcome_of
from core.story.events import Narrated, Noted, Said, SaidUnseen
from core.story.records import StoryNote


class Deed(NamedTuple):
    mark: str  # an emoji
    words: Words


class Roster(NamedTuple):
    """Those that follow each other with the same `says` are told as one."""

    mark: str
    says: Callable[[Listed], Message]
    names: tuple[Words, ...]


class Speech(NamedTuple):
    speaker: Words
    line: str


class Reading(NamedTuple):
    title: str
    text: str


Passage = Deed | Roster | Speech | Reading | Outcome


@singledispatch
def passage_of(event: Event, record: Record | None) -> Passage | None:
    """Each feature registers its own. It is given only public events that stand, with what `rests_on` names."""
    return None


def told_kinds() -> list[str]:
    untold = passage_of.dispatch(Event)
    return [kind for kind, model in Event.KINDS.items() if passage_of.dispatch(model) is not untold]


def rests_on(event: Event) -> Source | None:
    """The record that says what has come of it since."""
    if isinstance(event, AboutARoll):
        return Roll.KIND, event.roll
    return (StoryNote.KIND, event.note) if isinstance(event, Noted) else None


@passage_of.register
def _roll(event: Rolled | RollRevealed, roll: Record | None) -> Passage | None:
    """One with no purpose is left out, and so is one in a battle or a challenge, unless it was narrated."""
    if not isinstance(roll, Roll) or roll.void or roll.secret or not roll.result.decided:
        return None
    has_purpose = not roll.context and (roll.stakes.what or roll.task is not None)
    is_narrated = isinstance(roll.result, Lucky7Result) and roll.result.narration
    return outcome_of(roll) if has_purpose or is_narrated else None


@passage_of.register
def _note(event: Noted, note: Record | None) -> Passage | None:
    return Deed("📌", event.text) if note and note.shelf else None


@passage_of.register
def _said(event: Said, _: Record | None) -> Passage:
    return Speech(event.name, event.line)


@passage_of.register
def _said_unseen(event: SaidUnseen, _: Record | None) -> Passage:
    return Speech(msg("An unknown voice"), event.line)


@passage_of.register
def _narrated(event: Narrated, _: Record | None) -> Passage:
    return Reading(event.name, event.text)


@passage_of.register
def _damaged(event: Damaged, _: Record | None) -> Passage:
    return Deed("🩸", event.sentence())


@passage_of.register
def _mended(event: Healed | Shrugged, _: Record | None) -> Passage:
    return Deed("🩹", (event.but(by_gm=False) if isinstance(event, Shrugged) else event).sentence())


@passage_of.register
def _died(event: Died, _: Record | None) -> Passage:
    return Deed("💀", event.sentence())


@passage_of.register
def _changed(event: Revealed | Split | Merged, _: Record | None) -> Passage:
    return Deed("✨", event.sentence())
