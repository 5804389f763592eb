"""How? A skill, a way of using it and a split of it, asked as one question.

The answers form a tree: skills, then ways, then splits. An option's key is its path through that tree. A whole path
throws the dice, and a part of one asks again about the rest, which is how every split stays within reach of one menu.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple
from zlib import crc32

from core.games.asking import alias_of, key_of
from core.games.sheet import Sheet, Stat
from core.games.situations import Situation
from core.games.tasc.hand import SKILL, Hand
from core.games.tasc.pool import Pool, Split

ROOMY = 12  # options that are still easy to read on a phone
MOST = 25  # in one menu
ANOTHER = "another"  # the key that leads to the skills that are only a number


class Path(NamedTuple):
    hand: Hand  # as these answers leave it
    key: str = ""
    alias: str = ""  # as the key, but it outlasts a change to the skill's value

    def then(self, hand: Hand, key: str, alias: str = "") -> "Path":
        return Path(hand, f"{self.key}/{key}".lstrip("/"), f"{self.alias}/{alias or key}".lstrip("/"))

    @property
    def whole(self) -> bool:
        return not (self.before_split or len(self.hand.splits) > 1)

    @property
    def before_split(self) -> bool:
        """Its skill or its way is still open."""
        return self.hand.skill is None or bool(self.hand.ways)


@dataclass(frozen=True)
class How:
    hand: Hand
    owner: Sheet
    situations: tuple[Situation, ...]

    @property
    def settled(self) -> bool:
        return Path(self.hand).whole

    @property
    def default(self) -> str:
        """For a player who isn't there: the best of the skills named or else none, used plainly, on ST first."""
        if named := [skill for skill in self.hand.skills if skill.name]:
            return key_of(max(named, key=lambda skill: skill.value))
        return self._after(Path(self.hand))[0].key if self.hand.skill else "0"

    def follow(self, key: str) -> Path | None:
        """Any path can be answered with, whether or not the menu has room for it."""
        path = Path(self.hand)
        if key == ANOTHER:
            return self._another()
        for depth, part in enumerate(key.split("/")):
            onward = (
                each for each in self._after(path) if part in (each.key.split("/")[depth], each.alias.split("/")[depth])
            )
            if (found := next(onward, None)) is None:
                return None
            path = found
        return path

    def menu(self) -> list[Path]:
        """As many whole paths as read well, then the parts that lead to the others."""
        first = self._after(Path(self.hand))
        if not Path(self.hand).before_split:
            return first
        spare = [path for path in first if self._claims_a_number(path)]
        main = self._in_full([path for path in first if not self._claims_a_number(path)])
        another = self._another() if len(main) + len(spare) > ROOMY else None
        return [*main, another] if another else [*main, *spare]

    def pools(self) -> set[Pool]:
        """Among them are the least and the most likely to give SP, of all that it could still throw."""
        start = Path(self.hand)
        alike: dict[object, list[Path]] = {}
        for path in [start] if self.hand.skill else self._after(start):
            alike.setdefault((path.hand.shift, *map(id, path.hand.ways)), []).append(path)
        # Of skills that differ only in value, the lowest and the highest bound the rest.
        bounds = [end(paths, key=_value) for paths in alike.values() for end in (min, max)]
        return {pool for manner in self._manners(bounds) for pool in manner.hand.ends}

    def _another(self) -> Path | None:
        """The numbers as one option. They stay in view if they stand for a skill that the task names."""
        if self.hand.skill or self.hand.skills or self.hand.lacked:
            return None
        return Path(self.hand.but(skills=tuple(SKILL.offers(Sheet()))), ANOTHER, ANOTHER)

    def _in_full(self, main: list[Path]) -> list[Path]:
        manners = list(islice(self._manners(main), MOST + 1))
        for some, room in ((_all, ROOMY), (_ends, ROOMY), (_middle, MOST)):
            kept = [some(manner.hand.splits) for manner in manners]
            if sum(map(len, kept)) > room:
                continue
            shown = list(zip(manners, kept, strict=True))
            cut = {manner.key.split("/")[0] for manner, splits in shown if splits != manner.hand.splits}
            whole = [_split(manner, split) for manner, splits in shown for split in splits]
            return [*whole, *(path for path in main if path.key in cut)]
        return main

    def _manners(self, paths: Iterable[Path]) -> Iterator[Path]:
        """Each skill and way that these lead to."""
        for path in paths:
            yield from self._manners(self._after(path)) if path.before_split else [path]

    def _after(self, path: Path) -> list[Path]:
        hand = path.hand
        if hand.skill is None:
            return [path.then(self._using(skill), key_of(skill), alias_of(skill)) for skill in self._skills()]
        if hand.ways:
            # The key names the others too, so a fighter whose answer is remembered is asked again when they change.
            others = crc32(repr([way.name for way in hand.ways]).encode())
            ways = enumerate((None, *hand.ways))
            return [path.then(hand.taking(way, self.situations), f"w{place}.{others:x}") for place, way in ways]
        return [] if path.whole else [_split(path, split) for split in hand.splits]

    def _skills(self) -> list[Stat]:
        """A skill that the task names and the sheet lacks comes first, at 0."""
        if self.hand.skills:
            return list(self.hand.skills)
        offers = SKILL.offers(self.owner)
        return sorted(offers, key=lambda skill: bool(skill.name or skill.value)) if self.hand.lacked else offers

    def _using(self, skill: Stat) -> Hand:
        """A number stands for the skill that is lacked, so that its ways and effects apply."""
        return self.hand.using(skill.but(name=skill.name or self.hand.lacked), self.situations)

    def _claims_a_number(self, path: Path) -> bool:
        return path.key.isdigit() and path.key != "0"


def _value(path: Path) -> int:
    return path.hand.skill.value if path.hand.skill else 0


def _all(splits: list[Split]) -> list[Split]:
    return splits


def _ends(splits: list[Split]) -> list[Split]:
    return list(dict.fromkeys((splits[0], splits[-1])))


def _middle(splits: list[Split]) -> list[Split]:
    return [splits[(len(splits) - 1) // 2]]


def _split(path: Path, split: Split) -> Path:
    return path if path.whole else path.then(path.hand.but(split=split), "{}+{}".format(*split))
