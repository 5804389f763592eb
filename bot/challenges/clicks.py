"""What its controls do."""

from bot.challenges.cards import challenge_card
from bot.chat.card import Place, Reply
from bot.chat.routing import Click, control
from bot.tasks.showing import played
from core.challenges import moves as challenges
from core.challenges.records import Challenge
from core.engine.draft import Draft


@control()
def challenge(draft: Draft, click: Click) -> Reply:
    """Its card has scrolled away by now."""
    return challenge_card(draft, challenges.running(draft))


@control()
def approach(draft: Draft, click: Click, id: int) -> Reply:
    """The challenge's card stays where it is, so that others can take their turn meanwhile."""
    index, _, stamp = click.picked[0].partition(".")
    cards = played(draft, challenges.take(draft, id, int(index), stamp=stamp))
    board = challenge_card(draft, draft.get(Challenge, id))
    board = board if board.board else board.brief()
    return [board.at(Place.REFRESH), *(card for card in cards if card.place is not Place.BOARD)]
