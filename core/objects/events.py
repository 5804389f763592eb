"""What history keeps about objects."""

from collections.abc import Iterable

from pydantic import Field

from core.basics import limits
from core.basics.text import Label, Sentence, clip
from core.basics.words import Message, Person, listed, msg, plural
from core.engine.events import Event
from core.engine.record import Id
from core.games.causes import Cause, why
from core.games.sheet import Modifier


def in_brief(typed: Iterable[str]) -> str:
    """People's words side by side, cut to what an event can hold."""
    return clip(", ".join(typed), limits.SENTENCE)


class OffersOn(Event):
    KIND = "offers_on"

    def sentence(self) -> Message:
        return msg("Failing rolls will pause to offer a Fortune Token.")


class OffersOff(Event):
    KIND = "offers_off"

    def sentence(self) -> Message:
        return msg("Failing rolls will no longer pause to offer a Fortune Token.")


class Created(Event):
    KIND = "created"

    person: Id | None

    def sentence(self) -> Message:
        return msg("{name} enters play, controlled by {person}.", name=self.name, person=Person(self.person))


class Edited(Event):
    KIND = "edited"

    old_name: Label

    def sentence(self) -> Message:
        if self.old_name:
            return msg("{name}'s sheet was edited; it was called {old_name}.", name=self.name, old_name=self.old_name)
        return msg("{name}'s sheet was edited.", name=self.name)


class GmSheetEdited(Event):
    KIND = "gm_sheet_edited"

    def sentence(self) -> Message:
        return msg("The GM's part of {name}'s sheet was edited.", name=self.name)


class StatSet(Event):
    KIND = "stat_set"

    stat: Label
    value: int

    def sentence(self) -> Message:
        return msg("{name} now has {stat} {value}.", name=self.name, stat=self.stat, value=self.value)


class StatRemoved(Event):
    KIND = "stat_removed"

    stat: Label

    def sentence(self) -> Message:
        return msg("{name} no longer has {stat}.", name=self.name, stat=self.stat)


class Chosen(Event):
    KIND = "chosen"

    def sentence(self) -> Message:
        return msg("{name} is now the active object.", name=self.name)


class Given(Event):
    KIND = "given"

    person: Id | None

    def sentence(self) -> Message:
        return msg("{name} is now controlled by {person}.", name=self.name, person=Person(self.person))


class GivenUp(Event):
    KIND = "given_up"

    def sentence(self) -> Message:
        return msg("{name} was given to someone else.", name=self.name)


class Died(Event):
    KIND = "died"

    def sentence(self) -> Message:
        return msg("{name} is dead.", name=self.name)


class Revealed(Event):
    KIND = "revealed"

    def sentence(self) -> Message:
        return msg("{name} is revealed.", name=self.name)


class Split(Event):
    KIND = "split"

    parts: int

    def sentence(self) -> Message:
        return msg("{name} splits into {parts} parts.", name=self.name, parts=self.parts)


class Inherited(Event):
    KIND = "inherited"

    notes: int

    def sentence(self) -> Message:
        return plural(
            "{name} takes on {count} damage note.", "{name} takes on {count} damage notes.", self.notes, name=self.name
        )


class Merged(Event):
    KIND = "merged"

    into: Label

    def sentence(self) -> Message:
        return msg("{name} merges into {into}.", name=self.name, into=self.into)


class Joined(Event):
    KIND = "joined"

    group: Label

    def sentence(self) -> Message:
        return msg("{name} joins {group}.", name=self.name, group=self.group)


class Left(Event):
    KIND = "left"

    group: Label

    def sentence(self) -> Message:
        return msg("{name} leaves {group}.", name=self.name, group=self.group)


class Disbanded(Event):
    KIND = "disbanded"

    def sentence(self) -> Message:
        return msg("{name} disbands.", name=self.name)


class LeftPlay(Event):
    KIND = "left_play"

    def sentence(self) -> Message:
        return msg("{name} leaves play.", name=self.name)


class NoteInherited(Event):
    KIND = "note_inherited"

    note: Sentence

    def sentence(self) -> Message:
        return msg("{name} takes on the damage: {note}", name=self.name, note=self.note)


class NoteDropped(Event):
    KIND = "note_dropped"

    note: Sentence

    def sentence(self) -> Message:
        return msg("Nobody takes on {name}'s damage: {note}", name=self.name, note=self.note)


class StatsInherited(Event):
    KIND = "stats_inherited"

    stats: Sentence

    def sentence(self) -> Message:
        return msg("{name} takes on these stats: {stats}", name=self.name, stats=self.stats)


class StatsLeft(Event):
    KIND = "stats_left"

    stats: Sentence

    def sentence(self) -> Message:
        return msg("Nobody takes on these stats of {name}'s: {stats}", name=self.name, stats=self.stats)


class Damaged(Event):
    KIND = "damaged"

    note: Sentence

    def sentence(self) -> Message:
        return msg("{name} takes damage: {note}", name=self.name, note=self.note)


class Healed(Event):
    KIND = "healed"

    note: Sentence

    def sentence(self) -> Message:
        return msg("{name} is healed of: {note}", name=self.name, note=self.note)


class Shrugged(Event):
    KIND = "shrugged"

    note: Sentence
    by_gm: bool = False

    def sentence(self) -> Message:
        if self.by_gm:
            return msg("{name} shrugs off: {note} (the GM acted for the player)", name=self.name, note=self.note)
        return msg("{name} shrugs off: {note}", name=self.name, note=self.note)


class Modified(Event):
    KIND = "modifier"

    value: int
    reason: Sentence = ""
    cause: Cause | None = None

    def sentence(self) -> Message:
        reason = why(self.cause, self.reason)
        return msg("{name} gets {value:+} on the next roll: {reason}", name=self.name, value=self.value, reason=reason)


class ModifiedUntilCleared(Modified):
    KIND = "lasting_modifier"

    def sentence(self) -> Message:
        reason = why(self.cause, self.reason)
        return msg("{name} gets {value:+} until cleared: {reason}", name=self.name, value=self.value, reason=reason)


class Cleared(Event):
    KIND = "cleared"

    modifiers: tuple[Modifier, ...] = Field((), max_length=limits.MODIFIERS)
    what: Sentence = ""  # bars, and in form 1 modifiers too

    def sentence(self) -> Message:
        what = listed([*(modifier.label for modifier in self.modifiers), self.what])
        return msg("Cleared from {name}: {what}", name=self.name, what=what)


class Barred(Event):
    KIND = "barred"

    what: Sentence

    def sentence(self) -> Message:
        return msg("{name} can't try this again: {what}", name=self.name, what=self.what)
