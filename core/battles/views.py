"""A battle as one viewer sees it. Fighters are given by their objects' ids."""

from typing import Literal, NamedTuple

from core.basics.secrecy import TABLE, sees
from core.basics.words import Mention, Message, Words
from core.battles.calls import named_for
from core.battles.joining import HIT_POINTS, absent_party
from core.battles.names import fighter_name
from core.battles.records import Battle, Fighter
from core.battles.standing import battle_mover, has_enemies, side, winners
from core.battles.turns import shruggable_hit
from core.engine.draft import Draft
from core.games import usual_terms
from core.games.shape import Terms
from core.objects.records import Object


class FighterView(NamedTuple):
    id: int
    name: Words
    hp: int
    full_hp: int
    initiative: int
    acting: bool
    down: bool
    fate: str


class Turn(NamedTuple):
    """The move that the tracker itself waits for."""

    fighter: int
    player: Mention | Message  # the GM, for a hidden fighter
    hidden: bool
    reeling: bool
    targets: tuple[FighterView, ...]  # foes first
    plan: Literal["karma", "habits"] | None  # why it might want to see the terms before it attacks


class Fallen(NamedTuple):
    fighter: int
    victor: Mention | Message


class Shrug(NamedTuple):
    fighter: int
    version: int  # of its object


class Muster(NamedTuple):
    """Until someone has acted."""

    needs_party: bool
    needs_enemies: bool


class BattleView(NamedTuple):
    id: int
    version: int
    round: int
    over: bool
    gm: Mention | Message
    fighters: tuple[FighterView, ...]
    muster: Muster | None
    turn: Turn | None
    task: int | None  # the attack or defence being rolled
    winners: tuple[int, ...] | None  # None until it is decided
    at_mercy: tuple[Fallen, ...]
    shrugs: tuple[Shrug, ...]
    masked: bool  # a private copy would tell some people more


class EnemiesView(NamedTuple):
    id: int
    version: int
    hp: int
    terms: Terms


class FateView(NamedTuple):
    id: int
    version: int
    fighter: int
    name: Words


def battle_view(draft: Draft, battle: Battle, viewer: int = TABLE) -> BattleView:
    """Once it is over and its fates are written, the table's view reads nothing but the battle."""
    objects = [] if battle.over else draft.many(Object, [each.object for each in battle.fighters])
    mover, standing = battle_mover(draft, battle), winners(draft, battle)
    acting = battle.up if battle.task or (mover and not battle.reeling) else None
    names = _names(draft, battle, viewer)
    fighters = tuple(_fighter(battle, each, names[each.object], acting) for each in battle.fighters)
    return BattleView(
        id=battle.id,
        version=battle.version,
        round=battle.round,
        over=battle.over,
        gm=draft.mention(None if battle.over else draft.campaign.gm),
        fighters=fighters,
        muster=_muster(draft, battle),
        turn=_turn(draft, battle, mover, fighters) if mover else None,
        task=battle.task,
        winners=None if standing is None else tuple(each.object for each in standing),
        at_mercy=tuple(Fallen(each.object, draft.mention(named_for(draft, each.victor))) for each in battle.at_mercy),
        shrugs=tuple(Shrug(obj.id, obj.version) for obj in objects if _offers_shrug(draft, battle, obj, viewer)),
        masked=viewer == TABLE and any(obj.hidden for obj in objects),
    )


def enemies_view(battle: Battle) -> EnemiesView:
    return EnemiesView(battle.id, battle.version, HIT_POINTS, usual_terms(battle.system))


def fate_view(draft: Draft, battle: Battle, fighter: Fighter) -> FateView:
    name = fighter_name(draft, battle, draft.get(Object, fighter.object), draft.viewer)
    return FateView(battle.id, battle.version, fighter.object, name)


def _names(draft: Draft, battle: Battle, viewer: int) -> dict[int, Words]:
    if battle.outcome and viewer == TABLE:
        return {id: alias.words for id, alias in battle.outcome.names.items()}
    objects = draft.many(Object, [each.object for each in battle.fighters])
    return {obj.id: fighter_name(draft, battle, obj, viewer) for obj in objects}


def _fighter(battle: Battle, fighter: Fighter, name: Words, acting: int | None) -> FighterView:
    return FighterView(
        id=fighter.object,
        name=name,
        hp=fighter.hp,
        full_hp=fighter.full_hp,
        initiative=fighter.initiative[0],
        acting=fighter.object == acting,
        down=not fighter.hp and fighter.object != battle.reeling,
        fate=fighter.fate,
    )


def _muster(draft: Draft, battle: Battle) -> Muster | None:
    if battle.over or battle.turn is not None:
        return None
    return Muster(needs_party=bool(absent_party(draft, battle)), needs_enemies=not has_enemies(draft, battle))


def _turn(draft: Draft, battle: Battle, mover: Object, fighters: tuple[FighterView, ...]) -> Turn:
    def is_ally(target: FighterView) -> bool:
        """The order must not say whose side a hidden fighter is on."""
        other = draft.get(Object, target.id)
        return not (mover.hidden or other.hidden) and side(draft, other) == side(draft, mover)

    targets = [each for each in fighters if each.hp and each.id != mover.id]
    return Turn(
        fighter=mover.id,
        player=draft.mention(named_for(draft, mover.id)),
        hidden=mover.hidden,
        reeling=battle.reeling is not None,
        targets=tuple(sorted(targets, key=is_ally)),
        plan=_plan(draft, battle, mover),
    )


def _plan(draft: Draft, battle: Battle, mover: Object) -> Literal["karma", "habits"] | None:
    if mover.hidden or side(draft, mover) == "gm":
        return None
    if mover.karma:
        return "karma"
    fighter = battle.fighter(mover.id)
    return "habits" if fighter and fighter.habits else None


def _offers_shrug(draft: Draft, battle: Battle, obj: Object, viewer: int) -> bool:
    """That a hidden fighter has a Fortune Token is told only once it reels."""
    may_know = sees(viewer, obj.audience) or obj.id == battle.reeling
    return may_know and shruggable_hit(draft, obj) is not None
