"""Where rolls join in what the features below them do."""

from collections.abc import Iterator

from core.basics.secrecy import narrowest
from core.basics.words import Message, msg
from core.engine.consistency import CONTRADICTIONS, PLAYS_ON, Contradiction
from core.engine.draft import Draft
from core.engine.record import Record
from core.objects.hooks import LEAVING
from core.objects.records import Object
from core.objects.tally import COUNTED_SIDES
from core.rolls.consequences import target_of
from core.rolls.events import Forfeited
from core.rolls.records import Roll
from core.rolls.scenes import roll_scene
from core.rolls.unfinished import Pending, RollsOf
from core.rolls.waiting import OPTIONAL, PRESSING, waiting_rolls
from core.todo.waits import SOURCES, Urgency, Wait


@LEAVING.add
def _forfeit_rolls(draft: Draft, obj: Object) -> Iterator[Message]:
    rolls, name = draft.ask(Pending()), obj.name
    if holding := [roll for roll in rolls if _holds_back(roll, obj)]:
        draft.tell(Forfeited(), obj, narrowest(*(roll.audience for roll in holding)))
        yield msg("What an unrevealed roll holds back for {name} will be lost, unless you reveal it first.", name=name)
    if any(roll.waiting == "stalled" and roll.asking == obj.id for roll in rolls):
        yield msg("A roll waits for {name}'s choice, which will pass to the GM.", name=name)


def _holds_back(roll: Roll, obj: Object) -> bool:
    return any(target_of(roll, each) == obj.id for each in roll.withheld)


@SOURCES[Urgency.ROLL].add
def _pressing(draft: Draft, own: bool) -> Iterator[Wait]:
    return waiting_rolls(draft, PRESSING, own)


@SOURCES[Urgency.OPTIONAL].add
def _optional(draft: Draft, own: bool) -> Iterator[Wait]:
    return waiting_rolls(draft, OPTIONAL, own)


@CONTRADICTIONS.add
def _contradictions(draft: Draft) -> Iterator[Contradiction]:
    """An object's tally doesn't hold its unfinished rolls yet."""
    for obj in draft.changed(Object):
        for roll in draft.ask(RollsOf(obj.id, draft.undoes or 0)) if obj.state == "undone" else ():
            if not draft.get(Roll, roll.id).void:
                yield Contradiction(msg("{name} has rolled", name=obj.name), [roll])


@PLAYS_ON.add
def _plays_on(draft: Draft, record: Record) -> Iterator[bool]:
    if isinstance(record, Roll):
        yield record.terms.system == record.result.system
        yield (record.verdict is None) == (record.result.success is None)
        yield all(1 <= face <= sides for sides, face in record.dice if sides in COUNTED_SIDES)
        yield bool(record.result.decided or record.waiting or record.void)
        yield not record.shelf or bool(record.choice(roll_scene(draft, record))) == bool(record.waiting)
