"""Long lists, a page at a time."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from bot.chat.card import Block, Button
from bot.chat.controls import Control
from bot.chat.words import say, size
from core.basics.words import msg

T = TypeVar("T")


def page_of(
    items: Sequence[T], page: int, most: int, turn: Callable[[int], Control], show: Callable[[T], Iterable[Block]]
) -> list[Block]:
    """Only this page's items are worded. `turn` gives the control for a page's number."""
    last = max(0, (len(items) - 1) // most)
    page = max(0, min(page, last))
    blocks = [block for item in items[page * most : (page + 1) * most] for block in show(item)]
    if last:
        steps = [(msg("Previous"), page - 1), (msg("Next"), page + 1)]
        blocks.append("-# " + say("Page {page} of {pages}", page=page + 1, pages=last + 1))
        blocks.append([Button(label, turn(to)) for label, to in steps if 0 <= to <= last])
    return blocks


def page_of_lines(lines: Sequence[str], page: int, turn: Callable[[int], Control]) -> list[Block]:
    """As many as fit whole, so that nothing on a sheet is ever cut short."""
    longest = max(map(size, lines), default=1)
    return page_of(lines, page, max(1, min(30, 3000 // (longest + 1))), turn, lambda line: [line])
