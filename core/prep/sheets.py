"""A sheet as a value that belongs to no campaign: made from an object, and turned into one."""

import textwrap
from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    SerializationInfo,
    SerializerFunctionWrapHandler,
    field_serializer,
    model_validator,
)

from core.basics import limits, text
from core.basics.faults import placed
from core.basics.refusal import Refusal
from core.basics.text import Name
from core.basics.words import msg
from core.engine.draft import Draft
from core.games import GAMES, Game
from core.games.sheet import Kind, Stat
from core.objects import emoji, sheet_text
from core.objects.making import make
from core.objects.records import MOST_AIDS, MOST_GM_NOTES, Fighting, Object
from core.objects.stat_boxes import of_kind
from core.prep.pieces import TIDIED, Piece

BY_HAND = {"by_hand": True}  # the context for a dump that a person will edit
STAT_FIELDS: dict[str, Kind | None] = {
    "qualities": "quality",
    "talents": "talent",
    "skills": "skill",
    "stats": None,
    "other_stats": "other",
}
LONGEST_DESCRIPTION = limits.LINES * (limits.SENTENCE + 1)


def _read_stats(given: object) -> object:
    """Text is read as a sheet's form reads it."""
    entries = [given] if isinstance(given, str) else given
    if not isinstance(entries, list) or not any(isinstance(each, str) for each in entries):
        return entries
    if len(entries) > limits.LINES:
        raise ValueError(msg("this has too many entries: the most allowed is {limit}", limit=limits.LINES))
    try:
        read = sheet_text.read("\n".join(each for each in entries if isinstance(each, str)))
    except Refusal as refusal:
        raise _fault(refusal) from None
    return [*read, *(each for each in entries if not isinstance(each, str))]


def _one_emoji(typed: str) -> str:
    try:
        return emoji.read(typed)
    except Refusal as refusal:
        raise _fault(refusal) from None


def _fault(refusal: Refusal, field: str = "") -> ValueError:
    return ValueError(msg("{fault}", fault=placed(field, refusal.message)))


Stats = Annotated[tuple[Stat, ...], Field(max_length=limits.LINES), BeforeValidator(_read_stats)]
Aids = Annotated[tuple[Name, ...], Field(max_length=MOST_AIDS)]
Description = Annotated[str, Field(max_length=LONGEST_DESCRIPTION, pattern=text.MANY_LINES), TIDIED]


class SheetPiece(Piece):
    """Its notes become the GM's notes on the object's sheet."""

    STAYS = True

    emoji: Annotated[str, AfterValidator(_one_emoji)] = ""
    description: Description = ""
    # The field gives a stat its kind, so those that are stored here have none.
    qualities: Stats = ()
    talents: Stats = ()
    skills: Stats = ()
    stats: Stats = ()
    other_stats: Stats = ()
    competences: Aids = ()
    gear: Aids = ()
    hit_points: int | None = Field(None, ge=1, le=limits.HIT_POINTS)
    attack: int | None = Field(None, ge=-limits.STAT, le=limits.STAT)
    defence: int | None = Field(None, ge=-limits.STAT, le=limits.STAT)
    game: Game | None = None  # whose levels those two are. With none, they are those of the game being played

    @property
    def label(self) -> str:
        return f"{self.emoji} {self.name}" if self.emoji else self.name

    @property
    def all_stats(self) -> tuple[Stat, ...]:
        return tuple(stat.but(kind=kind) for field, kind in STAT_FIELDS.items() for stat in getattr(self, field))

    @property
    def has_levels(self) -> bool:
        return self.attack is not None or self.defence is not None

    def with_stats(self, stats: Sequence[Stat]) -> Self:
        return self.retyped(**_by_field(stats))

    def in_game(self, game: str) -> Self:
        """Levels that name no game are taken for this one's, and refused if it has no such level."""
        return self.retyped(game=game) if self.has_levels and not self.game else self

    @field_serializer(*STAT_FIELDS, mode="wrap")
    def _written(self, stats: tuple[Stat, ...], usual: SerializerFunctionWrapHandler, info: SerializationInfo):  # type: ignore[no-untyped-def]  # or pydantic would take that type for the field's
        if info.context == BY_HAND:
            with suppress(Refusal):
                if sheet_text.read(lines := sheet_text.write(stats)) == stats:
                    return lines.splitlines()
        return usual(stats)

    @model_validator(mode="after")
    def _fits_a_sheet(self) -> Self:
        names = set[str]()
        for field, kind in STAT_FIELDS.items():
            for stat in getattr(self, field):
                try:
                    of_kind(stat, kind)
                except Refusal as refusal:
                    raise _fault(refusal, field) from None
                if stat.kind or not stat.name:
                    raise ValueError(placed(field, msg("each needs a name, and takes its kind from this list")))
                if text.spelling(stat.name) in names:
                    raise ValueError(placed(field, msg("{name} is there twice", name=stat.name)))
                names.add(text.spelling(stat.name))
        if max(len(names), len(_lines(self.description, limits.LINES))) > limits.LINES:
            raise ValueError(msg("a sheet holds {most} stats, and as many lines of description", most=limits.LINES))
        return self

    @model_validator(mode="after")
    def _fits_its_game(self) -> Self:
        for field, level in (("attack", self.attack), ("defence", self.defence)):
            if self.game and level is not None and level not in (scale := GAMES[self.game].SCALE):
                rule = msg(
                    "this must be a whole number from {low} to {high}, not {given}",
                    low=scale[0],
                    high=scale[-1],
                    given=level,
                )
                raise ValueError(placed(field, rule))
        return self


