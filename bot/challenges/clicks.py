"""What a challenge's controls do."""

from bot.challenges.controls import ShowChallenge, TakeApproach
from bot.challenges.showing import board
from bot.chat.card import Place, Reply
from bot.chat.routing import Click, clicked
from bot.tasks.showing import played
from core.challenges import moves
from core.challenges.records import Challenge
from core.engine.draft import Draft


@clicked
def show_challenge(draft: Draft, button: ShowChallenge, click: Click) -> Reply:
    return board(draft, moves.running(draft))


@clicked
def take_approach(draft: Draft, menu: TakeApproach, click: Click) -> Reply:
    """The challenge's card stays where it is, so that others can take their turn meanwhile."""
    place, _, stamp = click.picked[0].partition(".")
    cards = played(draft, moves.take(draft, menu.id, int(place), stamp=stamp))
    clicked_card = board(draft, draft.get(Challenge, menu.id))
    clicked_card = clicked_card if clicked_card.board else clicked_card.brief()
    return [clicked_card.at(Place.REFRESH), *(card for card in cards if card.place is not Place.BOARD)]
