"""What history keeps of a battle."""

from typing import Self

from pydantic import Field

from core.basics.text import Label, Sentence
from core.basics.words import Message, Words, msg
from core.battles.names import alias_of
from core.battles.records import Alias, Battle
from core.engine.draft import Draft
from core.engine.events import Event
from core.objects.events import Created
from core.objects.records import Object


class AboutAFighter(Event):
    """Once announced it is public, and a hidden fighter's has a mask in place of an object and a name."""

    mask: int = Field(0, ge=0)

    @property
    def alias(self) -> Alias:
        return Alias(name=self.name, mask=self.mask)


def announce(draft: Draft, battle: Battle, obj: Object, event: AboutAFighter) -> None:
    alias = alias_of(draft, battle, obj)
    draft.tell(event.but(object=None if obj.hidden else obj.id, name=alias.name, mask=alias.mask))


class BattleStarted(Event):
    KIND = "battle_started"

    def sentence(self) -> Message:
        return msg("A battle begins.")


class BattleJoined(AboutAFighter):
    KIND = "battle_joined"

    hp: int

    def sentence(self) -> Message:
        return msg("{name} is in the battle with {hp} HP.", name=self.alias.words, hp=self.hp)

    def including(self, earlier: Event) -> Self | None:
        return self if isinstance(earlier, Created) and earlier.object == self.object else None


class BattleLeft(AboutAFighter):
    KIND = "battle_left"

    def sentence(self) -> Message:
        return msg("{name} leaves the battle.", name=self.alias.words)


class HpSet(AboutAFighter):
    KIND = "hp_set"

    hp: int

    def sentence(self) -> Message:
        return msg("{name} now has {hp} HP.", name=self.alias.words, hp=self.hp)


class Hit(AboutAFighter):
    KIND = "hit"
    ANONYMOUS = True

    by: Alias
    hp: int

    def sentence(self) -> Message:
        return msg("{by} hits {name}: {hp} HP left.", by=self.by.words, name=self.alias.words, hp=self.hp)


class Missed(AboutAFighter):
    KIND = "missed"
    ANONYMOUS = True

    by: Alias

    def sentence(self) -> Message:
        return msg("{by} misses {name}.", by=self.by.words, name=self.alias.words)


class Soak(AboutAFighter):
    ANONYMOUS = True

    dice: tuple[int, int] | None = None
    endurance: int = 0
    total: int
    needed: int
    note: Sentence = ""  # in place of the dice, where an import gave only words

    @property
    def working(self) -> Words:
        if self.dice is None:
            return self.note
        first, second = self.dice
        if self.endurance:
            return msg("{first} + {second} {bonus:+} endurance", first=first, second=second, bonus=self.endurance)
        return f"{first} + {second}"


class Soaked(Soak):
    KIND = "soaked"

    def sentence(self) -> Message:
        return msg(
            "{name} soaks the hit: {working} = {total} against {needed}.",
            name=self.alias.words,
            working=self.working,
            total=self.total,
            needed=self.needed,
        )


class Unsoaked(Soak):
    KIND = "unsoaked"

    def sentence(self) -> Message:
        return msg(
            "{name} fails to soak: {working} = {total} against {needed}.",
            name=self.alias.words,
            working=self.working,
            total=self.total,
            needed=self.needed,
        )


class HitShrugged(AboutAFighter):
    KIND = "hit_shrugged"
    ANONYMOUS = True

    hp: int
    by_gm: bool = False

    def sentence(self) -> Message:
        name, hp = self.alias.words, self.hp
        if self.by_gm:
            return msg("{name} shrugs off the hit and has {hp} HP (the GM acted for the player).", name=name, hp=hp)
        return msg("{name} shrugs off the hit and has {hp} HP.", name=name, hp=hp)


class AtMercy(AboutAFighter):
    KIND = "at_mercy"
    ANONYMOUS = True

    victor: Alias

    def sentence(self) -> Message:
        return msg("{name} is at the mercy of {victor}.", name=self.alias.words, victor=self.victor.words)


class FateWritten(AboutAFighter):
    KIND = "fate"
    ANONYMOUS = True

    fate: Sentence = ""  # empty if it was left untold

    def sentence(self) -> Message:
        if self.fate:
            return msg("{name}'s fate: {fate}", name=self.alias.words, fate=self.fate)
        return msg("{name}'s fate is left untold.", name=self.alias.words)


class TurnPassed(Event):
    KIND = "turn_passed"
    ANONYMOUS = True

    def sentence(self) -> Message:
        return msg("The turn passes.")


class BattleEnded(Event):
    KIND = "battle_ended"

    def sentence(self) -> Message:
        return msg("The battle is over.")


class AidChosen(AboutAFighter):
    KIND = "aid_chosen"
    ANONYMOUS = True

    aid: Label = ""  # empty if it was put away

    def sentence(self) -> Message:
        if self.aid:
            return msg("{name} attacks with {aid}.", name=self.alias.words, aid=self.aid)
        return msg("{name} attacks with no competence or gear.", name=self.alias.words)


class TurnAdjusted(AboutAFighter):
    KIND = "turn_adjusted"

    level: int | None = None

    def sentence(self) -> Message:
        if self.level is None:
            return msg("{name}'s attack is on the usual terms again.", name=self.alias.words)
        return msg("The GM set the terms of {name}'s attack to {level}.", name=self.alias.words, level=self.level)


class CopyKept(Event):
    KIND = "copy_kept"

    def sentence(self) -> Message:
        return msg("{name} will stay after the battle.", name=self.name)


class CopyDismissed(Event):
    KIND = "copy_dismissed"

    def sentence(self) -> Message:
        return msg("{name} leaves play with the battle.", name=self.name)
