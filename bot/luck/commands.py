"""/stats and /fair."""

from typing import Annotated

from bot.chat.call import Call
from bot.chat.card import Reply
from bot.chat.commands import Opt, command, group
from bot.luck import auditing, cards, seal_cards
from bot.objects.suggestions import ANY_OBJECT
from core.engine.draft import Draft
from core.luck.views import luck_view, seal_view
from core.objects.finding import by_name

fair = group("fair", "Check that the dice are fair")


@command()
def stats(
    draft: Draft,
    object: Annotated[str | None, Opt("Which object; the whole table if left out", suggest=ANY_OBJECT)] = None,
) -> Reply:
    """Compare the dice with what the odds expected"""
    return cards.stats(luck_view(draft, by_name(draft, object) if object else None))


@command(fair)
def show(draft: Draft) -> Reply:
    """Show the seal on this campaign's dice"""
    return seal_cards.sealed(seal_view(draft))


@command(fair)
async def reveal(call: Call) -> Reply:
    """GM: publish the seed with a file of every die, and seal a new one"""
    await call.play(lambda draft: draft.require_gm())
    if await auditing.exposes_secrets(call):
        return seal_cards.reveal_warning(await call.play(seal_view))
    return await auditing.reveal(call)
