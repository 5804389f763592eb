"""/history and /undo."""

from typing import Annotated

from bot.chat.card import Reply
from bot.chat.commands import Opt, command
from bot.history import cards
from bot.history.showing import undo_news
from bot.objects.suggestions import ANY_OBJECT
from core.engine.draft import Draft
from core.history import moves
from core.history.views import history_view
from core.objects.finding import by_name


@command()
def history(
    draft: Draft,
    object: Annotated[str | None, Opt("Which object; the whole table if left out", suggest=ANY_OBJECT)] = None,
) -> Reply:
    """See what has happened, newest first"""
    return cards.history(history_view(draft, by_name(draft, object) if object else None)).in_language(draft.language)


@command()
def undo(
    draft: Draft, entry: Annotated[int | None, Opt("Its number in /history; the latest if left out", 1, 2**30)] = None
) -> Reply:
    """GM: take back a move"""
    return undo_news(draft, moves.undo(draft, entry))
