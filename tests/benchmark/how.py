"""Rolls that wait at How?, from the usual to the largest that a campaign can hold."""

from core.basics import limits
from core.basics.dice import ScriptedDice
from core.games.general_ways import general_ways
from core.games.house_rules import HouseRules
from core.games.shape import Scene
from core.games.sheet import Sheet, Stat
from core.games.tasc.terms import TascTerms
from core.games.ways import Way
from core.languages import ENGLISH

SKILLS = ("Fighting", "Agility", "Observation", "Persuasion", "Stealth", "Lore")
GENERAL = list(general_ways(ENGLISH).values())
MANY = [Way(name=f"Way {n}", dice=-(n % 4), st=n % 7 - 3) for n in range(limits.WAYS)]
MANY += [Way(name=f"Named {n}") for n in range(limits.EFFECTS)]


def case(skills, ways, **terms):
    sheet = Sheet("Ada", tuple(Stat(name=name, value=value) for name, value in skills.items()))
    return TascTerms(**terms).under(HouseRules()), Scene(roller=sheet, ways=lambda: ways)


USUAL = case(dict.fromkeys(SKILLS[:4], 2), GENERAL)
LARGE = case({name: 4 + n for n, name in enumerate(SKILLS)}, GENERAL, dice="20", die=20, st=16, ct=9, needs=6)
LARGEST = case({f"Skill {n}": n for n in range(limits.LINES)}, MANY, dice="20", die=100, st=90, ct=60)


def ask(case, opposed=False):
    terms, scene = case
    scene = scene._replace(rival=scene.roller if opposed else None)
    return terms.roll(scene, ScriptedDice([])).result.choice(scene)
