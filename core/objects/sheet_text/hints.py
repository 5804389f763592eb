"""What to tell a player whose line has two meanings, or none."""

import re

from core.basics.text import clip
from core.basics.words import Message, msg

NO_NUMBER = msg("It has no number. Write a name and a whole number, as in Fencing: 2. Start a heading with #.")
NO_NAME = msg("It has no name. Write a name and a whole number, as in Fencing: 2.")
NAME_FIRST = msg("Put the name first, as in Agility: 3, or give the number a sign, as in +3 Agility.")
ONE_OR_TWO = msg(
    "That could be one stat or several. Put commas between stats, as in Agility 3, Lore 2, "
    'or quotes round a name that holds a number, as in "Level 2 spells": 3.'
)
STAT_OR_EFFECT = msg(
    "What follows the | could be a stat or a magnificent effect. Give a stat its own line, "
    'or put quotes round an effect, as in Fencing: 2 | "heals 1".'
)
NOT_A_NAME = msg(
    "A stat's name is a word or two, such as Fencing, and its number goes in the value option. "
    'To keep a number or a mark in the name, put it in quotes, as in "Level 2 spells".'
)

# The first match wins. Some of these would parse, but not as every player means them.
AMBIGUOUS = {
    r"\|\||~~": msg("A stat can't be a spoiler or struck out. Remove the marks, or the line."),
    r"(?i)(?<![a-z\d])\d*[dw]\d+(?![a-z\d]*[a-z])|[a-z]{2}\d+d\d": msg(
        "A stat is a number, not dice. For d8, write 8."
    ),
    r"\d ?/ ?\d": msg("A stat holds one number. Make two stats of it, as in HP: 7, Max HP: 10."),
    r"\d[.,' ]\d{3}(?!\d)": msg("Write a number's digits together, as in 1000."),
    r"\d[.,]\d|(?<!\.)\.\d|[¼-¾⅐-⅞]": msg("A stat is a whole number, with no fraction."),
    r"(?<=[^+])[+−]\s+\d|[:=]\s*[-—]\s+\d|(—|--)\d|(?<![ぁ-ヿｦ-ﾟ])ー\s*\d|(?i:\b(plus|minus|neg|negative)\s+\d)": msg(
        "Write a sign right against its number, as in Agility: -1 or Agility: +1."
    ),
    r"[^\s\d:=(\[【,;|]-\d+(?!\d|\s*[:=])": msg("That dash could be a minus. Write Agility: 3 or Agility: -3."),
    r"\s[x×]\s?\d": msg("That could be a count or a multiplier. Write the number alone, as in Arrows: 3."),
}


def ambiguity(shape: str) -> Message | None:
    return next((hint for pattern, hint in AMBIGUOUS.items() if re.search(pattern, shape)), None)


def unclear_name(name: str) -> Message | None:
    """For a name that is not in quotes."""
    if "\t" in name:
        return msg("It has more columns than a name and a number.")
    if name.endswith((" and", "&")):
        return ONE_OR_TWO
    if re.match(r"[A-Z]\. ", name):
        return msg("Its first letter could be a list's or the name's. Remove it, or put the name in quotes.")
    return None


def stuck_at(line: str, shape: str, position: int) -> Message:
    """Why the parser could not get past `position`."""
    if not re.search(r"\d", re.sub(r"^\d+[.)]\s", "", line)):
        return NO_NUMBER
    if not re.search(r"[^\W\d_]|[^\x00-\x7f]", shape):
        return NO_NAME
    rest = clip(line[position:].strip(), 20)
    if re.search(r"\d", shape[:position]):
        return msg(
            "“{rest}” is left over. A stat is one name and one number. A magnificent effect goes after a |.", rest=rest
        )
    return msg(
        '“{rest}” is unclear. Write a name and a whole number, as in Fencing: 2. An unusual name goes in "quotes".',
        rest=rest,
    )
