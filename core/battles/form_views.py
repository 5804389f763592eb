"""What a battle's forms show the person who opens them."""

from typing import NamedTuple

from core.basics.words import Words
from core.battles.joining import HIT_POINTS, creatures
from core.battles.names import fighter_name
from core.battles.records import Battle, Fighter
from core.engine.draft import Draft
from core.games import usual_terms
from core.games.shape import Terms
from core.objects.records import Object
from core.prep import sheets
from core.prep.finding import of_kind


class Creature(NamedTuple):
    id: int
    name: str
    hp: int
    hidden: bool
    prepared: bool = False


class EnemiesView(NamedTuple):
    id: int
    version: int
    hp: int
    terms: Terms
    creatures: tuple[Creature, ...]


class FateView(NamedTuple):
    id: int
    version: int
    fighter: int
    name: Words
    in_play: bool  # so that it can take a damage note


class FighterFormView(NamedTuple):
    id: int
    fighter: int
    name: str
    hp: int


def enemies_view(draft: Draft, battle: Battle, offering: bool) -> EnemiesView:
    """For the GM."""
    offered = _offered(draft, battle) if offering else ()
    return EnemiesView(battle.id, battle.version, HIT_POINTS, usual_terms(battle.system), offered)


def fate_view(draft: Draft, battle: Battle, fighter: Fighter) -> FateView:
    obj = draft.get(Object, fighter.object)
    return FateView(battle.id, battle.version, obj.id, fighter_name(draft, battle, obj, draft.viewer), obj.alive)


def fighter_form_view(battle_id: int, obj: Object, fighter: Fighter) -> FighterFormView:
    """For the GM."""
    return FighterFormView(battle_id, obj.id, obj.name, fighter.hp)


def _offered(draft: Draft, battle: Battle) -> tuple[Creature, ...]:
    """Those in prep come first. One that a menu has no room for can be typed by name."""
    kept = of_kind(draft, sheets.Creature)
    return (
        *(Creature(prep.id, each.name, each.hit_points or HIT_POINTS, each.hidden, True) for prep, each in kept),
        *(
            Creature(obj.id, obj.name, obj.fighting.hit_points or HIT_POINTS, obj.hidden)
            for obj in creatures(draft, battle)
        ),
    )
