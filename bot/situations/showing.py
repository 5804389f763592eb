"""Which card of the book to show, and where situations appear on other features' cards."""

from collections.abc import Iterator
from dataclasses import replace

from bot.chat.card import Button, Card, Place, Reply
from bot.chat.showing import news
from bot.chat.words import markdown
from bot.effects.controls import OpenSituations
from bot.effects.lines import in_force
from bot.play.parts import PARTS, Part
from bot.prep.kinds import ADDERS, ITEM_BUTTONS, Adder, Summary, editor, play_now, summary
from bot.situations import cards, forms
from bot.situations.controls import NewSituation
from bot.situations.lines import entry_lines, gist
from core.basics.text import clip
from core.basics.words import msg
from core.effects.finding import backdrop, has_situations
from core.engine.draft import Draft
from core.games.situations import Situation
from core.prep.records import Prep
from core.situations import views, writing
from core.situations.book import entry_at, mark_of
from core.situations.moves import drop
from core.situations.pieces import SituationPiece
from core.situations.places import SCENE, place_at, places


def book(draft: Draft, aim: str, page: int = 0) -> Card:
    return cards.book_card(views.book_view(draft, aim), page)


def page(draft: Draft, entry: str, aim: str) -> Card:
    return cards.page_card(views.page_view(draft, entry_at(draft, entry), aim))


def editing(draft: Draft, id: int, aim: str) -> Card:
    prep, piece = writing.held(draft, id)
    return cards.editing_card(piece.situation, aim, prep.id, prep.version)


def dropped(draft: Draft, situation: Situation) -> list[Card]:
    """Whoever is told of it is shown the whole entry."""
    told, *others = news(draft)
    return [replace(told, blocks=[*told.blocks, *entry_lines(situation)]), *others]


@PARTS.add
def _on_play_panel(draft: Draft) -> Iterator[Part]:
    if has_situations(draft) and (draft.is_gm or views.in_force(draft)):
        yield Part(in_force(backdrop(draft)), [Button(msg("Situations"), OpenSituations())])


@summary.register
def _summary(piece: SituationPiece) -> Summary:
    return Summary("🌫️", msg("Situation"), markdown(clip(str(gist(piece)), 80)), entry_lines(piece.situation))


@play_now.register
def _play_now(piece: SituationPiece, draft: Draft) -> Reply:
    """With only the scene to drop it on, there is nothing to ask."""
    scene = place_at(draft, SCENE)
    if piece.situation not in scene.situations and all(each.where.on in ("scene", "prep") for each in places(draft)):
        drop(draft, piece.situation, SCENE)
        return dropped(draft, piece.situation)
    return page(draft, mark_of(piece.situation), SCENE).at(Place.REFRESH)  # or the panel would go on offering it


@editor.register
def _editor(piece: SituationPiece, draft: Draft, prep: Prep) -> Reply:
    return editing(draft, prep.id, SCENE)


@ADDERS.add
def _adder(draft: Draft) -> Iterator[Adder]:
    if has_situations(draft):
        detail = msg("Darkness, a crowd: changes to the terms, and effects")
        yield Adder("situation", msg("Situation"), detail, lambda _: forms.heading_form(NewSituation()))


@ITEM_BUTTONS.add
def _on_a_prepared_task(draft: Draft, prep: Prep) -> Iterator[Button]:
    for place in places(draft):
        if place.key == f"prep{prep.id}":
            yield Button(msg("Situations"), OpenSituations(place.key))
