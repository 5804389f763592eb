"""The house rules, /campaign show, and what other features add to that."""

from collections.abc import Callable

from bot.campaign import cards, rule_cards
from bot.campaign.controls import ShowOverview
from bot.chat.card import Card
from bot.chat.live import panel
from bot.chat.pages import page_of
from core.basics.hooks import Gather
from core.campaign import views
from core.engine.draft import Draft

LINES_A_PAGE = 10

HEADLINES = Gather[[Draft], str]()
LISTED = Gather[[Draft], Callable[[], str]]()  # a line is worded only if it is on the page


def overview(draft: Draft, page: int = 0) -> Card:
    listed = page_of(list(LISTED(draft)), page, LINES_A_PAGE, ShowOverview, lambda line: [line()])
    return cards.overview(views.heading(draft), list(HEADLINES(draft)), listed)


@panel(80)
def house_rules(draft: Draft, _: int) -> Card:
    return rule_cards.house_rules(views.house_rules(draft))
