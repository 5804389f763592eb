"""What an undo took back."""

from bot.cards.card import Card
from bot.cards.news import aftermath, lines_of
from bot.cards.rolls import roll_card
from bot.cards.tasks import task_card
from core.archive import Entry
from core.draft import Draft
from core.records import Roll, Task
from core.secrecy import TABLE


def undo_news(draft: Draft, entry: Entry) -> list[Card]:
    """What was taken back, and fresh cards for whatever is waiting again."""
    cards = []
    for private in (False, True):
        if facts := [fact for fact in entry.facts if (fact.audience != TABLE) == private]:
            cards.append(
                Card(["**Undone by the GM**", *(f"~~{line}~~" for line in lines_of(draft, facts))], private=private)
            )
    reopened = {task.number: task for task in draft.changed(Task) if task.shelf}
    cards += [task_card(draft, task) for task in list(reopened.values())[:3]]
    cards += [roll_card(draft, roll) for roll in draft.changed(Roll) if roll.waiting]
    return cards + aftermath(draft)
