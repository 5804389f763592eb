"""Situations that were dropped and lifted."""

from typing import Literal

from core.basics.frozen import Frozen
from core.basics.text import Name, Sentence
from core.basics.words import Message, Words, msg
from core.engine.events import Event
from core.games.situations.words import worded
from core.rolls.records import AnyContext
from core.tasks.records import attempted


class Where(Frozen):
    """A place, as it is told."""

    on: Literal["scene", "battle", "challenge", "task", "prep"]
    what: Sentence = ""  # a challenge's name, or what a task attempts
    context: AnyContext | None = None  # a task's

    @property
    def title(self) -> Words:
        return attempted(self.what, self.context)

    @property
    def label(self) -> Message:
        match self.on:
            case "scene":
                return msg("The whole scene")
            case "battle":
                return msg("The battle")
            case "challenge":
                return msg("Challenge: {name}", name=self.what)
            case "task":
                return msg("Task: {what}", what=self.title)
            case "prep":
                return msg("Prepared task: {what}", what=self.title)


class SituationDropped(Event):
    KIND = "situation_dropped"

    situation: Name
    where: Where

    def sentence(self) -> Message:
        name = worded(self.situation)
        match self.where.on:
            case "scene":
                return msg("The scene has a new situation: {name}", name=name)
            case "battle":
                return msg("The battle has a new situation: {name}", name=name)
            case _:
                return msg("“{what}” has a new situation: {name}", what=self.where.title, name=name)


class SituationLifted(Event):
    KIND = "situation_lifted"

    situation: Name
    where: Where

    def sentence(self) -> Message:
        name = worded(self.situation)
        match self.where.on:
            case "scene":
                return msg("The situation {name} is lifted from the scene.", name=name)
            case "battle":
                return msg("The situation {name} is lifted from the battle.", name=name)
            case _:
                return msg("The situation {name} is lifted from “{what}”.", what=self.where.title, name=name)
