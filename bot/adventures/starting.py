"""Beginning an adventure, in a new campaign or a running one."""

from bot.adventures import cards
from bot.adventures.showing import cast_for_the_table
from bot.chat.call import Call
from bot.chat.card import Card
from bot.chat.showing import news
from bot.prep.showing import item_card
from core.adventures import moves
from core.adventures.format import Adventure
from core.adventures.records import ReadyMade
from core.basics.hooks import Gather
from core.campaign import views
from core.campaign.events import RuleChanged
from core.engine.draft import Draft

GMS_PANEL = Gather[[Draft], Card]()  # from which they run the evening


async def start(call: Call, adventure: Adventure, name: str | None = None, system: str | None = None) -> list[Card]:
    """The GM's own card comes last, so that it is the one on their screen."""

    def move(draft: Draft) -> list[Card]:
        moves.start(draft, adventure, call.visit.channel, name, system)
        rules = [draft.told(event) for event in draft.events if isinstance(event, RuleChanged)]
        return [cards.welcome(views.welcome(draft), adventure.blurb, rules), *_offered(draft), *GMS_PANEL(draft)]

    async with call.keeper.claiming(call.visit):
        return await call.keeper.found(call.visit, move)


def added(draft: Draft, adventure: Adventure) -> list[Card]:
    kept = moves.add(draft, adventure)
    return [*news(draft), *_offered(draft), *(item_card(draft, prep.id) for prep in kept[:1])]


def _offered(draft: Draft) -> list[Card]:
    return [cast_for_the_table(draft, 0)] if draft.changed(ReadyMade) else []
