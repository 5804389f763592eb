"""Changing a library. These moves leave the campaign as it is, and return a `Change` to be stored."""

from collections.abc import Sequence
from typing import NamedTuple

from core.adventures.kinds import pinned, references
from core.basics import limits
from core.basics.refusal import Refusal
from core.basics.text import fold
from core.basics.toml import Place
from core.basics.words import first_few, msg, plural
from core.engine.draft import Draft
from core.library import finding
from core.library.finding import Entry, Library
from core.library.items import KeptPiece, Packed
from core.objects.players import require_own
from core.objects.records import Object, Portrait
from core.prep.finding import in_order
from core.prep.pieces import Piece
from core.prep.records import Prep
from core.prep.sheets import Creature, sheet_of


class Change(NamedTuple):
    """It is stored only if the library is still as it was read, which is what makes the limits hold."""

    library: Library
    added: Sequence[Packed] = ()
    removed: Sequence[Entry] = ()

    @property
    def names(self) -> list[str]:
        return [item.name for item in self.added]


def keep(draft: Draft, items: Sequence[Packed]) -> Change:
    """Asks before any takes the place of its namesake."""
    library = finding.library(draft)
    held = {key_of(entry): entry for entry in library.entries}
    clashing = [item for item in items if key_of(item) in held]
    change = Change(library, items, [held[key_of(item)] for item in clashing])
    _require_room(change)
    if not clashing:
        return change
    question = plural(
        "Your library already has {names}. Replacing it can't be undone.",
        "Your library already has {count} of these: {names}. Replacing them can't be undone.",
        len(clashing),
        names=first_few([item.name for item in clashing]),
    )
    new = [item for item in items if key_of(item) not in held]
    options = {"replace": msg("Replace")} | ({"skip": msg("Add only the others")} if new else {})
    return change if draft.choose(question, options) == "replace" else _add_only(library, new)


def remove(draft: Draft, id: int) -> Change:
    entry = finding.entry_by_id(draft, id)
    draft.confirm(msg("Remove “{name}” from your library? That can't be undone.", name=entry.name), msg("Remove"))
    return Change(finding.library(draft), removed=[entry])


def from_sheet(draft: Draft, obj: Object) -> KeptPiece:
    """A portrait comes only with whoever uploaded it, so that erasing them still removes every copy."""
    require_own(draft, obj)
    if draft.is_gm and len("\n".join(obj.gm_notes)) > limits.PREP_NOTES:
        warning = msg("A library holds only the first {most:,} characters of your notes.", most=limits.PREP_NOTES)
        draft.confirm(warning, msg("Keep it anyway"))
    portraits = draft.many(Portrait, [obj.id]) if obj.has_portrait else []
    own = next((each.picture for each in portraits if each.uploader == draft.me), "")
    kept = KeptPiece(piece=sheet_of(draft, obj), portrait=own)
    return kept if isinstance(kept.piece, Creature) else kept.but(karma=obj.karma, fortune=obj.fortune)


def from_prep(draft: Draft, prep: Prep) -> KeptPiece:
    """With the creatures and situations that it names, without which it would mean less in another campaign."""
    draft.require_gm()
    game = draft.campaign.system
    named = {fold(each.name) for each in references(prep.piece, Place(), game) if each.to != "stat"}
    own = (obj for obj in draft.all(Object).values() if not obj.controller and fold(obj.name) in named)
    needs: dict[tuple[str, str], Piece] = {(Creature.KIND, fold(obj.name)): sheet_of(draft, obj) for obj in own}
    for piece in (each.piece for each in in_order(draft) if each.id != prep.id):
        if piece.STAYS and fold(piece.name) in named:
            needs[piece.KIND, fold(piece.name)] = piece
    return KeptPiece(piece=pinned(prep.piece, game), needs=tuple(pinned(each, game) for each in needs.values()))


def key_of(item: Packed | Entry) -> tuple[str, str]:
    return item.sort, fold(item.name)


def _add_only(library: Library, items: Sequence[Packed]) -> Change:
    _require_room(change := Change(library, items))
    return change


def _require_room(change: Change) -> None:
    staying = set(change.library.entries) - set(change.removed)
    count = len(staying) + len(change.added)
    size = sum(entry.size for entry in staying) + sum(item.size for item in change.added)
    if count > limits.LIBRARY_ITEMS:
        raise Refusal(
            msg(
                "A library holds at most {most} items, and that would make {count:,}. Remove some in /library first.",
                most=limits.LIBRARY_ITEMS,
                count=count,
            )
        )
    if size > limits.LIBRARY_BYTES:
        raise Refusal(
            msg(
                "A library holds at most {most:,} kB, and that would make {size:,}. Remove some in /library first.",
                most=kilobytes(limits.LIBRARY_BYTES),
                size=kilobytes(size),
            )
        )


def kilobytes(size: int) -> int:
    return -(-size // 1000)
