"""Writing a prepared creature or character by forms."""

from collections.abc import Mapping
from typing import NamedTuple

from core.basics import text
from core.basics.refusal import Refusal
from core.basics.words import Words, msg
from core.engine.draft import Draft
from core.games import GAMES, usual_terms
from core.objects import emoji, gm_sheet, stat_boxes, typed_lists
from core.objects.sheets import ask_about_slips
from core.objects.stat_boxes import Box
from core.prep import moves
from core.prep.records import Prep
from core.prep.sheets import Creature, SheetPiece


class SheetEdit(NamedTuple):
    id: int
    version: int
    sheet: SheetPiece
    stats: dict[Box, str]
    levels: tuple[int | None, int | None]  # in this campaign's game
    level_name: Words


def edit_view(draft: Draft, prep: Prep) -> SheetEdit:
    sheet, terms = _sheet_in(prep), usual_terms(draft.campaign.system)
    stats = stat_boxes.write(draft, sheet.all_stats)
    return SheetEdit(prep.id, prep.version, sheet, stats, _levels(draft, sheet), terms.FORM[terms.LEVEL])


def add_creature(draft: Draft, typed: Mapping[str, str]) -> Prep:
    """`typed` is by the boxes of the form that makes a creature in play."""
    draft.require_gm()
    mark, name = emoji.beside_name(typed["name"])
    creature = Creature.typed(
        name=text.name(name),
        emoji=mark,
        description=typed.get("description"),
        hit_points=gm_sheet.hit_points(typed.get("hit_points", "")),
        hidden=typed.get("seen") == "hidden",
    )
    return moves.add(draft, creature.with_stats(stat_boxes.read(draft, typed, ())))


def edit(draft: Draft, prep: Prep, typed: Mapping[str, str]) -> Prep:
    """A part whose box is missing is left as it is."""
    sheet = _sheet_in(prep)
    mark, name = (sheet.emoji, sheet.name) if typed["name"] == sheet.label else emoji.beside_name(typed["name"])
    stats = stat_boxes.read(draft, typed, sheet.all_stats)
    changed = sheet.retyped(name=text.name(name), emoji=mark, description=typed.get("description", sheet.description))
    ask_about_slips(draft, sheet.all_stats, stats)
    return moves.change(draft, prep, changed.with_stats(stats))


def equip(draft: Draft, prep: Prep, typed: Mapping[str, str]) -> Prep:
    """How it fights, and what it carries."""
    sheet, game = _sheet_in(prep), draft.campaign.system
    attack, defence = (gm_sheet.whole(typed.get(box, ""), GAMES[game].SCALE) for box in ("attack", "defence"))
    if (attack, defence) != _levels(draft, sheet):  # or another game's levels, which the form didn't show, would go
        sheet = sheet.but(attack=attack, defence=defence, game=None).in_game(game)
    if "competences" in typed:
        sheet = sheet.but(competences=typed_lists.aids(draft, typed["competences"], sheet.competences))
    if isinstance(sheet, Creature) and typed.get("seen"):
        sheet = sheet.but(hidden=typed["seen"] == "hidden")
    gear = typed_lists.aids(draft, typed.get("gear", ""), sheet.gear)
    return moves.change(draft, prep, sheet.but(gear=gear, hit_points=gm_sheet.hit_points(typed.get("hit_points", ""))))


def _levels(draft: Draft, sheet: SheetPiece) -> tuple[int | None, int | None]:
    return (sheet.attack, sheet.defence) if sheet.game in (None, draft.campaign.system) else (None, None)


def _sheet_in(prep: Prep) -> SheetPiece:
    if not isinstance(prep.piece, SheetPiece):
        raise Refusal(msg("That isn't a character or a creature."))
    return prep.piece
