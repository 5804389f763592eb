"""A choice in a roll made outside any campaign. Nothing was stored, so the roll is played again from its dice."""

from core.basics.dice import Dice, ScriptedDice
from core.engine.draft import Draft
from core.engine.table import NOWHERE
from core.games.shape import Answer, Terms
from core.rolls import moves as rolls
from core.rolls.records import Roll
from core.tasks import moves as tasks


def choose(
    account: int, terms: Terms, what: str, private: bool, faces: list[int], answer: Answer, dice: Dice
) -> tuple[Draft, Roll]:
    draft = Draft(NOWHERE, account, ScriptedDice(faces, then=dice), {})
    roll = tasks.roll_own(draft, terms, what, private=private)
    return draft, rolls.choose(draft, roll.id, roll.version, answer)
