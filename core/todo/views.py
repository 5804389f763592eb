"""What the caller is shown of all that waits."""

from itertools import islice
from typing import NamedTuple

from core.basics.words import Mention
from core.engine.draft import Draft
from core.todo.waits import Wait, waits

PAGE = 5


class TodoPage(NamedTuple):
    """There is no count of pages, which would take reading everything that waits."""

    waits: tuple[Wait, ...]
    number: int  # from 0
    has_next: bool


def todo_page(draft: Draft, wanted: int) -> TodoPage:
    """The last page, if the one wanted has emptied."""
    wanted = max(0, wanted)
    found = tuple(islice(waits(draft), (wanted + 1) * PAGE + 1))
    number = min(wanted, max(0, len(found) - 1) // PAGE)
    start, end = number * PAGE, (number + 1) * PAGE
    return TodoPage(found[start:end], number, has_next=len(found) > end)


def nudged(draft: Draft, person: int) -> Mention:
    """Whom to ping. Only the GM may."""
    draft.require_gm()
    return Mention(draft.account(person))
