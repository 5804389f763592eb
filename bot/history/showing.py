"""Which cards an undo shows."""

from dataclasses import replace

from bot.chat.card import Card, Section
from bot.chat.live import DRAWINGS
from bot.chat.showing import NEWS, aftermath, telling_of
from bot.history import undo_cards
from bot.rolls.showing import roll_card
from bot.tasks.showing import task_card
from core.engine.draft import Draft
from core.history.ledger import Entry
from core.history.views import last_move, undo_view, undone_in_public
from core.rolls.records import Roll
from core.tasks.records import Task

MOST_REOPENED = 3  # tasks that get a fresh card


def undo_news(draft: Draft, entry: Entry) -> list[Card]:
    """What was taken back, and fresh cards for whatever is waiting again. Nobody is pinged twice."""
    fresh = _waiting_again(draft)
    pinged = {person for card in fresh if not card.private for person in card.ping}
    view = undo_view(draft, entry)
    view = view._replace(
        openly=[person for person in view.openly if person not in pinged],
        secretly=[person for person in view.secretly if person not in pinged],
    )
    return [*undo_cards.undone(view), *fresh]


def _old_news(draft: Draft, entry: int) -> Card:
    taken_back = undone_in_public(draft, entry)
    return replace(undo_cards.void_news(taken_back) if taken_back else Card([]), shows=telling_of(entry))


DRAWINGS[NEWS] = _old_news


def undo_line(draft: Draft) -> Section | None:
    """For the GM's panel."""
    move = last_move(draft)
    return undo_cards.undo_line(move) if move else None


def _waiting_again(draft: Draft) -> list[Card]:
    reopened = {task.number: task for task in draft.changed(Task) if task.shelf}
    tasks = [task_card(draft, task) for task in list(reopened.values())[:MOST_REOPENED]]
    rolls = [roll_card(draft, roll) for roll in draft.changed(Roll) if roll.waiting]
    return [*tasks, *rolls, *aftermath(draft)]
