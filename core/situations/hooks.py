"""Where situations join in what the features below them do."""

from collections.abc import Iterator

from core.basics.secrecy import TABLE
from core.effects.finding import PASSING, TAGS
from core.effects.naming import MEANT
from core.engine.draft import Draft
from core.games.effects import Effect
from core.games.situations import stacked
from core.situations.book import book, meant
from core.situations.places import PLACES, places
from core.situations.prepared import prepared_tasks

MEANT.add(meant)
PLACES.add(prepared_tasks)


@PASSING.add
def _effects(draft: Draft) -> Iterator[Effect]:
    for situation in stacked(*(place.situations for place in places(draft) if place.audience == TABLE)):
        yield from (effect.but(situation=str(situation.label)) for effect in situation.stock().values())


@TAGS.add
def _tags(draft: Draft, field: str) -> Iterator[str]:
    if field == "situation":
        yield from (str(entry.situation.label) for entry in book(draft))
