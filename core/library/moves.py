"""Using an item, which copies it into the campaign."""

from base64 import b64decode

from core.basics.refusal import Refusal
from core.basics.words import msg
from core.engine.draft import Draft
from core.engine.stale import require_version
from core.library.events import PointsBrought, PointsLeftBehind
from core.library.items import Item, KeptPiece
from core.library.records import BroughtPoints
from core.objects import players, points
from core.objects.finding import by_id
from core.objects.making import new_name
from core.objects.outfits import with_portrait
from core.objects.reasons import Reason
from core.objects.records import PURSES, Object
from core.prep import moves as prep
from core.prep import sheets
from core.prep.finding import called
from core.prep.records import Prep
from core.prep.sheets import Character, SheetPiece

NO_SHEET = msg("Only a character or a creature can be brought into play.")


def sheet_in(item: Item) -> tuple[KeptPiece, SheetPiece]:
    if not (isinstance(item, KeptPiece) and isinstance(item.piece, SheetPiece)):
        raise Refusal(NO_SHEET)
    return item, item.piece


def bring(draft: Draft, item: Item, name: str | None = None) -> Object:
    """A character becomes the caller's, and the one that they play. A creature is the GM's."""
    kept, sheet = sheet_in(item)
    is_character = isinstance(sheet, Character)
    if not is_character:
        draft.require_gm()
    if not draft.is_gm:  # that part of a sheet is for this table's GM to write
        sheet = sheet.but(notes="", hit_points=None, attack=None, defence=None, game=None)
    name = new_name(draft, sheet.name if name is None else name)
    obj = sheets.bring(draft, sheet, name, controller=draft.me if is_character else None)
    if is_character:
        draft.put(players.preferences(draft, draft.me).but(active=obj.id))
        if kept.karma or kept.fortune:
            draft.put(BroughtPoints(id=obj.id, karma=kept.karma, fortune=kept.fortune))
            draft.tell(PointsBrought(karma=kept.karma, fortune=kept.fortune), obj)
    return draft.put(with_portrait(draft, obj, b64decode(kept.portrait))) if kept.portrait else obj


def prepare(draft: Draft, item: KeptPiece) -> Prep:
    """What it needs comes too, unless prep has its own by that name."""
    prepared = prep.add(draft, item.piece)
    prep.add_all(draft, [piece for piece in item.needs if not called(draft, type(piece), piece.name)])
    return prepared


def rule_on(draft: Draft, id: int, version: int, allowed: bool) -> None:
    draft.require_gm()
    brought = draft.get(BroughtPoints, id)
    require_version(brought, version)
    if brought.state != "waiting":
        raise Refusal(msg("Those points are no longer waiting for you."))
    draft.put(brought.but(state="allowed" if allowed else "refused"))
    obj = by_id(draft, id)
    if not allowed:
        draft.tell(PointsLeftBehind(), obj)
        return
    for purse, amount in zip(PURSES, (brought.karma, brought.fortune), strict=True):
        if amount:
            obj = points.adjust(draft, obj, purse, amount, "changed", Reason(cause="brought"))
