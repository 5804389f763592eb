"""Shares of points, as the GM types them in a form."""

from collections import Counter
from collections.abc import Mapping

from core.basics import text
from core.basics.refusal import Refusal
from core.basics.words import msg
from core.objects.finding import tagged
from core.objects.records import PURSES, Object, Purse

Shares = Mapping[Purse, list[int]]  # in the heirs' order


def heir_names(heirs: list[Object]) -> list[str]:
    """A hidden heir may have another's name."""
    bearers = Counter(text.fold(heir.name) for heir in heirs)
    return [tagged(heir) if bearers[text.fold(heir.name)] > 1 else heir.name for heir in heirs]


def read_shares(typed: Mapping[str, str], heirs: list[str]) -> Shares:
    return {purse: _read_box(typed.get(purse, ""), heirs) for purse in PURSES}


def _read_box(typed: str, heirs: list[str]) -> list[int]:
    """A line of "name: number" for each heir, in any order, or bare numbers in the heirs' order."""
    lines = [line for line in map(text.tidy, typed.splitlines()) if line]
    whole = text.plain_signs(" ".join(lines))
    if ":" in whole or any(map(str.isalpha, whole)):
        return _read_named(lines, heirs)
    amounts = [_amount(word) for word in whole.replace(",", " ").split()]
    if len(amounts) > len(heirs):
        raise Refusal(
            msg("You gave more numbers than there are takers, which is {takers}. Give one for each.", takers=len(heirs))
        )
    return amounts


def _read_named(lines: list[str], heirs: list[str]) -> list[int]:
    given: dict[int, int] = {}
    for line in lines:
        name, _, amount = text.plain_signs(line).rpartition(":")
        places = text.matching(name, ((heir, place) for place, heir in enumerate(heirs)))
        if len(places) != 1:
            raise Refusal(
                msg(
                    "I can't tell whose “{line}” is. Write each line like “{name}: 2”.",
                    line=text.clip(line, 100),
                    name=heirs[0],
                )
            )
        (place,) = places
        if place in given:
            raise Refusal(msg("{name} is there twice. Keep one line for each.", name=heirs[place]))
        given[place] = _amount(amount.strip() or "0")
    return [given.get(place, 0) for place in range(len(heirs))]


def _amount(word: str) -> int:
    number = text.number(word)
    if number is None or str(abs(number)) != word.removeprefix("+"):  # so "1,000" can't pass as a 1 and a 0
        raise Refusal(
            msg(
                "“{typed}” isn't a number of points. Write whole numbers from 0 up, like 0 or 12.",
                typed=text.clip(word, 20),
            )
        )
    return number
