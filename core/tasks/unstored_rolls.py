"""A choice in a roll made outside any campaign. Nothing was stored, so the roll is played again from its dice."""

from typing import NamedTuple

from core.basics.dice import ScriptedDice
from core.basics.refusal import Refusal
from core.basics.words import msg
from core.engine.draft import Draft
from core.engine.table import NOWHERE
from core.games.shape import Answer, Terms
from core.rolls import moves as rolls
from core.rolls.records import Roll
from core.tasks import moves


class Unstored(NamedTuple):
    """A roll so far, as its card remembers it."""

    account: int
    terms: Terms
    what: str
    private: bool
    faces: list[int]


def choose(draft: Draft, unstored: Unstored, answer: Answer) -> tuple[Draft, Roll]:
    """The roll, with the draft that it was played again on."""
    if unstored.account != draft.account(draft.me):
        raise Refusal(msg("That choice is for whoever rolled. You can make a roll of your own."))
    replay = Draft(NOWHERE, unstored.account, ScriptedDice(unstored.faces, then=draft.dice), {})
    roll = moves.roll_own(replay, unstored.terms, unstored.what, private=unstored.private)
    return replay, rolls.choose(replay, roll.id, roll.version, answer)
