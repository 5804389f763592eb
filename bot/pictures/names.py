"""Which dice have a picture, and what Discord calls each."""

from bot.chat.dice import Die, Mark

# By number of sides, commonest first, which is the order of uploading. A picture is known by its name alone, so raise
# a die's edition to change its drawings. Earlier editions stay at Discord, for the cards that show them.
EDITIONS = {6: 1, 10: 1, 20: 1, 8: 1, 12: 1, 4: 1}
SCORING_DIE = 10  # TASC's usual die, and the only one that is drawn with points
ENDINGS: dict[Mark, str] = {"plain": "", "dropped": "_dropped", "sp": "_SP", "cp": "_CP", "both": "_SP_and_CP"}

ALL = [
    Die(sides, face, mark)
    for sides in EDITIONS
    for mark in ENDINGS
    if sides == SCORING_DIE or mark in ("plain", "dropped")
    for face in range(1, sides + 1)
]


def name_of(die: Die) -> str:
    """A screen reader says it, and a notification shows it."""
    return f"d{die.sides}_{die.face}{ENDINGS[die.mark]}{edition_of(die.sides)}"


def edition_of(sides: int) -> str:
    return f"_v{EDITIONS[sides]}" if EDITIONS[sides] > 1 else ""


def markup(die: Die, emoji_id: int | str) -> str:
    return f"<:{name_of(die)}:{emoji_id}>"
