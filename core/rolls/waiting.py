"""Whose choice a roll waits for."""

from collections.abc import Iterator

from core.basics.secrecy import sees
from core.engine.draft import Draft
from core.engine.record import Shelf
from core.games.shape import Choice
from core.objects.players import lead, player_of, speaks_for, spoken_for
from core.objects.records import Object
from core.rolls.records import Roll
from core.rolls.scenes import in_play, roll_scene
from core.rolls.unfinished import Pile, Unfinished
from core.todo.waits import Wait

PRESSING: tuple[Shelf, ...] = ("stalled", "secret stalled", "ordered")
OPTIONAL: tuple[Shelf, ...] = ("optional", "secret")
FIRST_READ = 12  # rolls of each pile


def choice_of(draft: Draft, roll: Roll) -> Choice | None:
    return roll.choice(roll_scene(draft, roll)) if roll.waiting else None


def chooser(draft: Draft, roll: Roll, choice: Choice) -> int:
    """The person whose choice it is. It falls to the GM when that person is gone or may not see the roll."""
    gm = draft.campaign.gm
    if choice.by == "gm" or (roll.blind and roll.secret):
        return gm
    if roll.object is None:
        person = roll.person
    elif obj := in_play(draft, roll.party(choice.by)):
        # Of a group's players, the one who rolled goes on.
        rolled_it = obj.is_group and choice.by == "roller" and speaks_for(draft, roll.person, obj)
        person = roll.person if rolled_it else player_of(draft, obj)
    else:
        return gm
    return person if sees(person, roll.audience) else gm


def waiting_rolls(draft: Draft, shelves: tuple[Shelf, ...], own: bool) -> Iterator[Wait]:
    """One without a choice only waits to be revealed."""
    question = _first_read(draft)
    for shelf in shelves:
        for roll in _pile(draft, question, Pile(shelf, own != draft.is_gm)):
            if draft.sees(roll.audience):
                choice = choice_of(draft, roll)
                yield Wait(roll, chooser(draft, roll, choice) if choice else draft.campaign.gm)


def _first_read(draft: Draft) -> Unfinished:
    """A pile is "theirs" if it asks a player's object: for a player their own, and for the GM anyone's."""
    if draft.is_gm:
        asked = [obj for obj in draft.all(Object).values() if lead(draft, obj) not in (None, draft.me)]
    else:
        asked = spoken_for(draft)
    sides = (False, True) if draft.is_gm else (True,)
    piles = tuple(Pile(shelf, theirs) for shelf in (*PRESSING, *OPTIONAL) for theirs in sides)
    return Unfinished(piles, frozenset(obj.id for obj in asked), None if draft.is_gm else draft.me, FIRST_READ)


def _pile(draft: Draft, question: Unfinished, pile: Pile) -> Iterator[Roll]:
    given = 0
    while True:
        rolls = [roll for roll in draft.ask(question) if question.pile_of(roll) == pile]
        yield from rolls[given:]
        if len(rolls) < question.count:
            return
        question, given = Unfinished((pile,), question.objects, question.person, 4 * question.count), len(rolls)
