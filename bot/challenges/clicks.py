"""What a challenge's controls do."""

from bot.challenges.cards import offer_card
from bot.challenges.controls import (
    ChallengeEffects,
    EndChallenge,
    GiveUp,
    NextApproach,
    OfferChallenges,
    ShowChallenge,
    StartChallenge,
    TakeApproach,
)
from bot.challenges.showing import tracker
from bot.chat.card import Place, Reply
from bot.chat.routing import Click, clicked
from bot.effects.cards import effects_card
from bot.rolls.showing import roll_card
from bot.tasks.showing import played
from core.basics.refusal import Refusal
from core.basics.words import msg
from core.challenges import moves, pieces
from core.challenges.views import effects_in
from core.engine.draft import Draft
from core.rolls.moves import seen
from core.rolls.records import Roll


@clicked
def show_challenge(draft: Draft, button: ShowChallenge, click: Click) -> Reply:
    return tracker(draft, moves.running(draft).id)


@clicked
def take_approach(draft: Draft, menu: TakeApproach, click: Click) -> Reply:
    """While the roll waits for its player the tracker stays, with its menu reset, so that others can use it."""
    roll = _take(draft, menu.id, click)
    if click.private or roll.waiting != "stalled":
        return played(draft, roll, Place.HERE)
    return [tracker(draft, menu.id).at(Place.REFRESH), *played(draft, roll)]


@clicked
def take_next_approach(draft: Draft, menu: NextApproach, click: Click) -> Reply:
    """The result that it was picked from stays, with its menu reset."""
    last, roll = seen(draft, menu.roll), _take(draft, menu.id, click)
    if click.private:
        return played(draft, roll)
    return [roll_card(draft, last).at(Place.REFRESH), *played(draft, roll)]


@clicked
def list_effects(draft: Draft, button: ChallengeEffects, click: Click) -> Reply:
    effects = effects_in(draft, moves.require_running(draft, button.id))
    card = effects_card(effects, button.page, lambda page: ChallengeEffects(button.id, page))
    return card.at(Place.REFRESH)


@clicked
def give_up(draft: Draft, button: GiveUp, click: Click) -> Reply:
    return tracker(draft, moves.give_up(draft, button.id).id)


@clicked
def offer_challenges(draft: Draft, button: OfferChallenges, click: Click) -> Reply:
    draft.require_gm()
    return offer_card(pieces.on_offer(draft))


@clicked
def start_challenge(draft: Draft, menu: StartChallenge, click: Click) -> Reply:
    return tracker(draft, moves.start(draft, pieces.ready(draft, click.picked[0])).id)


@clicked
def end_challenge(draft: Draft, button: EndChallenge, click: Click) -> Reply:
    moves.require_running(draft, button.id)
    return tracker(draft, moves.end(draft).id)


def _take(draft: Draft, challenge: int, click: Click) -> Roll:
    place, _, stamp = "".join(click.picked).partition(".")
    if not place.isdecimal():
        raise Refusal(msg("Pick an approach from the menu."))
    return moves.take(draft, challenge, int(place), stamp=stamp)
