"""The words of our own situations. A situation stores the English ones, and shows them in the reader's language."""

from core.basics.words import Message, Words, msg
from core.games.effects import Does, GeneralEffect, Points

FIGHTING, AGILITY, OBSERVATION, PERSUASION = msg("Fighting"), msg("Agility"), msg("Observation"), msg("Persuasion")
STEALTH = msg("Stealth")

DESCRIPTIONS = {
    "darkness": (msg("Darkness"), msg("You can hardly see your own hand, and nobody else can see it either.")),
    "crowd": (msg("A crowd"), msg("People press in on every side. They are cover, an audience and in the way.")),
    "clock": (msg("Against the clock"), msg("There is no time to be careful. Things get done, and things get broken.")),
    "weather": (msg("Foul weather"), msg("Wind and rain spoil your grip and your view, and keep others indoors.")),
    "footing": (msg("Treacherous footing"), msg("Ice, scree or rotten boards. Whoever slips first has lost.")),
    "alert": (msg("On alert"), msg("They know that something is up. They are watchful, and jumpy.")),
    "noise": (msg("Deafening noise"), msg("Nobody can hear you, whether you want them to or not.")),
    "quarters": (msg("Close quarters"), msg("There is no room to dodge, so every blow lands on somebody.")),
    "height": (msg("The high ground"), msg("You can see everything from up here, and everything can see you.")),
    "fire": (msg("Fire"), msg("The flames are spreading. Fear makes you quick, and the smoke makes you clumsy.")),
    "eyes": (msg("All eyes on you"), msg("Whatever happens next will be talked about for years.")),
    "tools": (msg("Makeshift tools"), msg("Wire, string and hope. It takes longer, but you have nothing to lose.")),
}

# The keys are stored, and ride in menus that never expire, so an effect keeps its key for good.
EFFECT_NAMES = {
    "s1": msg("Catch them unawares"),
    "s2": msg("Win the onlookers over"),
    "s3": msg("Send someone sprawling"),
    "s4": msg("Lose your footing"),
    "s5": msg("Point the way"),
    "s6": msg("Choke on the smoke"),
    "s7": msg("Slip away unseen"),
    "s8": msg("Blunder into something"),
    "s9": msg("Melt into the crowd"),
    "s10": msg("A bystander gets involved"),
    "s11": msg("Buy some time"),
    "s12": msg("Time runs out"),
    "s13": msg("Your tracks wash away"),
    "s14": msg("Something is soaked or blown away"),
    "s15": msg("A bad fall"),
    "s16": msg("Send them after a shadow"),
    "s17": msg("The alarm is raised"),
    "s18": msg("Nobody hears a thing"),
    "s19": msg("A warning goes unheard"),
    "s20": msg("Pin someone down"),
    "s21": msg("Take a knock"),
    "s22": msg("Seen from afar"),
    "s23": msg("Snatch something from the flames"),
    "s24": msg("A way out is cut off"),
    "s25": msg("Make your name"),
    "s26": msg("Lose face"),
    "s27": msg("It will serve again"),
    "s28": msg("It falls to pieces"),
}

_SKILLS = (FIGHTING, AGILITY, OBSERVATION, PERSUASION, STEALTH)
_OURS = {each.template: each for pair in (*DESCRIPTIONS.values(), _SKILLS) for each in pair}
OUR_NAMES = tuple(name.template for name, _ in DESCRIPTIONS.values())
OUR_SKILLS = tuple(skill.template for skill in _SKILLS)


def worded(stored: str) -> Words:
    return _OURS.get(stored, stored)


class SituationEffect(GeneralEffect):
    @property
    def label(self) -> Message:
        return EFFECT_NAMES[self.key]


def _effect(key: str, points: Points, cost: int = 1, does: Does = "narrate", amount: int = 1) -> SituationEffect:
    aimed = points == "sp" and does != "narrate"
    name = EFFECT_NAMES[key].template
    return SituationEffect(key=key, name=name, points=points, cost=cost, does=does, amount=amount, aimed=aimed)


EFFECTS = {
    effect.key: effect
    for effect in (
        _effect("s1", "sp", 1, "fewer_dice"),
        _effect("s2", "sp", 1, "more_dice", 2),
        _effect("s3", "sp", 1, "fewer_dice", 2),
        _effect("s4", "cp", 1, "fewer_dice", 2),
        _effect("s5", "sp", 1, "more_dice", 2),
        _effect("s6", "cp", 1, "fewer_dice", 2),
        _effect("s7", "sp"),
        _effect("s8", "cp"),
        _effect("s9", "sp"),
        _effect("s10", "cp"),
        _effect("s11", "sp", 2),
        _effect("s12", "cp", 3),
        _effect("s13", "sp"),
        _effect("s14", "cp"),
        _effect("s15", "cp", 2, "damage"),
        _effect("s16", "sp"),
        _effect("s17", "cp", 2),
        _effect("s18", "sp"),
        _effect("s19", "cp"),
        _effect("s20", "sp"),
        _effect("s21", "cp", 1, "damage"),
        _effect("s22", "cp"),
        _effect("s23", "sp"),
        _effect("s24", "cp", 2),
        _effect("s25", "sp", 2),
        _effect("s26", "cp"),
        _effect("s27", "sp"),
        _effect("s28", "cp", 1, "bar"),
    )
}
