"""/prep."""

from typing import Annotated

from bot.chat.card import Reply
from bot.chat.commands import Opt, Suggestions, command
from bot.chat.suggestions import among
from bot.prep.showing import item_card, prep_card
from core.basics import limits
from core.engine.draft import Draft
from core.prep import views


def _items(draft: Draft) -> Suggestions:
    return [(item.piece.shown_name, str(item.id)) for item in views.items(draft)]


@command()
def prep(
    draft: Draft,
    item: Annotated[str | None, Opt("Go straight to this one", high=limits.SENTENCE, suggest=among(_items))] = None,
) -> Reply:
    """GM: what you have kept for later, to play, edit or add to"""
    return prep_card(draft, 0) if item is None else item_card(draft, views.named(draft, item).id)
