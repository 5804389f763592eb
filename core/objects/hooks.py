"""What other features can join in when an object changes, and what must hold between objects."""

from collections.abc import Callable, Iterator

from core.basics.hooks import Gather, Hook
from core.basics.text import spelling
from core.basics.words import Words, msg
from core.engine.consistency import CONTRADICTIONS, Contradiction
from core.engine.draft import Draft
from core.objects.records import Object
from core.objects.tally import Tally

ARRIVING = Hook[[Draft, Object]]()  # a player has just got it
LEAVING = Gather[[Draft, Object], Words]()  # each lets go of it, and says what is lost by that
INHERITING = Hook[[Draft, Object, Object]]()  # from the first to the second, in a split or a merge
UNVEILING = Hook[[Draft, Object]]()  # more people are about to see it

# Takes the hit back. It is given the object once that has paid, and whether the GM acted for its player.
FreshHit = Callable[[Object, bool], None]
FRESH_HITS = Gather[[Draft, Object], FreshHit]()  # what a Fortune Token could shrug off now, besides damage notes


@LEAVING.add
def _retire_tally(draft: Draft, obj: Object) -> list[Words]:
    if tally := draft.all(Tally).get(obj.id):
        draft.put(tally.but(retired=True))
    return []


@CONTRADICTIONS.add
def _contradictions(draft: Draft) -> Iterator[Contradiction]:
    for obj in draft.changed(Object):
        if obj.state == "undone" and (tally := draft.all(Tally).get(obj.id)) and tally.rolls:
            yield Contradiction(msg("{name} has rolled", name=obj.name), [tally])
    living, names = draft.all(Object), dict[tuple[str, int], Object]()
    for obj in living.values():
        twin = names.setdefault((spelling(obj.name), obj.id if obj.hidden else 0), obj)
        if twin is not obj:
            yield Contradiction(msg("two objects are called {name}", name=obj.name), [twin, obj])
        if obj.group and (group := living.get(obj.group)) and not group.is_group:
            yield Contradiction(msg("{name} is a member of something that is not a group", name=obj.name), [obj, group])
