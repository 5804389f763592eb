"""The two numbers that a Lucky 7 roll takes from a sheet."""

from core.basics.words import msg
from core.games.house_rules import HouseRules
from core.games.rating import Rating
from core.games.sheet import Stat

QUALITIES = range(1, 5)
QUALITY = Rating(msg("Quality"), 1, 4, ("quality", "talent"), QUALITIES)  # a talent is TASC's word for one
SKILL = Rating(msg("A skill bonus"), -20, 50, ("skill",), range(6))
USUAL_QUALITY = 2
UNSKILLED = Stat(name="", value=0)


def spare_dice(rules: HouseRules) -> int:
    return int(rules.lucky7_dice == "quality+1")
