"""What to tell a player whose text has two meanings, or none."""

import re

EXAMPLE = "Write dice like 2d6+1, and put any description in the what option."

# The first match wins. Some of these would parse, but not as every player means them.
AMBIGUOUS = {
    r"^[0-9]+ ?[ x#] ?[0-9]*d ?[0-9%f]": (
        "A number before the dice is unclear. To repeat a roll, use the times option. "
        "For several dice, leave out the space, as in 2d6."
    ),
    r"[0-9%f!)] [0-9]*d ?[0-9%f]": "Put a sign between dice, as in 2d6+1d4. To drop the lowest die, write 4d6dl1.",
    r"r[or] ?[<>](?!=)": "Bots disagree on whether < and > include the number. Write ro<=2 or ro>=5.",
    r">(?!=)": "Bots disagree on whether > includes the number. To count successes, use >=, as in 5d10>=8.",
    r"(?<!r[or])(?<!r[or] )<": "Successes are counted at or above a target only, as in 5d10>=8.",
    r"[0-9%f!] ?r(?![a-z])": "Bots disagree on r. Write ro1 to reroll 1s once, or rr1 to reroll until they are gone.",
    r"[0-9%f] ?e(?![a-z])": "Bots disagree on e. To explode dice on their highest face, write 3d6!",
    r"[!x] ?>=": "That could set which faces explode, or count successes. To explode and count, write 5d10!t8.",
    r"[0-9%f] ?[!x] ?[0-9]": (
        "A number after x or ! is unclear. Write 2d6! to explode on the highest face or 2d6*3 to multiply, "
        "or use the times option to repeat."
    ),
    r"[kd][hl]? ?>=": "Say how many dice to keep or drop before the target, as in 5d10kh3>=8.",
}


def ambiguity(text: str) -> str | None:
    return next((hint for pattern, hint in AMBIGUOUS.items() if re.search(pattern, text)), None)


def stuck_at(text: str, position: int) -> str:
    """Why the parser could not get past `position`."""
    if position == len(text):
        return "The roll stops short. Finish it with a number or dice, as in 2d6+1."
    if text.startswith(">=", position):
        return "A target is a number straight after its dice, as in 5d10>=8+1. Totals are not compared."
    # The k of "kick" parses as a keep, so go back for the whole word.
    while position and text[position - 1 : position + 1].isalpha():
        position -= 1
    rest = "".join(char if char.isprintable() else "?" for char in text[position:])
    shown = rest if len(rest) <= 20 else f"{rest[:20]}…"
    return f'"{shown}" cannot be read as dice. {EXAMPLE}'
