"""What a challenge's controls do."""

from bot.challenges.cards import offer_card
from bot.challenges.controls import EndChallenge, OfferChallenges, ShowChallenge, StartChallenge, TakeApproach
from bot.challenges.showing import tracker
from bot.chat.card import Place, Reply
from bot.chat.routing import Click, clicked
from bot.tasks.showing import played
from core.challenges import files, moves
from core.engine.draft import Draft


@clicked
def show_challenge(draft: Draft, button: ShowChallenge, click: Click) -> Reply:
    return tracker(draft, moves.running(draft).id)


@clicked
def take_approach(draft: Draft, menu: TakeApproach, click: Click) -> Reply:
    """While the roll waits for its player the tracker stays, with its menu reset, so that others can use it."""
    place, _, stamp = click.picked[0].partition(".")
    roll = moves.take(draft, menu.id, int(place), stamp=stamp)
    if click.private or roll.waiting != "stalled":
        return played(draft, roll, Place.HERE)
    return [tracker(draft, menu.id).at(Place.REFRESH), *played(draft, roll)]


@clicked
def offer_challenges(draft: Draft, button: OfferChallenges, click: Click) -> Reply:
    draft.require_gm()
    return offer_card(files.shipped())


@clicked
def start_challenge(draft: Draft, menu: StartChallenge, click: Click) -> Reply:
    return tracker(draft, moves.start(draft, files.shipped_called(click.picked[0])).id)


@clicked
def end_challenge(draft: Draft, button: EndChallenge, click: Click) -> Reply:
    moves.require_running(draft, button.id)
    return tracker(draft, moves.end(draft).id)
