"""A choice in a roll made outside any campaign. Nothing was stored, so the roll is played again from its dice."""

from core.dice import Dice, ScriptedDice
from core.draft import Draft
from core.moves import rolls, tasks
from core.records import Roll
from core.systems.shape import Answer, Terms
from core.table import NOWHERE


def choose(
    account: int, terms: Terms, what: str, private: bool, faces: list[int], answer: Answer, dice: Dice
) -> tuple[Draft, Roll]:
    draft = Draft(NOWHERE, account, ScriptedDice(faces, then=dice), {})
    roll = tasks.roll_own(draft, terms, what, private=private)
    return draft, rolls.choose(draft, roll.id, roll.version, answer)
