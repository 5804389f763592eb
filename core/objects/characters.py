"""Making a whole character or creature from one form."""

from collections.abc import Mapping

from core.engine.draft import Draft
from core.objects import emoji, gm_sheet, moves, stat_boxes, typed_lists
from core.objects.outfits import with_portrait
from core.objects.records import Fighting, Object
from core.objects.sheets import ask_about_slips


def create_character(draft: Draft, typed: Mapping[str, str], portrait: bytes | None = None) -> Object:
    """`typed` is by the form's boxes. Stats whose box is missing take the template's values."""
    mark, name = emoji.beside_name(typed["name"])
    stats = stat_boxes.read(draft, typed, draft.campaign.new_stats)
    competences = typed_lists.aids(draft, typed.get("competences", ""))
    gear = typed_lists.aids(draft, typed.get("gear", ""))
    ask_about_slips(draft, draft.campaign.new_stats, stats)
    obj = moves.create_character(draft, name, typed.get("description"))
    obj = obj.but(emoji=mark, stats=stats, competences=competences, gear=gear)
    return draft.put(with_portrait(draft, obj, portrait) if portrait else obj)


def create_creature(draft: Draft, typed: Mapping[str, str]) -> Object:
    """One of the GM's. Its stats have no kinds, so any of them can be rolled."""
    draft.require_gm()
    mark, name = emoji.beside_name(typed["name"])
    stats = stat_boxes.read(draft, typed, ())
    fighting = Fighting(hit_points=gm_sheet.hit_points(typed.get("hit_points", "")))
    obj = moves.create(draft, name, typed.get("description"), hidden=typed.get("seen") == "hidden")
    return draft.put(obj.but(emoji=mark, stats=stats, fighting=fighting))
