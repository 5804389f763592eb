"""The ways that every table starts with. Each usual skill has a bold one and a careful one."""

from functools import cache
from typing import NamedTuple

from core.basics.words import Message, msg
from core.games.effects import Does, Effect, Points
from core.games.sheet import FIGHTING
from core.games.ways import GENERAL_NAMES, Shift, Way
from core.languages import Language, speaking

FIGHT = (FIGHTING, msg("Combat"), msg("Melee"), msg("Brawling"), msg("Fencing"), msg("Swordplay"))
MOVE = (msg("Agility"), msg("Athletics"), msg("Acrobatics"), msg("Climbing"), msg("Riding"), msg("Driving"))
LOOK = (msg("Observation"), msg("Perception"), msg("Awareness"), msg("Investigation"), msg("Search"), msg("Notice"))
TALK = (msg("Persuasion"), msg("Diplomacy"), msg("Negotiation"), msg("Charm"), msg("Bargaining"))
HIDE = (msg("Stealth"), msg("Sneak"), msg("Sneaking"))
KNOW = (msg("Knowledge"), msg("Lore"), msg("Science"), msg("Research"))
MAKE = (msg("Craft"), msg("Repair"), msg("Engineering"), msg("Mechanics"), msg("Medicine"))


class Unlocked(NamedTuple):
    """An effect that costs 1 point."""

    name: Message
    does: Does = "narrate"
    aimed: bool = False

    def effect(self, points: Points) -> Effect:
        amount = 2 if self.does in ("more_dice", "fewer_dice") else 1  # twice what the general list gives
        return Effect(name=str(self.name), points=points, does=self.does, amount=amount, aimed=self.aimed)


class General(NamedTuple):
    name: Message
    skills: tuple[Message, ...]
    shift: Shift
    benefit: Unlocked
    complication: Unlocked

    def way(self) -> Way:
        """It keeps its skills in English too, by which it knows them in every language."""
        skills = dict.fromkeys([*map(str, self.skills), *(skill.template for skill in self.skills)])
        effects = (self.benefit.effect("sp"), self.complication.effect("cp"))
        return Way(name=str(self.name), skills=tuple(skills), effects=effects, **self.shift._asdict())


# A campaign stores the numbers of those that it has dropped, so a way keeps its number for good.
GENERAL = {
    1: General(
        GENERAL_NAMES[1],
        FIGHT,
        Shift(dice=1, ct=1),
        Unlocked(msg("Press the attack"), "more_dice"),
        Unlocked(msg("Left wide open"), "fewer_dice"),
    ),
    2: General(
        GENERAL_NAMES[2],
        FIGHT,
        Shift(dice=-1, ct=-1),
        Unlocked(msg("Cover an ally"), "more_dice", aimed=True),
        Unlocked(msg("Give ground")),
    ),
    3: General(
        GENERAL_NAMES[3],
        MOVE,
        Shift(st=-1, ct=1),
        Unlocked(msg("Get there first")),
        Unlocked(msg("A hard landing"), "damage"),
    ),
    4: General(
        GENERAL_NAMES[4],
        MOVE,
        Shift(st=1, ct=-1),
        Unlocked(msg("Show the way"), "more_dice", aimed=True),
        Unlocked(msg("Fall behind")),
    ),
    5: General(
        GENERAL_NAMES[5],
        LOOK,
        Shift(dice=2),
        Unlocked(msg("Find something more")),
        Unlocked(msg("Caught looking")),
    ),
    6: General(
        GENERAL_NAMES[6],
        LOOK,
        Shift(dice=-1, ct=-1),
        Unlocked(msg("Spot a weakness"), "more_dice"),
        Unlocked(msg("The moment passes"), "bar"),
    ),
    7: General(
        GENERAL_NAMES[7],
        TALK,
        Shift(st=-1, ct=1),
        Unlocked(msg("Get more than you asked")),
        Unlocked(msg("Make an enemy")),
    ),
    8: General(
        GENERAL_NAMES[8],
        TALK,
        Shift(st=1, ct=-1),
        Unlocked(msg("Make a friend")),
        Unlocked(msg("Owe a favour")),
    ),
    9: General(
        GENERAL_NAMES[9],
        HIDE,
        Shift(dice=1, ct=1),
        Unlocked(msg("Take them by surprise"), "more_dice"),
        Unlocked(msg("Drop something")),
    ),
    10: General(
        GENERAL_NAMES[10],
        HIDE,
        Shift(st=1, ct=-1),
        Unlocked(msg("Overhear a secret")),
        Unlocked(msg("Pinned down"), "fewer_dice"),
    ),
    11: General(
        GENERAL_NAMES[11],
        KNOW,
        Shift(st=-1, ct=1),
        Unlocked(msg("A flash of insight"), "more_dice"),
        Unlocked(msg("One detail is wrong")),
    ),
    12: General(
        GENERAL_NAMES[12],
        KNOW,
        Shift(dice=-1, ct=-1),
        Unlocked(msg("Brief an ally"), "more_dice", aimed=True),
        Unlocked(msg("The sources run out"), "bar"),
    ),
    13: General(
        GENERAL_NAMES[13],
        MAKE,
        Shift(dice=2),
        Unlocked(msg("Use what is to hand")),
        Unlocked(msg("It won't last")),
    ),
    14: General(
        GENERAL_NAMES[14],
        MAKE,
        Shift(st=1, ct=-1),
        Unlocked(msg("Better than before")),
        Unlocked(msg("Use up supplies")),
    ),
}


@cache
def general_ways(language: Language) -> dict[int, Way]:
    """Rolls store their words, so those are the table's, whoever is asking."""
    with speaking(language):
        return {number: general.way() for number, general in GENERAL.items()}
