"""What a campaign is made of. Every record is frozen: a move changes one by putting a new one in its place."""

from core.records.base import Record
from core.records.battle import Battle, Bout, Fighter
from core.records.campaign import Campaign, HouseEffect, Player
from core.records.challenge import Approach, Challenge, Plan
from core.records.fact import Fact, Line
from core.records.object import Note, Object
from core.records.roll import Occasion, Roll
from core.records.tally import Tally
from core.records.task import Stakes, Task

KINDS: dict[str, type[Record]] = {
    kind.KIND: kind for kind in (Campaign, Player, Object, Task, Roll, Battle, Challenge, HouseEffect, Tally)
}

__all__ = [
    "KINDS",
    "Approach",
    "Battle",
    "Bout",
    "Campaign",
    "Challenge",
    "Fact",
    "Fighter",
    "HouseEffect",
    "Line",
    "Note",
    "Object",
    "Occasion",
    "Plan",
    "Player",
    "Record",
    "Roll",
    "Stakes",
    "Tally",
    "Task",
]
