"""Notes for translators, on words that could be read in two ways and on those that go into other sentences."""

_BY_HINT = {
    "A verb": (
        "Roll", "Open", "Play", "Start", "Add", "Change", "Save", "Say", "Switch", "Split", "Merge", "Skip", "Reveal",
        "Bring", "Nudge", "Undo", "Download", "Edit", "Narrate", "Heal",
    ),
    "A noun": (
        "Fight", "Battle", "Challenge", "Damage", "Help", "Recap", "Notes", "Points", "Progress", "Handout", "File",
        "Roll {number}", "Blind roll", "Secret roll", "Last move", "Defence",
    ),
    "The name of a skill, as a player would write it on a sheet. Its neighbours are other names for it": (
        "Search", "Notice", "Craft", "Repair", "Charm", "Sneak", "Lore", "Fighting", "Fencing", "Research",
    ),
    "The name of a stat on a new character's sheet": ("Might", "Grace", "Wits", "Presence", "Body", "Mind"),
    "The name of a stat that battles look for on a sheet": ("Endurance", "Initiative"),
    "Dice marks: success points, complication points, success target and complication target": ("SP", "CP", "ST", "CT"),
    "The GM ends a wait, taking the usual choice for the player": ("Settle",),
    "The GM looks at a hidden roll": ("Peek",),
    "A verb: take a way out of the game": ("Drop",),
    "To drop a situation is to put it in force, and to lift it is to end it": ("Drop on a task", "Lift one"),
    "Tasks that are open": ("Open tasks",),
    "The side of a die": ("Face",),
    "A fighter's turn in a battle": ("Turn",),
    "A roll that was undone": ("Void",),
    "A fighter with no hit points left": ("down",),
    "Everyone who plays, never the furniture": ("The table", "The whole table", "Show the table"),
    "What is set for a roll: its modifier, difficulty or dice": ("Terms", "Set terms"),
    "A manner of using a skill, such as by force": ("Way", "Ways"),
    "What the GM has prepared for later": ("Prep",),
    "A character sheet": ("Sheet",),
    "A file that can't be read": ("Damaged",),
    "Flames, as a situation": ("Fire",),
    "The skill of opening them, as an example": ("Locks",),
    "The next or previous page": ("Next", "Previous"),
    "Act as this character from now on": ("Play as",),
    "Something waits for another person": ("Held up",),
    "How a challenge ended": ("Won", "Lost", "Won, at a cost"),
    "What became of an object": ("dead", "split", "merged", "disbanded", "left play", "out of play"),
    "Why points changed. It stands alone, in brackets or after a comma": (
        "earned", "spent", "death", "split up", "merged away", "from the GM", "from {name}",
    ),
    "Why points changed. It is also the {reason} in “{name} earns {points} for {reason} and now has {total}.”": (
        "a natural 2", "a natural 12", "a blunder",
    ),
    "What a file held. It is the {given} in “this must be a number, not {given}” and the like": (
        "empty", "a number that large", "that text", "a list", "a section", "that kind of value",
    ),
    "Stands in for a name in any sentence, so choose a form that needs no case or contraction": (
        "a former player", "player {number}", "the GM", "someone", "Someone", "Unknown",
    ),
    "The {name} in “{count} dice more on {name}'s next roll” and its neighbours": ("someone", "the roller"),
    "The {approach} in “unlocks {approach}” and its neighbours": ("this approach",),
    "{gains} is a list, such as “+2 progress, +1 die”": ("Accomplish it, {gains}", "Take {gains}"),
    "{kinds} is a heading on a sheet, such as Talents": ("{kinds} run from {low} to {high}, and {name} is {value}.",),
    "hp, attack and defence are typed as they are here, so keep those three in English": (
        "A number and a name. If you like, add: 2 hp, attack 1, defence 1", "3 Goblin\nOgre, 5 hp",
    ),
    "{kind} and {section} are names from the file, in English": (
        "{kind} {number} can't be played", "{kind} {number} contradicts itself",
        "{kind} {number} refers to number {missing} of its {section}, which is missing",
        "two of its {section} have the same id, {number}",
    ),
    "{totals} is a list of numbers": ("{totals} successes",),
    "The amount may be 1, so use a form that suits any number": (
        "+{amount} progress", "+{amount} trouble", "−{amount} trouble", "Add {amount} trouble",
        "Adds {amount} progress in a challenge", "Adds {amount} trouble in a challenge",
        "Takes away {amount} trouble in a challenge",
    ),
}  # fmt: skip
HINTS = {english: hint for hint, sentences in _BY_HINT.items() for english in sentences}
