"""When a challenge's tracker is posted, and where challenges appear on other features' cards."""

from collections.abc import Iterator

from bot.campaign.showing import HEADLINES
from bot.challenges.cards import challenge_card, exhausted_item, next_approach
from bot.challenges.controls import OfferChallenges
from bot.chat.card import Block, Button, Card
from bot.chat.live import live, panel
from bot.chat.showing import AFTERMATH, card_of, own_copy
from bot.chat.words import say
from bot.play.parts import PARTS, Part
from bot.rolls.showing import FEET
from bot.todo.cards import Item
from bot.todo.controls import Open
from bot.todo.showing import item_of
from core.basics.words import msg
from core.challenges.records import Challenge
from core.challenges.taking import moved_on
from core.challenges.views import challenge_view, offered_after
from core.engine.draft import Draft
from core.rolls.records import Roll
from core.todo.waits import Wait


@live("challenge", Challenge)
def tracker(draft: Draft, id: int) -> Card:
    return challenge_card(challenge_view(draft, draft.get(Challenge, id)))


@panel(51)
def own_tracker(draft: Draft, id: int) -> Card:
    return challenge_card(challenge_view(draft, draft.get(Challenge, id)), for_gm=draft.is_gm)


@AFTERMATH.add
def _follow_the_play(draft: Draft) -> Iterator[Card]:
    """While someone is still spending points, their roll stays at the bottom and the tracker changes in place."""
    return (tracker(draft, id) for id in moved_on(draft))


@FEET.add
def _offer_the_next_approach(draft: Draft, roll: Roll) -> list[Block]:
    view = offered_after(draft, roll)
    return next_approach(view, roll.id) if view else []


@card_of.register
def _card(challenge: Challenge, draft: Draft) -> Card:
    return tracker(draft, challenge.id)


@own_copy.register
def _own_copy(challenge: Challenge, draft: Draft) -> Card:
    return own_tracker(draft, challenge.id)


@item_of.register
def _item(challenge: Challenge, draft: Draft, wait: Wait) -> Item:
    return exhausted_item(challenge_view(draft, challenge))


@PARTS.add
def _on_play_panel(draft: Draft) -> Iterator[Part]:
    if challenge := draft.current(Challenge):
        line = say("Challenge: {name}", name=challenge.plan.name)
        yield Part([line], [Button(msg("Challenge"), Open(Challenge.KIND, challenge.id))])
    elif draft.is_gm and draft.campaign.system == "tasc":
        yield Part(buttons=[Button(msg("Start a challenge"), OfferChallenges())])


@HEADLINES.add
def _headline(draft: Draft) -> list[str]:
    return [say("Challenge: {name}", name=challenge.plan.name) for challenge in draft.all(Challenge).values()]
