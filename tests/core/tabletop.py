"""A campaign played through the moves alone, with no Discord and no database."""

import random

import core.features  # noqa: F401
from core.basics.dice import Dice
from core.basics.questions import Undecided
from core.campaign import moves as campaign
from core.engine.archive import ById, Shelved, Unread
from core.engine.draft import Draft
from core.engine.table import Table
from core.objects import moves as objects
from core.objects import sheets

GM, MIRA, JONAS = 101, 102, 103


class SeededDice(Dice):
    def __init__(self, seed):
        super().__init__()
        self._random = random.Random(seed)

    def _face(self, sides):
        return self._random.randint(1, sides)


class Tabletop:
    """Mira plays Ada and Jonas plays Bram, both with these stats."""

    def __init__(self, dice, stats):
        self.dice, self.table, self.records = dice, Table(1), {}
        self.play(GM, campaign.start, "Saltmarsh", "tasc", 1)
        for account, name in ((MIRA, "Ada"), (JONAS, "Bram")):
            self.play(account, _create, name, stats)

    def play(self, account, move, *arguments):
        """As the keeper does it: a move that asks about the past is run again with the answer."""
        answers, replies = {}, {}
        while True:
            self.dice.drawn = []
            draft = Draft(self.table, account, self.dice, answers, replies)
            try:
                outcome = move(draft, *arguments)
            except Unread as unread:
                answers[unread.question] = self._answer(unread.question)
            except Undecided as asked:
                replies[str(asked.question)] = list(asked.options)[-1]  # go on as typed
            else:
                self.table = draft.finished()
                self.records |= {key: after for key, (_, after) in draft.changes.items()}
                return outcome

    def _answer(self, question):
        match question:
            case ById(kind, ids):
                return [self.records[kind, id] for id in ids if (kind, id) in self.records]
            case Shelved(kind, shelf):
                return [each for each in self.records.values() if isinstance(each, kind) and each.shelf == shelf]
        raise NotImplementedError(question)


def _create(draft, name, stats):
    obj = objects.create(draft, name)
    for stat, value in stats.items():
        sheets.set_stat(draft, draft.get(type(obj), obj.id), stat, value)
