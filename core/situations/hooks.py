"""Where situations join in what the features below them do."""

from collections.abc import Iterator

from core.basics.secrecy import TABLE
from core.effects.finding import PASSING, TAGS
from core.effects.naming import MEANT
from core.engine.draft import Draft
from core.engine.record import Record
from core.games.effects import Effect
from core.games.situations import stacked
from core.situations.book import book, meant
from core.situations.events import SituationDropped
from core.situations.places import PLACES, places
from core.situations.prepared import prepared_tasks
from core.story.passages import Deed, Passage, passage_of

MEANT.add(meant)
PLACES.add(prepared_tasks)


@PASSING.add
def _effects(draft: Draft) -> Iterator[Effect]:
    for situation in stacked(*(place.readable for place in places(draft) if place.audience == TABLE)):
        yield from (effect.but(situation=str(situation.label)) for effect in situation.stock().values())


@passage_of.register
def _in_the_story(event: SituationDropped, _: Record | None) -> Passage | None:
    """One on a single task is too small to tell."""
    return None if event.where.on == "task" else Deed("🌫️", event.sentence())


@TAGS.add
def _tags(draft: Draft, field: str) -> Iterator[str]:
    if field == "situation":
        yield from (str(entry.situation.label) for entry in book(draft))
