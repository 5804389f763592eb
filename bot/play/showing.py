"""Putting the panels of /play together from every feature, within what one message can hold."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice, pairwise

from bot.adventures.showing import cast_menu, ways_to_start
from bot.adventures.starting import GMS_PANEL
from bot.chat.card import Block, Button, Card, Menu, Section
from bot.chat.live import panel
from bot.history.showing import undo_line
from bot.play import cards
from bot.play.cards import Added
from bot.play.parts import PARTS
from bot.prep.showing import up_next
from bot.repeats.showing import usual_rolls
from bot.todo.showing import waiting_blocks
from core.engine.draft import Draft
from core.objects.players import active
from core.objects.records import Object
from core.play import views
from core.todo.waits import waits

MOST_COMPONENTS = 40  # Discord's limit
MOST_WAITS = 3


@panel(81)
def home(draft: Draft, _: int) -> Card:
    if not draft.in_campaign:
        return cards.outside(ways_to_start())
    if draft.is_gm:
        party, undo = views.party(draft), undo_line(draft)
        return _filled(draft, lambda added: cards.gm(party, added, up_next(draft, main=not added.waiting), undo))
    if obj := active(draft, draft.me):
        view, rolls = views.glance(obj), usual_rolls(draft, obj)
        return _filled(draft, lambda added: cards.character(view, added, rolls))
    return _filled(draft, lambda added: cards.newcomer(draft.campaign.name, added, cast_menu(draft)))


@GMS_PANEL.add
def _once_an_adventure_starts(draft: Draft) -> Iterator[Card]:
    yield home(draft, 0)


@panel(82)
def role(draft: Draft, id: int) -> Card:
    """For the GM, who acts for any object while it is in play."""
    obj = draft.all(Object).get(id)
    if obj is None or not draft.is_gm:
        return home(draft, 0)
    return cards.role(views.glance(obj), usual_rolls(draft, obj))


@panel(83)
def more(draft: Draft, _: int) -> Card:
    has_ways = draft.campaign.system == "tasc"
    if draft.is_gm:
        return cards.more_for_the_gm(has_ways)
    obj = active(draft, draft.me)
    return cards.more_for_a_player(obj.id if obj else None, len(views.roles(draft)) > 1, has_ways)


def _filled(draft: Draft, draw: Callable[[Added], Card]) -> Card:
    """With as many of the pressing waits as fit. The rest, and those that hold nobody up, are one tap away."""
    parts = list(PARTS(draft))
    lines = [line for part in parts for line in part.lines]
    buttons = [button for part in parts if part.group == "scene" for button in part.buttons]
    story = [button for part in parts if part.group == "story" for button in part.buttons]
    first = list(islice(waits(draft), MOST_WAITS + 1))
    shown = [wait for wait in first[:MOST_WAITS] if wait.pressing]
    while True:
        waiting = waiting_blocks(draft, shown)
        taken = {control.action for control in _controls(waiting)}  # a message can't hold one control twice
        offered = [button for button in buttons if button.action not in taken]
        card = draw(Added(lines, offered, story, waiting, more_waits=len(first) > len(shown)))
        if not shown or _components(card.blocks) <= MOST_COMPONENTS:
            return card
        shown.pop()


def _controls(blocks: Sequence[Block]) -> Iterator[Button | Menu]:
    for block in blocks:
        if isinstance(block, list):
            yield from block
        elif isinstance(block, Section):
            yield block.button
        elif isinstance(block, Menu):
            yield block


def _components(blocks: Sequence[Block]) -> int:
    """The card itself is one, and lines that follow each other are one together."""
    joined = sum(isinstance(one, str) and isinstance(other, str) for one, other in pairwise(blocks))
    sections = sum(isinstance(block, Section) for block in blocks)
    return 1 + len(blocks) - joined + sections + len(list(_controls(blocks)))
