"""Which page of the editor to show, and the ways into it from /play and /prep."""

from collections.abc import Iterator, Sequence

from bot.chat.card import Button, Card, Place, Reply
from bot.editor import cards
from bot.editor.controls import OfferStarts
from bot.play.parts import PARTS, Part
from bot.prep.kinds import ADDERS, ITEM_BUTTONS, Adder, editor
from core.basics.words import msg
from core.challenges.pieces import ChallengePiece
from core.editor import views
from core.editor.finding import Spot
from core.editor.sources import sources
from core.engine.draft import Draft
from core.prep.finding import of_kind
from core.prep.records import Prep


def start_card(draft: Draft) -> Card:
    return cards.start_card(sources(draft), [prep for prep, _ in of_kind(draft, ChallengePiece)])


def page_card(draft: Draft, spot: Spot, rates: Sequence[str] = (), skipped: int = 0) -> Card:
    """In place of the card that was clicked."""
    page = views.page(draft, spot, skipped)
    found = page.found
    if found.effect and found.effect_place is not None:
        card = cards.effect_card(page, found.effect, found.effect_place)
    elif found.approach and found.place is not None:
        card = cards.approach_card(page, found.approach, found.place)
    else:
        card = cards.draft_card(page, list(ITEM_BUTTONS(draft, found.prep)), rates)
    return card.at(Place.REFRESH)


@editor.register
def _edit(piece: ChallengePiece, draft: Draft, prep: Prep) -> Reply:
    return page_card(draft, Spot(prep.id))


@ADDERS.add
def _in_prep(draft: Draft) -> Iterator[Adder]:
    detail = msg("A TASC mini-game: progress against trouble")
    yield Adder("challenge", msg("Challenge"), detail, lambda draft: start_card(draft).at(Place.REFRESH))


@PARTS.add
def _on_play_panel(draft: Draft) -> Iterator[Part]:
    if draft.is_gm and draft.campaign.system == "tasc":
        yield Part(buttons=[Button(msg("Write a challenge"), OfferStarts())])
