"""What a challenge's controls do."""

from bot.challenges.controls import ShowChallenge, TakeApproach
from bot.challenges.showing import tracker
from bot.chat.card import Place, Reply
from bot.chat.routing import Click, clicked
from bot.tasks.showing import played
from core.challenges import moves
from core.engine.draft import Draft


@clicked
def show_challenge(draft: Draft, button: ShowChallenge, click: Click) -> Reply:
    return tracker(draft, moves.running(draft).id)


@clicked
def take_approach(draft: Draft, menu: TakeApproach, click: Click) -> Reply:
    """While the roll waits for its player the tracker stays, with its menu reset, so that others can use it."""
    place, _, stamp = click.picked[0].partition(".")
    roll = moves.take(draft, menu.id, int(place), stamp=stamp)
    if roll.waiting != "stalled":
        return played(draft, roll, Place.HERE)
    return [tracker(draft, menu.id).at(Place.REFRESH), *played(draft, roll)]
