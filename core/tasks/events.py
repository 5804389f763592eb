"""What history keeps of tasks."""

from typing import Self

from core.basics.text import Sentence
from core.basics.words import Message, Words, msg
from core.engine.events import Event
from core.rolls.records import AnyContext
from core.tasks.records import Task, attempted


class TaskEvent(Event):
    what: Sentence = ""
    context: AnyContext | None = None

    @classmethod
    def of(cls, task: Task) -> Self:
        return cls(what=task.stakes.what, context=task.context)

    @property
    def task(self) -> Words:
        return attempted(self.what, self.context)


class TaskSet(TaskEvent):
    KIND = "task_set"

    def sentence(self) -> Message:
        return msg("Task for {name}: {task}", name=self.name, task=self.task)


class TaskForAll(TaskEvent):
    KIND = "task_for_all"

    def sentence(self) -> Message:
        return msg("Task for everyone: {task}", task=self.task)


class Proposed(TaskEvent):
    KIND = "proposed"

    def sentence(self) -> Message:
        return msg("{name} proposes: {task}", name=self.name, task=self.task)


class TermsSet(TaskEvent):
    KIND = "terms_set"

    def sentence(self) -> Message:
        return msg("The GM set the terms of: {task}", task=self.task)


class StakesSet(TaskEvent):
    KIND = "stakes_set"

    def sentence(self) -> Message:
        return msg("The GM changed the stakes of: {task}", task=self.task)


class ShareTermsSet(TaskEvent):
    KIND = "share_terms_set"

    def sentence(self) -> Message:
        return msg("The GM gave {name} terms of its own for: {task}", name=self.name, task=self.task)


class AidOffered(TaskEvent):
    KIND = "aid_offered"

    aid: Sentence = ""  # empty if it was put away

    def sentence(self) -> Message:
        if self.aid:
            return msg("{name} uses {aid} for: {task}", name=self.name, aid=self.aid, task=self.task)
        return msg("{name} uses no competence or gear for: {task}", name=self.name, task=self.task)


class AidRefused(TaskEvent):
    KIND = "aid_refused"

    aid: Sentence

    def sentence(self) -> Message:
        return msg("The GM ruled that {aid} is no help with: {task}", aid=self.aid, task=self.task)


class TaskClosed(TaskEvent):
    KIND = "task_closed"

    def sentence(self) -> Message:
        return msg("Task closed: {task}", task=self.task)


class TaskDropped(TaskEvent):
    """It closed because an object in it left play."""

    KIND = "task_dropped"

    def sentence(self) -> Message:
        return msg("{name}'s task is closed: {task}", name=self.name, task=self.task)


class Declined(TaskEvent):
    KIND = "declined"

    def sentence(self) -> Message:
        return msg("The GM declined {name}'s attempt: {task}", name=self.name, task=self.task)
