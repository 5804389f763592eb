"""What history keeps."""

from core.basics.text import Label, Sentence
from core.basics.words import Message, msg
from core.engine.events import Event


class BattleStarted(Event):
    KIND = "battle_started"

    def sentence(self) -> Message:
        return msg("A battle begins.")


class BattleJoined(Event):
    KIND = "battle_joined"

    hp: int

    def sentence(self) -> Message:
        return msg("{name} is in the battle with {hp} HP.", name=self.name, hp=self.hp)


class BattleLeft(Event):
    KIND = "battle_left"

    def sentence(self) -> Message:
        return msg("{name} leaves the battle.", name=self.name)


class HpSet(Event):
    KIND = "hp_set"

    hp: int

    def sentence(self) -> Message:
        return msg("{name} now has {hp} HP.", name=self.name, hp=self.hp)


class Hit(Event):
    KIND = "hit"
    ANONYMOUS = True

    by: Label
    hp: int

    def sentence(self) -> Message:
        return msg("{by} hits {name}, who has {hp} HP left.", by=self.by, name=self.name, hp=self.hp)


class Missed(Event):
    KIND = "missed"
    ANONYMOUS = True

    by: Label

    def sentence(self) -> Message:
        return msg("{by} misses {name}.", by=self.by, name=self.name)


class Soaked(Event):
    KIND = "soaked"
    ANONYMOUS = True

    working: Sentence
    total: int

    def sentence(self) -> Message:
        return msg(
            "{name} soaks the hit: {working} = {total} against 8.",
            name=self.name,
            working=self.working,
            total=self.total,
        )


class Unsoaked(Event):
    KIND = "unsoaked"
    ANONYMOUS = True

    working: Sentence
    total: int

    def sentence(self) -> Message:
        return msg(
            "{name} fails to soak: {working} = {total} against 8.",
            name=self.name,
            working=self.working,
            total=self.total,
        )


class HitShrugged(Event):
    KIND = "hit_shrugged"
    ANONYMOUS = True

    hp: int
    by: Label

    def sentence(self) -> Message:
        if self.by:
            return msg("{name} shrugs off the hit and has {hp} HP ({by}).", name=self.name, hp=self.hp, by=self.by)
        return msg("{name} shrugs off the hit and has {hp} HP.", name=self.name, hp=self.hp)


class AtMercy(Event):
    KIND = "at_mercy"
    ANONYMOUS = True

    victor: Label

    def sentence(self) -> Message:
        return msg("{name} is at the mercy of {victor}.", name=self.name, victor=self.victor)


class FateWritten(Event):
    KIND = "fate"
    ANONYMOUS = True

    fate: Sentence

    def sentence(self) -> Message:
        return msg("{name}'s fate: {fate}", name=self.name, fate=self.fate)


class TurnPassed(Event):
    KIND = "turn_passed"
    ANONYMOUS = True

    def sentence(self) -> Message:
        return msg("The turn passes.")


class BattleEnded(Event):
    KIND = "battle_ended"

    def sentence(self) -> Message:
        return msg("The battle is over.")
