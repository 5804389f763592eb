"""A fight's enemies as the GM types them: “3 Goblin, 2 hp, attack -1”, with one kind of enemy on each line."""

import re
from collections.abc import Collection, Iterator, Sequence

from core.basics import limits, text
from core.basics.refusal import Refusal
from core.basics.words import listed, msg
from core.battles.crowds import ONE
from core.battles.fights import Enemy

LONGEST = 4000
NUMBER = r"([+-]?[0-9]{1,4})"
HP = r"(?:hp|hit ?points?)"
# Each is looked for at the end of what is left of an enemy's words.
STRENGTHS = [
    (field, re.compile(rf"(?:^|[ :(]+){pattern}[ ).]*$", re.IGNORECASE))
    for field, pattern in (
        ("attack", rf"attack[ :=]*{NUMBER}"),
        ("defence", rf"defen[cs]e[ :=]*{NUMBER}"),
        ("hit_points", rf"{HP}[ :=]*{NUMBER}"),
        ("hit_points", rf"{NUMBER} ?{HP}(?: each)?"),
    )
]
# A count that is out of range is read too, so that it is refused and never becomes part of a name.
COUNT_FIRST = re.compile(r"(?P<copies>[+-]?\d{1,4})(?: ?[x×])? (?P<name>.+)", re.IGNORECASE)
COUNT_LAST = re.compile(r"(?P<name>.+?)(?: x| ?[×*]) ?(?P<copies>\d{1,4})", re.IGNORECASE)
BETWEEN = re.compile(r"([,;]| and (?=[0-9]|an? |one ))", re.IGNORECASE)


def write(enemies: Sequence[Enemy]) -> str:
    return "\n".join(", ".join(_parts(enemy)) for enemy in enemies)


def read(typed: str, known: Collection[str]) -> list[Enemy]:
    """A known name is read whole, even with a comma or a number in it."""
    lines = [text.sentence(line) for line in typed.splitlines() if text.fold(line)]
    if len(lines) > limits.FIGHTERS:
        raise Refusal(msg("A fight holds at most {most} enemies.", most=limits.FIGHTERS))
    keys = set(map(text.fold, known))
    return [enemy for line in lines for enemy in _line(line, keys)]


def _parts(enemy: Enemy) -> Iterator[str]:
    yield f"{enemy.count} × {enemy.name}"
    if enemy.hit_points:
        yield f"{enemy.hit_points} hp"
    if enemy.attack is not None:
        yield f"attack {enemy.attack}"
    if enemy.defence is not None:
        yield f"defence {enemy.defence}"


def _line(line: str, known: set[str]) -> list[Enemy]:
    found: list[dict[str, object]] = []
    for part in _split(line, known):
        words, strength = (part, {}) if _is_known(part, known) else _stripped(part)
        if text.number(words) is not None and not _is_known(words, known):
            raise Refusal(msg("“{number}” is no enemy. Put a count before a name, as in “3 Goblin”.", number=words))
        if words:
            found.append(_counted(words, known))
        if not found:
            raise Refusal(msg("“{line}” names no enemy. Start the line with a name.", line=text.clip(line, 40)))
        found[-1] |= strength
    try:
        return [Enemy.typed(**each) for each in found]
    except Refusal as refusal:
        raise Refusal(listed([msg("Look at “{line}”.", line=text.clip(line, 40)), refusal.message], " ")) from None


def _split(line: str, known: set[str]) -> Iterator[str]:
    pieces = BETWEEN.split(line)  # with what came between them
    while pieces:
        longest_first = reversed(range(1, len(pieces) + 1, 2))
        taken = next((size for size in longest_first if _is_known("".join(pieces[:size]).strip(), known)), 1)
        if part := "".join(pieces[:taken]).strip():
            yield part
        del pieces[: taken + 1]


def _stripped(part: str) -> tuple[str, dict[str, int]]:
    """The words that are left, and the numbers that followed them."""
    strength: dict[str, int] = {}
    for _ in STRENGTHS:
        for field, pattern in STRENGTHS:
            if field not in strength and (found := pattern.search(text.plain_signs(part))):
                part, strength[field] = part[: found.start()], int(found[1])
                break
    return part, strength


def _is_known(words: str, known: set[str]) -> bool:
    return text.fold(str(_counted(words, known)["name"])) in known


def _counted(words: str, known: set[str]) -> dict[str, object]:
    if text.fold(words) not in known:
        if found := COUNT_FIRST.fullmatch(words) or COUNT_LAST.fullmatch(words):
            return {"name": found["name"], "count": int(found["copies"])}
        if text.fold(ONE.sub("", words)) in known:
            return {"name": ONE.sub("", words)}
    return {"name": words}