class Character(SheetPiece):
    KIND = "character"


class Creature(SheetPiece):
    KIND = "creature"

    hidden: bool = False  # it enters play unseen


def sheet_of(draft: Draft, obj: Object) -> Character | Creature:
    """As the caller sees it. The GM's seat holds creatures, and people hold characters."""
    return Character.typed(**_fields_of(draft, obj)) if obj.controller else creature_of(draft, obj)


def creature_of(draft: Draft, obj: Object) -> Creature:
    return Creature.typed(**_fields_of(draft, obj), hidden=obj.hidden)


def _fields_of(draft: Draft, obj: Object) -> dict[str, Any]:
    """Only the GM gets the notes and how it fights. Points, damage and modifiers belong to the story, and stay."""
    fighting = obj.fighting if draft.is_gm else Fighting()
    return dict(
        name=obj.name,
        notes=text.clip("\n".join(obj.gm_notes), limits.PREP_NOTES) if draft.is_gm else "",
        emoji=obj.emoji,
        description="\n".join(obj.descriptions),
        competences=obj.competences,
        gear=obj.gear,
        hit_points=fighting.hit_points,
        attack=fighting.attack,
        defence=fighting.defence,
        game=fighting.game or None,
        **_by_field(obj.stats),
    )


def bring(draft: Draft, sheet: SheetPiece, name: str, *, controller: int | None = None) -> Object:
    """Into play. The caller has checked the name, and who may do this."""
    model = model_of(draft, sheet)
    return make(draft, name, controller=controller, hidden=model.hidden, like=model)


def model_of(draft: Draft, sheet: SheetPiece) -> Object:
    """An object to make others like. It is never stored."""
    sheet = sheet.in_game(draft.campaign.system)
    return Object(
        id=0,
        name=sheet.name,
        hidden=isinstance(sheet, Creature) and sheet.hidden,
        emoji=sheet.emoji,
        descriptions=_lines(sheet.description, limits.LINES),
        stats=sheet.all_stats,
        competences=sheet.competences,
        gear=sheet.gear,
        gm_notes=_lines(sheet.notes, MOST_GM_NOTES),
        fighting=Fighting(
            hit_points=sheet.hit_points, attack=sheet.attack, defence=sheet.defence, game=sheet.game or ""
        ),
    )


def _by_field(stats: Sequence[Stat]) -> dict[str, Any]:
    return {
        field: tuple(stat.but(kind=None) for stat in stats if stat.kind == kind) for field, kind in STAT_FIELDS.items()
    }


def _lines(passage: str, most: int) -> tuple[str, ...]:
    """A sheet holds short lines. Where there would be too many, they run on as one paragraph."""
    lines = [line for line in passage.splitlines() if line]
    if any(len(line) > limits.SENTENCE for line in lines):
        lines = [part for line in lines for part in textwrap.wrap(line, limits.SENTENCE)]
    return tuple(lines if len(lines) <= most else textwrap.wrap(passage, limits.SENTENCE))
