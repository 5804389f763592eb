"""What history keeps."""

from core.basics.text import Sentence
from core.basics.words import Message, msg
from core.engine.events import Event


class TaskSet(Event):
    KIND = "task_set"

    what: Sentence

    def sentence(self) -> Message:
        return msg("Task for {name}: {what}", name=self.name, what=self.what)


class TaskForAll(Event):
    KIND = "task_for_all"

    what: Sentence

    def sentence(self) -> Message:
        return msg("Task for everyone: {what}", what=self.what)


class Proposed(Event):
    KIND = "proposed"

    what: Sentence

    def sentence(self) -> Message:
        return msg("{name} proposes: {what}", name=self.name, what=self.what)


class TermsSet(Event):
    KIND = "terms_set"

    what: Sentence

    def sentence(self) -> Message:
        return msg("The GM set the terms of: {what}", what=self.what)


class TaskClosed(Event):
    KIND = "task_closed"

    what: Sentence

    def sentence(self) -> Message:
        return msg("Task closed: {what}", what=self.what)


class TaskDropped(Event):
    KIND = "task_dropped"

    what: Sentence

    def sentence(self) -> Message:
        return msg("{name}'s task is closed: {what}", name=self.name, what=self.what)


class Declined(Event):
    KIND = "declined"

    what: Sentence

    def sentence(self) -> Message:
        return msg("The GM declined {name}'s attempt: {what}", name=self.name, what=self.what)
