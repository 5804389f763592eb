"""A campaign's past kept in memory, answering each question as storage does."""

from core.basics.dice import Seeds
from core.basics.secrecy import GM, TABLE, sees
from core.basics.text import fold
from core.engine.archive import ById, Seals, Shelved
from core.engine.events import Line
from core.history.ledger import Entry, History, Ledger
from core.objects.finding import Departed
from core.objects.records import Object
from core.rolls.records import Roll
from core.rolls.unfinished import Pending, RollsOf, SecretThrows, Unfinished, Unseen
from core.tasks.records import Task
from core.tasks.waiting import Shares


class Past:
    def __init__(self):
        self.records, self.entries, self.lines, self.seeds = {}, {}, [], [Seeds.fresh()]

    def keep(self, draft):
        self.records |= {key: after for key, (_, after) in draft.changes.items()}
        if draft.undoes:
            self.entries[draft.undoes] = self.entries[draft.undoes]._replace(undone=True)
            self.lines = [line.but(undone=True) if line.entry == draft.undoes else line for line in self.lines]
        befores = None if draft.final else [(kind, id, before) for (kind, id), (before, _) in draft.changes.items()]
        actor = draft.me if draft.events else None
        self.entries[draft.entry] = Entry(draft.entry, False, draft.undoes, befores, draft.events, actor)
        for place, event in enumerate(draft.events):
            self.lines.append(Line(entry=draft.entry, line=place, at=0, actor=draft.me, event=event))
        if draft.reseals:
            self.seeds.insert(0, Seeds.fresh())

    def answer(self, question):
        match question:
            case ById(kind, ids):
                return [self.records[kind, id] for id in ids if (kind, id) in self.records]
            case Shelved(kind, shelf, path, value, most):
                shelved = [each for each in self.latest(kind) if each.shelf == shelf]
                return [each for each in shelved if not path or _at(each, path) == value][:most]
            case Departed(viewer, key):
                gone = [each for each in self.latest(Object) if each.state not in ("alive", "undone")]
                seen = [each for each in gone if sees(viewer, each.audience) and key in (None, fold(each.name))]
                return seen[: 50 if key is None else 1]
            case Shares(batch):
                return [task for task in self.latest(Task) if task.batch == batch]
            case Seals():
                return [seeds.seal for seeds in self.seeds[:2]]
            case History():
                return self._history(question)
            case Ledger(number, gm):
                return self._last_standing(gm) if number is None else self.entries.get(number)
        return self._about_rolls(question, self.latest(Roll))

    def latest(self, kind):
        found = (each for each in self.records.values() if isinstance(each, kind))
        return sorted(found, key=lambda each: (-each.version, -each.id))

    def _about_rolls(self, question, rolls):
        match question:
            case RollsOf(object, since):
                later = (roll for roll in rolls if roll.shelf and roll.version >= since)
                return [roll for roll in later if object in (roll.object, roll.rival)]
            case Pending():
                return [
                    roll
                    for roll in rolls
                    if roll.shelf
                    and (roll.withheld or roll.waiting == "stalled" or roll.shelf in ("stalled", "ordered"))
                ]
            case SecretThrows(person, task):
                theirs = [roll for roll in rolls if roll.person == person or (task and roll.task == task)]
                hidden = [roll for roll in theirs if roll.secret and roll.dice]
                discarded = sum(roll.discarded for roll in theirs)
                return Unseen(len(hidden) + discarded, sum(roll.void for roll in hidden) + discarded)
            case Unfinished(piles, _, _, count):
                piled = ([roll.id for roll in rolls if question.pile_of(roll) == pile][:count] for pile in piles)
                wanted = {id for ids in piled for id in ids}
                return [roll for roll in rolls if roll.id in wanted]
        raise NotImplementedError(question)

    def _history(self, page):
        lines = [line for line in self.lines if sees(page.viewer, line.event.audience)]
        lines = [line for line in lines if page.object in (None, line.event.object)]
        if page.back:
            return [line for line in lines[::-1] if not page.start or (line.entry, line.line) < page.start][
                : page.count
            ]
        return [line for line in lines if not page.start or (line.entry, line.line) > page.start][: page.count]

    def _last_standing(self, gm):
        for entry in reversed(self.entries.values()):
            known = any(event.audience in (TABLE, GM) or entry.actor == gm for event in entry.events)
            if known and not entry.undone and entry.undoes is None:
                return entry
        return None


def _at(record, path):
    value = record.model_dump()
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value
