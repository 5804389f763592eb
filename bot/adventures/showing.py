"""Which cards show adventures and ready-made characters, and where they appear on other features' cards."""

from collections.abc import Iterator

from bot.adventures import cards, cast_cards
from bot.adventures.controls import ShowAdventures
from bot.chat.card import Block, Button, Card
from bot.chat.live import live, panel
from bot.chat.words import say
from bot.prep.controls import OpenPrep
from bot.prep.kinds import LIST_BUTTONS
from bot.tasks.newcomers import FOR_NEWCOMERS
from core.adventures import cast, files, views
from core.basics.words import msg
from core.engine.campaign import Campaign
from core.engine.draft import Draft
from core.objects.players import active, party


@live("ready_made", Campaign)
def cast_for_the_table(draft: Draft, _: int) -> Card:
    return cast_cards.cast(views.offers(draft))


@panel(65)
def adventures_panel(draft: Draft, _: int) -> Card:
    draft.require_gm()
    return cards.for_the_gm(files.shipped(), len(cast.free(draft)), Button(msg("Back"), OpenPrep()))


def ways_to_start() -> list[Block]:
    return cards.to_start(files.shipped())


def cast_menu(draft: Draft) -> list[Block]:
    return cast_cards.menu(views.offers(draft))


@LIST_BUTTONS.add
def _on_the_list(draft: Draft) -> Iterator[Button]:
    yield Button(msg("Adventures"), ShowAdventures())


@FOR_NEWCOMERS.add
def _take_one_first(draft: Draft) -> Iterator[Card]:
    """A GM who is alone at the table may be trying the adventure out."""
    if cast.free(draft) and active(draft, draft.me) is None and not (draft.is_gm and party(draft)):
        left = [offer for offer in views.offers(draft) if not offer.taker]
        yield cast_cards.cast(left).headed(f"*{say('Nothing is rolled yet. You need a character first.')}*").privately()
