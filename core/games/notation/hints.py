"""What to tell a player whose text has two meanings, or none."""

import re

from core.basics.words import Message, msg

WORD = re.compile(r"[^\W\d_]{2,}")
NOTATION = re.compile(r"(d[fhl]?|k[hl]?|ro?|cs|[etwx])+")  # the letters that dice can be written with

# The first match wins. Some of these would parse, but not as every player means them.
AMBIGUOUS = {
    r"(^|[-+*/(]) ?\+ ?d[0-9%]": msg(
        "Some bots read a + before a die as advantage. Write 2d20kh1 for advantage, or d20 for one die."
    ),
    r"(^|[-+*/(]) ?- ?d[0-9%]": msg(
        "Some bots read a - before a die as disadvantage. Write 2d20kl1 for disadvantage, or -1d20 for a negative die."
    ),
    r"- ?-": msg("Some bots take -- from each die. Write 4d6-8 to take 2 from each of four dice, or 4d6+2 to add 2."),
    r"\+ ?\+": msg("Some bots add ++ to each die. Write 4d6+8 to add 2 to each of four dice, or 4d6+2 to add 2 once."),
    r"(^|[-+*/(]) ?[0-9]*k[0-9]": msg(
        "Bots disagree on k. Write 2d6 for two dice, or 6d10kh3 to roll six and keep three."
    ),
    r"^[0-9]+ ?[ x#] ?[0-9]*d ?[0-9%f]": msg(
        "A number before the dice is unclear. To repeat a roll, use the times option. "
        "For several dice, leave out the space, as in 2d6."
    ),
    r"[0-9%f!)] [0-9]*d ?[0-9%f]": msg("Put a sign between dice, as in 2d6+1d4. To drop the lowest die, write 4d6dl1."),
    r"r[or] ?[<>](?!=)": msg("Bots disagree on whether < and > include the number. Write ro<=2 or ro>=5."),
    r">(?!=)": msg("Bots disagree on whether > includes the number. To count successes, use >=, as in 5d10>=8."),
    r"(?<!r[or])(?<!r[or] )<": msg("Successes are counted at or above a target only, as in 5d10>=8."),
    r"[0-9%f!] ?r(?![a-z])": msg(
        "Bots disagree on r. Write ro1 to reroll 1s once, or rr1 to reroll until they are gone."
    ),
    r"[0-9%f] ?e(?![a-z])": msg("Bots disagree on e. To explode dice on their highest face, write 3d6!"),
    r"[!x] ?>=": msg("That could set which faces explode, or count successes. To explode and count, write 5d10!t8."),
    r"[0-9%f] ?[!x] ?[0-9]": msg(
        "A number after x or ! is unclear. Write 2d6! to explode on the highest face or 2d6*3 to multiply, "
        "or use the times option to repeat."
    ),
    r"[kd][hl]? ?>=": msg("Say how many dice to keep or drop before the target, as in 5d10kh3>=8."),
}


def ambiguity(text: str) -> Message | None:
    """Words come first, since the letters and brackets of "(Attack) d20" would set off the wrong hint."""
    words = [word for word in WORD.finditer(text) if not NOTATION.fullmatch(word[0])]
    if any(word[0] in ("adv", "advantage", "dis", "disadv", "disadvantage") for word in words):
        return msg("Write 2d20kh1 for advantage, or 2d20kl1 for disadvantage.")
    if words:
        return _not_dice(text[words[0].start() : words[-1].end()])
    return next((hint for pattern, hint in AMBIGUOUS.items() if re.search(pattern, text)), None)


def digit_dice(sides: int) -> Message:
    die = f"d{sides % 10}"
    digits = f"{die}*10+{die}" if sides < 100 else f"{die}*100+{die}*10+{die}"
    return msg(
        "Bots disagree on d{sides}. Write {digits} for a die to each digit, or d({sides}) for {sides} sides.",
        sides=sides,
        digits=digits,
    )


def stuck_at(text: str, position: int) -> Message:
    """Why the parser could not get past `position`."""
    if position == len(text):
        return msg("The roll stops short. Finish it with a number or dice, as in 2d6+1.")
    if text.startswith(">=", position):
        return msg("A target is a number straight after its dice, as in 5d10>=8+1. Totals are not compared.")
    # The k of "kick" parses as a keep, so go back for the whole word.
    while position and text[position - 1 : position + 1].isalpha():
        position -= 1
    return _not_dice(text[position:])


def _not_dice(text: str) -> Message:
    rest = "".join(char if char.isprintable() else "?" for char in text)
    shown = rest if len(rest) <= 20 else f"{rest[:20]}…"
    return msg(
        '"{text}" cannot be read as dice. Write dice like 2d6+1, and put any description in “what it is for”.',
        text=shown,
    )
