"""What the GM can lift from an object with one pick: a damage note, a standing modifier or a bar."""

from typing import Literal, NamedTuple
from zlib import crc32

from core.basics.questions import wording
from core.basics.refusal import Refusal
from core.basics.words import Words, msg
from core.engine.draft import Draft
from core.objects import damage, modifiers
from core.objects.events import Healed
from core.objects.records import Object


class Burden(NamedTuple):
    object: int
    name: str  # the object's
    kind: Literal["damage", "modifier", "bar"]
    place: int  # among the damage notes, or among the modifiers and then the bars
    words: Words

    @property
    def key(self) -> str:
        """It names another burden only if that reads the same and has taken its place."""
        return f"{self.object}:{self.kind}:{self.place}:{crc32(wording(self.words).encode())}"


def burdens_of(obj: Object) -> list[Burden]:
    found = [Burden(obj.id, obj.label, "damage", place, note.text) for place, note in enumerate(obj.damage)]
    found += [Burden(obj.id, obj.label, "modifier", place, each.label) for place, each in enumerate(obj.modifiers)]
    found += [
        Burden(obj.id, obj.label, "bar", place, what) for place, what in enumerate(obj.barred, len(obj.modifiers))
    ]
    return found


def lift(draft: Draft, key: str) -> None:
    draft.require_gm()
    obj = next((each for each in draft.all(Object).values() if key.startswith(f"{each.id}:")), None)
    burden = next((each for each in burdens_of(obj) if each.key == key), None) if obj else None
    if obj is None or burden is None:
        raise Refusal(msg("That has gone or moved since this list was drawn. Open the list again."))
    if burden.kind == "damage":
        draft.tell(Healed(note=obj.damage[burden.place].text), damage.remove(draft, obj, burden.place))
    else:
        modifiers.clear_one(draft, obj, burden.place)
