"""Where saved and recent rolls appear."""

from bot.chat.card import Block, Button, Card
from bot.chat.live import panel
from bot.repeats import cards
from bot.rolls.showing import BUTTONS
from core.engine.draft import Draft
from core.objects.records import Object
from core.repeats.finding import played_by_caller
from core.repeats.views import saved_view, usual_view
from core.rolls.views import RollView


def usual_rolls(draft: Draft, obj: Object) -> list[Block]:
    """Rows for a private panel, for a caller who plays this object."""
    return cards.usual_rolls(usual_view(draft, obj))


@panel(21)
def saved_panel(draft: Draft, id: int) -> Card:
    return cards.saved_rolls(saved_view(draft, played_by_caller(draft, id)))


@BUTTONS.add
def _on_a_rolls_card(view: RollView) -> list[Button]:
    """Only a roll on one's own terms: a task is not there to be tried until it works."""
    if view.unstored or not view.stands_alone or view.outcome.for_task:
        return []
    return cards.roll_buttons(view.outcome.title.id, has_object=view.set_by is not None)
