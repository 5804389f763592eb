"""The forms that a roll's card opens."""

from bot.chat.card import MENU_SIZE, Field, Form, Pick
from bot.rolls.controls import Choose, Hurt
from core.basics import limits
from core.basics.refusal import Refusal
from core.basics.words import msg
from core.games.shape import BY_ID, Ask
from core.rolls.views import DetailsView, Outcome

MOST_FIELDS = 5  # Discord's limit
LONGEST_NUMBER = 4


def details(view: DetailsView, control: Choose) -> Form:
    if len(view.asks) > MOST_FIELDS:
        raise Refusal(msg("Those need more details than one form can hold. Pick them a few at a time."))
    return Form(view.label, control, [_field(ask, view) for ask in view.asks])


def damage(failed: Outcome, control: Hurt) -> Form:
    note = Field("note", msg("The damage, in one sentence"), failed.stake)
    return Form(msg("Damage to {name}", name=failed.title.name), control, [note])


def _field(ask: Ask, view: DetailsView) -> Field:
    if ask.kind != "object":
        longest = limits.SENTENCE if ask.kind == "sentence" else LONGEST_NUMBER
        return Field(ask.key, ask.label, ask.default, longest=longest)
    picks = [Pick(str(id), name) for id, name in view.objects.items() if not (ask.ally and id == view.chooser)]
    if not 0 < len(picks) <= MENU_SIZE:
        return Field(ask.key, ask.label, "" if ask.ally else view.roller, msg("An object's name"), limits.NAME)
    return Field(ask.key + BY_ID, ask.label, picks=picks)
