"""A fight that is kept for later. Its enemies are made when it is played, and leave play with its battle."""

from collections.abc import Sequence
from typing import Self

from pydantic import Field, model_validator

from core.basics import limits, text
from core.basics.frozen import Frozen
from core.basics.text import Name
from core.basics.words import msg
from core.battles import joining, moves
from core.battles.joining import Strength
from core.battles.records import Battle
from core.engine import names
from core.engine.draft import Draft
from core.games import Game
from core.games.house_rules import HouseRules
from core.objects import finding
from core.objects.records import Object
from core.prep.finding import called, of_kind
from core.prep.pieces import Piece
from core.prep.sheets import Creature, model_of


class Enemy(Frozen):
    """A creature, by its name. What is given here goes before its sheet, and is all that a simple enemy has."""

    name: Name
    count: int = Field(1, ge=1, le=limits.FIGHTERS)
    hit_points: int | None = Field(None, ge=1, le=limits.HIT_POINTS)
    attack: int | None = Field(None, ge=-limits.STAT, le=limits.STAT)
    defence: int | None = Field(None, ge=-limits.STAT, le=limits.STAT)

    @property
    def strength(self) -> Strength:
        return Strength(self.hit_points, self.attack, self.defence)


class Fight(Piece):
    KIND = "fight"

    enemies: tuple[Enemy, ...] = Field(min_length=1, max_length=limits.FIGHTERS)
    game: Game | None = None  # with none, it is the campaign's

    def in_game(self, game: str) -> Self:
        """Levels that name no game are taken for this one's, since they would mean something else in another."""
        has_levels = any(enemy.attack is not None or enemy.defence is not None for enemy in self.enemies)
        return self.but(game=self.game or game) if has_levels else self

    def check(self, usual_game: str, rules: HouseRules) -> None:
        for enemy in self.enemies:
            joining.require_in_range(self.game or usual_game, enemy.strength, enemy.count)

    @model_validator(mode="after")
    def _fits_a_battle(self) -> Self:
        if sum(enemy.count for enemy in self.enemies) > limits.FIGHTERS:
            raise ValueError(msg("a battle holds at most {most} fighters, the party included", most=limits.FIGHTERS))
        return self


def begin(draft: Draft, fight: Fight) -> Battle:
    """With the party in it. In a battle that is on already, its enemies are reinforcements."""
    draft.require_gm()
    if battle := draft.current(Battle):
        draft.confirm(msg("A battle is on already. Do these enemies join it?"), msg("Add them to it"))
    else:
        battle = moves.start(draft, fight.game)
        if joining.absent_party(draft, battle):
            joining.add_party(draft)
    same_game = battle.system == (fight.game or draft.campaign.system)
    for enemy in fight.enemies:
        joining.require_in_range(fight.game or draft.campaign.system, enemy.strength, enemy.count)
        # One game's levels mean nothing in another.
        _enlist(draft, enemy, enemy.strength if same_game else Strength(enemy.hit_points))
    return moves.running(draft)


def enlist_creature(draft: Draft, creature: Creature, strength: Strength, count: int) -> None:
    """Copies of one that is kept in prep, for the battle that is on."""
    joining.enlist_new(draft, creature.name, model_of(draft, creature), strength, count)


def known_names(draft: Draft) -> list[str]:
    """The GM's creatures: those in prep, and then those in play."""
    draft.require_gm()
    kept = [creature.name for _, creature in of_kind(draft, Creature)]
    living = [obj.name for obj in joining.creatures(draft, draft.current(Battle))]
    return list({text.fold(name): name for name in [*kept, *living]}.values())


def as_meant(draft: Draft, enemies: Sequence[Enemy], known: Sequence[str]) -> list[Enemy]:
    """A name that is close to a known one, such as its plural, is asked about."""
    return [enemy.but(name=names.meant(draft, enemy.name, known)) for enemy in enemies]


def sheetless(draft: Draft, fight: Fight) -> list[str]:
    """The names in it that mean no creature yet."""
    known = set(map(text.fold, known_names(draft)))
    return list(dict.fromkeys(enemy.name for enemy in fight.enemies if text.fold(enemy.name) not in known))


def _enlist(draft: Draft, enemy: Enemy, strength: Strength) -> None:
    """One of the GM's objects fights in person, if just one is wanted. Otherwise a sheet in prep comes first."""
    battle = moves.running(draft)
    living = _in_play(draft, battle, enemy.name)
    if living and enemy.count == 1 and not battle.fighter(living.id):
        joining.enlist(draft, living, strength)
    elif found := called(draft, Creature, enemy.name):
        enlist_creature(draft, found[1], strength, enemy.count)
    else:
        joining.enlist_new(draft, text.name(enemy.name), living, strength, enemy.count)


def _in_play(draft: Draft, battle: Battle, name: str) -> Object | None:
    own = joining.creatures(draft, battle)
    return next((obj for obj in finding.candidates(draft, name) if obj in own), None)
