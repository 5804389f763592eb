"""An object's saved and recent rolls, as far as the caller may see them."""

from core.basics.refusal import Refusal
from core.basics.words import msg
from core.engine.draft import Draft
from core.history.ledger import History
from core.objects.finding import living_by_id
from core.objects.players import active, require_voice
from core.objects.records import Object
from core.repeats.records import Saved, SavedRolls
from core.rolls.events import Rolled
from core.rolls.records import Roll

LINES_READ = 40  # of history, in which recent rolls are looked for
ROLLS_READ = 12


def played_by_caller(draft: Draft, id: int) -> Object:
    return require_voice(draft, living_by_id(draft, id))


def owner_of(draft: Draft, roll: Roll) -> Object:
    """Who a roll is saved or made again for: its object, or else the one that the caller is playing."""
    if roll.object is not None:
        return played_by_caller(draft, roll.object)
    if obj := active(draft, draft.me):
        return obj
    raise Refusal(msg("Rolls are saved for an object, and you aren't playing one. /play can make or pick one."))


def kept_by(draft: Draft, obj: Object) -> SavedRolls:
    return draft.all(SavedRolls).get(obj.id) or SavedRolls(id=obj.id)


def saved_rolls(draft: Draft, obj: Object) -> list[Saved]:
    return [saved for saved in kept_by(draft, obj).rolls if draft.sees(saved.audience)]


def saved_roll(draft: Draft, obj: Object, key: int) -> Saved:
    for saved in saved_rolls(draft, obj):
        if saved.key == key:
            return saved
    raise Refusal(msg("That roll is no longer saved. /play shows those that are."))


def recent_rolls(draft: Draft, obj: Object) -> list[Roll]:
    """Newest first: its own, and any plain dice that the caller threw for nobody. A roll stores nothing for this."""
    own = draft.ask(History(draft.viewer, obj.id, None, True, LINES_READ))
    table = draft.ask(History(draft.viewer, None, None, True, LINES_READ))
    lines = [*own, *(line for line in table if line.actor == draft.me and line.event.object is None)]
    lines.sort(key=lambda line: -line.entry)
    ids = [line.event.roll for line in lines if isinstance(line.event, Rolled) and not line.undone]
    rolls = (roll for roll in draft.many(Roll, ids[:ROLLS_READ]) if roll.object or not roll.terms.needs_sheet)
    # Where players may not set their own terms, every roll of theirs comes by way of a task.
    return [roll for roll in rolls if roll.stands_alone and (roll.task is None or not draft.rules.self_rolls)]
