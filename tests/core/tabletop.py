"""A campaign played through the moves alone, with no Discord and no database."""

import random

import core.features  # noqa: F401
from core.basics.dice import Dice
from core.basics.questions import Undecided
from core.campaign import moves as campaign
from core.engine.archive import Unread
from core.engine.draft import Draft
from core.engine.table import Table
from core.objects import moves as objects
from core.objects import sheets
from tests.core.past import Past

GM, MIRA, JONAS = 101, 102, 103


class SeededDice(Dice):
    def __init__(self, seed):
        super().__init__()
        self._random = random.Random(seed)

    def _face(self, sides):
        return self._random.randint(1, sides)


class Tabletop:
    """Mira plays Ada and Jonas plays Bram, both with these stats. With `stats=None` there are no objects."""

    def __init__(self, dice, stats, system="tasc"):
        self.dice, self.table, self.past = dice, Table(1), Past()
        self.records = self.past.records  # in play or not, by kind and id
        self.events, self.asked = [], []  # what the last move told, and the questions that it put to its caller
        self.play(GM, campaign.start, "Saltmarsh", system, 1)
        if stats is not None:
            for account, name in ((MIRA, "Ada"), (JONAS, "Bram")):
                self.play(account, _create, name, stats)

    def play(self, account, move, *arguments, **options):
        """As the keeper does it: a move that asks about the past is run again with the answer. A view works too."""
        answers, replies, self.asked = {}, {}, []
        while True:
            self.dice.drawn, self.dice.secret = [], False
            draft = Draft(self.table, account, self.dice, answers, replies)
            try:
                outcome = move(draft, *arguments, **options)
            except Unread as unread:
                answers[unread.question] = self._answer(unread.question)
            except Undecided as asked:
                self.asked.append(asked)
                replies[str(asked.question)] = list(asked.options)[-1]  # go on as typed
            else:
                if draft.changes or draft.events:
                    self.table, self.events = draft.finished(), draft.events
                    self.past.keep(draft)
                return outcome

    def _answer(self, question):
        return self.past.answer(question)


def _create(draft, name, stats):
    obj = objects.create(draft, name)
    for stat, value in stats.items():
        sheets.set_stat(draft, draft.get(type(obj), obj.id), stat, value)
