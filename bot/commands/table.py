"""/todo, /history and /undo."""

from typing import Annotated

from bot.cards import history as cards
from bot.cards.card import Reply
from bot.cards.todo import todo as todo_card
from bot.cards.undo import in_words, undo_news
from bot.commands import suggest
from bot.commands.declare import Opt, command
from core.draft import Draft
from core.moves import undo as moves
from core.refusal import Refusal
from core.views.objects import look_up


@command()
def todo(draft: Draft) -> Reply:
    """See everything that is waiting on you"""
    return todo_card(draft)


@command()
def history(
    draft: Draft,
    object: Annotated[str | None, Opt("Which object; the whole table if left out", suggest=suggest.ANY_OBJECT)] = None,
) -> Reply:
    """See what has happened, newest first"""
    return cards.history(draft, look_up(draft, object) if object else None)


@command()
def undo(
    draft: Draft, entry: Annotated[int | None, Opt("Its number in /history; the latest if left out", 1, 2**30)] = None
) -> Reply:
    """GM: take back a move"""
    try:
        return undo_news(draft, moves.undo(draft, entry))
    except moves.InTheWay as blocked:
        raise Refusal(f"{blocked} {in_words(draft, blocked.other)}") from None
