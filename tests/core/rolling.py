"""Short ways to roll on a tabletop."""

from core.games.shape import Answer
from core.objects.records import Object
from core.rolls import moves as rolls
from core.rolls.records import Stakes
from core.rolls.waiting import choice_of
from core.tasks import moves as tasks
from tests.core.tabletop import GM, MIRA

ADA, BRAM = 1, 2


def on(top, account, move, id, *arguments):
    """A move on an object. Returns its entry's number."""
    top.play(account, move, top.records[Object, id], *arguments)
    return top.table.entry


def roll_own(top, terms, what=None, id=ADA, by=MIRA, private=False):
    return top.play(by, tasks.roll_own, terms, what, top.records.get((Object, id)), private)


def set_task(top, terms, id=ADA, **options):
    chosen = [top.records[Object, id]] if (Object, id) in top.records else []
    return top.play(GM, tasks.assign_to, terms, Stakes(what="Climb"), chosen, **options)[0]


def take_default(top, roll, by=GM):
    return top.play(by, rolls.choose, roll.id, roll.version, Answer(top.play(by, choice_of, roll).default))
