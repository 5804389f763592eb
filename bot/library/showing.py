"""Where the library appears on other features' cards, and the card of points that wait."""

from collections.abc import Iterator

from bot.chat.card import Button, Card
from bot.chat.live import live, panel
from bot.chat.showing import card_of
from bot.chat.words import say
from bot.help.topics import guide
from bot.library import cards, controls
from bot.objects.showing import introduction
from bot.play.cards import LIBRARY
from bot.play.parts import PARTS, Part
from bot.play.showing import home
from bot.prep.kinds import ITEM_BUTTONS, LIST_BUTTONS
from bot.todo.cards import Item
from bot.todo.showing import item_of
from core.basics.words import msg
from core.engine.draft import Draft
from core.games.house_rules import HouseRules
from core.library import finding, views
from core.library.records import BroughtPoints
from core.objects.players import active
from core.objects.records import Object
from core.prep.records import Prep
from core.prep.sheets import Character
from core.todo.waits import Wait


def library(draft: Draft, sort: str = "", page: int = 0) -> Card:
    return cards.library(views.library_view(draft, sort, page))


def item(draft: Draft, id: int, sort: str = "", page: int = 0) -> Card:
    return cards.item(views.item_view(draft, id), sort, page)


@panel(110)
def characters(draft: Draft, page: int) -> Card:
    """It becomes /play once they have one."""
    if active(draft, draft.me):
        return home(draft, 0)
    return cards.characters(finding.entries(draft, Character.KIND), page)


@live("brought_points", BroughtPoints)
def brought(draft: Draft, id: int) -> Card:
    return cards.brought(views.brought_view(draft, draft.get(BroughtPoints, id)))


def arrival(draft: Draft, obj: Object) -> list[Card]:
    waiting = [brought(draft, obj.id)] if obj.id in draft.all(BroughtPoints) else []
    return [introduction(draft, obj), *waiting]


@card_of.register
def _card(record: BroughtPoints, draft: Draft) -> Card:
    return brought(draft, record.id)


@item_of.register
def _item(record: BroughtPoints, draft: Draft, wait: Wait) -> Item:
    return cards.brought_item(views.brought_view(draft, record))


@PARTS.add
def _for_a_newcomer(draft: Draft) -> Iterator[Part]:
    if not (draft.is_gm or active(draft, draft.me)) and finding.entries(draft, Character.KIND):
        yield Part(buttons=[Button(msg("From my library"), controls.ChooseCharacter())])


@ITEM_BUTTONS.add
def _on_a_prep_item(draft: Draft, prep: Prep) -> Iterator[Button]:
    yield Button(msg("Keep in library"), controls.KeepPrep(prep.id))


@LIST_BUTTONS.add
def _on_the_prep_list(draft: Draft) -> Iterator[Button]:
    yield LIBRARY
    if draft.all(Prep):
        yield Button(msg("Keep as adventure"), controls.KeepAllPrep())


@guide("library", msg("Your library"), place=35)
def _guide(rules: HouseRules) -> list[str]:
    return [
        say("`/library` is yours alone, and follows you to every campaign and server."),
        say("**Keep in library**, on a sheet or an item in `/prep`, puts a copy there. Using it makes another copy."),
        say("A character brings its sheet to a new campaign. Its karma and Fortune Tokens need the GM's leave."),
    ]
