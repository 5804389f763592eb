"""The ways that a table has."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, get_args

from core.basics.refusal import Refusal
from core.basics.text import fold
from core.basics.words import msg
from core.effects.finding import TAGS
from core.effects.records import HouseEffect
from core.engine.draft import Draft
from core.games.general_ways import general_ways
from core.games.ways import Way
from core.ways.records import HouseWay

Source = Literal["own", "general", "effects"]  # the last is a way only in that the GM's effects name it
SOURCES = get_args(Source)


class Known(NamedTuple):
    source: Source
    id: int  # its record's, its number among the general ones, or its first effect's
    way: Way

    @property
    def key(self) -> int:
        """One number, for a control or a panel."""
        return self.id * len(SOURCES) + SOURCES.index(self.source)


def table_ways(draft: Draft) -> list[Way]:
    """Those with terms of their own. A roll finds the others among its effects."""
    return [each.way for each in (*_own(draft), *_general(draft))]


def known_ways(draft: Draft) -> list[Known]:
    """The GM's come first."""
    own, general = _own(draft), _general(draft)
    named: dict[str, list[HouseEffect]] = {}
    for _, record in sorted(draft.all(HouseEffect).items()):
        if record.effect.way and not any(each.way.is_called(record.effect.way) for each in (*own, *general)):
            named.setdefault(fold(record.effect.way), []).append(record)
    return [*own, *map(_named_by, named.values()), *general]


def still_known(draft: Draft, key: int) -> Known | None:
    """Once the GM has made a way their own, its old key finds it by name."""
    ways = known_ways(draft)
    id, source = divmod(key, len(SOURCES))
    names = {
        "general": {id: way.name for id, way in general_ways(draft.language).items()},
        "effects": {id: record.effect.way for id, record in draft.all(HouseEffect).items()},
    }
    name = names.get(SOURCES[source], {}).get(id, "")
    return next((each for each in ways if each.key == key or each.way.is_called(name)), None)


def known_way(draft: Draft, key: int) -> Known:
    if known := still_known(draft, key):
        return known
    raise Refusal(msg("That way has changed or gone. /effect ways shows those that there are."))


def effects_naming(draft: Draft, way: Way) -> list[HouseEffect]:
    return [record for _, record in sorted(draft.all(HouseEffect).items()) if way.is_called(record.effect.way)]


def _own(draft: Draft) -> list[Known]:
    return [Known("own", id, record.way) for id, record in sorted(draft.all(HouseWay).items())]


def _general(draft: Draft) -> list[Known]:
    """One of the GM's takes the place of its namesake."""
    own = [record.way for record in draft.all(HouseWay).values()]
    return [
        Known("general", id, way)
        for id, way in general_ways(draft.language).items()
        if id not in draft.campaign.dropped_ways and not any(each.is_called(way.name) for each in own)
    ]


def _named_by(records: list[HouseEffect]) -> Known:
    skills = tuple({fold(record.effect.skill): record.effect.skill for record in records}.values())
    way = Way(name=records[0].effect.way).but(skills=skills if all(skills) else ())
    return Known("effects", records[0].id, way)


@TAGS.add
def _names(draft: Draft, tag: str) -> Iterator[str]:
    if tag == "way":
        yield from (way.name for way in table_ways(draft))
