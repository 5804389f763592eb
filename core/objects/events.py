"""What history keeps."""

from core.basics.text import Label, Sentence
from core.basics.words import Message, Person, msg, plural
from core.engine.events import Event
from core.engine.record import Id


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


class KarmaEarned(Event):
    KIND = "karma_earned"

    amount: int
    total: int
    reason: Sentence

    def sentence(self) -> Message:
        return msg(
            "{name} earns {amount} karma and now has {total}.", name=self.name, amount=self.amount, total=self.total
        )


class KarmaSpent(Event):
    KIND = "karma_spent"

    amount: int
    total: int
    reason: Sentence

    def sentence(self) -> Message:
        return msg(
            "{name} spends {amount} karma and now has {total}.", name=self.name, amount=-self.amount, total=self.total
        )


class KarmaChanged(Event):
    KIND = "karma_changed"

    amount: int
    total: int
    reason: Sentence

    def sentence(self) -> Message:
        if self.amount > 0 and self.reason:
            return plural(
                "{name} gains {count} karma ({reason}) and now has {total}.",
                "{name} gains {count} karma ({reason}) and now has {total}.",
                abs(self.amount),
                name=self.name,
                total=self.total,
                reason=self.reason,
            )
        if self.amount > 0:
            return plural(
                "{name} gains {count} karma and now has {total}.",
                "{name} gains {count} karma and now has {total}.",
                abs(self.amount),
                name=self.name,
                total=self.total,
            )
        if self.reason:
            return plural(
                "{name} loses {count} karma ({reason}) and now has {total}.",
                "{name} loses {count} karma ({reason}) and now has {total}.",
                abs(self.amount),
                name=self.name,
                total=self.total,
                reason=self.reason,
            )
        return plural(
            "{name} loses {count} karma and now has {total}.",
            "{name} loses {count} karma and now has {total}.",
            abs(self.amount),
            name=self.name,
            total=self.total,
        )


class FortuneEarned(Event):
    KIND = "fortune_earned"

    amount: int
    total: int
    reason: Sentence

    def sentence(self) -> Message:
        return plural(
            "{name} earns {count} Fortune Token for {reason} and now has {total}.",
            "{name} earns {count} Fortune Tokens for {reason} and now has {total}.",
            abs(self.amount),
            name=self.name,
            total=self.total,
            reason=self.reason,
        )


class FortuneSpent(Event):
    KIND = "fortune_spent"

    amount: int
    total: int
    reason: Sentence

    def sentence(self) -> Message:
        return plural(
            "{name} spends {count} Fortune Token and now has {total}.",
            "{name} spends {count} Fortune Tokens and now has {total}.",
            abs(self.amount),
            name=self.name,
            total=self.total,
        )


class FortuneChanged(Event):
    KIND = "fortune_changed"

    amount: int
    total: int
    reason: Sentence

    def sentence(self) -> Message:
        if self.amount > 0 and self.reason:
            return plural(
                "{name} gains {count} Fortune Token ({reason}) and now has {total}.",
                "{name} gains {count} Fortune Tokens ({reason}) and now has {total}.",
                abs(self.amount),
                name=self.name,
                total=self.total,
                reason=self.reason,
            )
        if self.amount > 0:
            return plural(
                "{name} gains {count} Fortune Token and now has {total}.",
                "{name} gains {count} Fortune Tokens and now has {total}.",
                abs(self.amount),
                name=self.name,
                total=self.total,
            )
        if self.reason:
            return plural(
                "{name} loses {count} Fortune Token ({reason}) and now has {total}.",
                "{name} loses {count} Fortune Tokens ({reason}) and now has {total}.",
                abs(self.amount),
                name=self.name,
                total=self.total,
                reason=self.reason,
            )
        return plural(
            "{name} loses {count} Fortune Token and now has {total}.",
            "{name} loses {count} Fortune Tokens and now has {total}.",
            abs(self.amount),
            name=self.name,
            total=self.total,
        )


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
    by: Label

    def sentence(self) -> Message:
        if self.by:
            return msg("{name} shrugs off: {note} ({by})", name=self.name, note=self.note, by=self.by)
        return msg("{name} shrugs off: {note}", name=self.name, note=self.note)


class Modified(Event):
    KIND = "modifier"

    value: int
    reason: Sentence

    def sentence(self) -> Message:
        return msg(
            "{name} gets {value:+} on the next roll: {reason}", name=self.name, value=self.value, reason=self.reason
        )


class ModifiedUntilCleared(Event):
    KIND = "lasting_modifier"

    value: int
    reason: Sentence

    def sentence(self) -> Message:
        return msg(
            "{name} gets {value:+} until cleared: {reason}", name=self.name, value=self.value, reason=self.reason
        )


class Cleared(Event):
    KIND = "cleared"

    what: Sentence

    def sentence(self) -> Message:
        return msg("Cleared from {name}: {what}", name=self.name, what=self.what)


class Barred(Event):
    KIND = "barred"

    what: Sentence

    def sentence(self) -> Message:
        return msg("{name} can't try this again: {what}", name=self.name, what=self.what)
