"""A battle as one viewer sees it. Fighters are given by their objects' ids."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from core.basics.secrecy import GM, TABLE, sees
from core.basics.words import Mention, Message, Words
from core.battles.calls import named_for
from core.battles.copies import due_to_leave
from core.battles.joining import absent_party
from core.battles.names import fighter_name
from core.battles.records import Battle, Fighter
from core.battles.standing import battle_mover, has_enemies, side, winners
from core.battles.terms import aid_of, aids_of
from core.battles.turns import shruggable_hit
from core.effects.finding import backdrop, has_situations
from core.engine.draft import Draft
from core.games import GAMES
from core.games.situations import Situation, stacked
from core.objects.records import Object
from core.tasks.records import Task
from core.tasks.waiting import task_audience


class FighterView(NamedTuple):
    id: int
    name: Words
    emoji: str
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
    aids: tuple[str, ...]  # the competences and gear that it could attack with
    aid: str  # the one that it does
    level: Words | None  # the GM's terms for this attack


class Fallen(NamedTuple):
    fighter: int
    victor: Mention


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
    roller: int | None  # of that task, if it is public
    winners: tuple[int, ...] | None  # None until it is decided
    at_mercy: tuple[Fallen, ...]
    shrugs: tuple[Shrug, ...]
    sheds_copies: bool  # some that the table can see will leave play with it
    masked: bool  # a private copy would tell some people more
    situations: tuple[Situation, ...]  # its own, and those of the whole scene


class Copy(NamedTuple):
    id: int
    name: str


class GmView(NamedTuple):
    battle: BattleView
    needs_party: bool
    levels: Mapping[int, Words]  # the usual ones in its game
    copies: tuple[Copy, ...]  # due to leave with it
    takes_situations: bool


def battle_view(draft: Draft, battle: Battle, viewer: int = TABLE) -> BattleView:
    """Once it is over and its fates are written, the table's view reads nothing but the battle."""
    objects = [] if battle.over else draft.many(Object, [each.object for each in battle.fighters])
    mover, standing = battle_mover(draft, battle), winners(draft, battle)
    acting = battle.up if battle.task or (mover and not battle.reeling) else None
    fighters = tuple(_fighter(draft, battle, each, viewer, acting) for each in battle.fighters)
    return BattleView(
        id=battle.id,
        version=battle.version,
        round=battle.round,
        over=battle.over,
        gm=draft.mention(None if battle.over else draft.campaign.gm),
        fighters=fighters,
        muster=_muster(draft, battle),
        turn=_turn(draft, battle, mover, fighters, viewer) if mover else None,
        task=battle.task,
        roller=_roller(draft, battle),
        winners=None if standing is None else tuple(each.object for each in standing),
        at_mercy=tuple(
            Fallen(each.object, Mention(draft.account(named_for(draft, each.victor)))) for each in battle.at_mercy
        ),
        shrugs=tuple(Shrug(obj.id, obj.version) for obj in objects if _offers_shrug(draft, battle, obj, viewer)),
        sheds_copies=not battle.over and any(not obj.hidden for obj in due_to_leave(draft, battle)),
        masked=viewer == TABLE and any(obj.hidden for obj in objects),
        situations=() if battle.over or battle.system != "tasc" else stacked(battle.situations, backdrop(draft)),
    )


def gm_view(draft: Draft, battle: Battle) -> GmView:
    draft.require_gm()
    return GmView(
        battle=battle_view(draft, battle, GM),
        needs_party=bool(absent_party(draft, battle)),
        levels=GAMES[battle.system].LEVELS,
        copies=tuple(Copy(obj.id, obj.name) for obj in due_to_leave(draft, battle)),
        takes_situations=battle.system == "tasc" and has_situations(draft),
    )


def _fighter(draft: Draft, battle: Battle, fighter: Fighter, viewer: int, acting: int | None) -> FighterView:
    id = fighter.object
    if battle.outcome and viewer == TABLE:
        name, emoji = battle.outcome.names[id].words, battle.outcome.emoji.get(id, "")
    else:
        obj = draft.get(Object, id)
        name, emoji = fighter_name(draft, battle, obj, viewer), obj.emoji if sees(viewer, obj.audience) else ""
    return FighterView(
        id=id,
        name=name,
        emoji=emoji,
        hp=fighter.hp,
        full_hp=fighter.full_hp,
        initiative=fighter.initiative[0],
        acting=id == acting,
        down=not fighter.hp and id != battle.reeling,
        fate=fighter.fate,
    )


def _roller(draft: Draft, battle: Battle) -> int | None:
    """Who rolls a secret attack would say whose side a hidden fighter is on."""
    if battle.over or battle.task is None:
        return None
    task = draft.get(Task, battle.task)
    return task.object if task_audience(draft, task) == TABLE and battle.fighter(task.object) else None


def _muster(draft: Draft, battle: Battle) -> Muster | None:
    if battle.over or battle.turn is not None:
        return None
    return Muster(needs_party=bool(absent_party(draft, battle)), needs_enemies=not has_enemies(draft, battle))


def _turn(draft: Draft, battle: Battle, mover: Object, fighters: tuple[FighterView, ...], viewer: int) -> Turn:
    def is_ally(target: FighterView) -> bool:
        """The order must not say whose side a hidden fighter is on."""
        other = draft.get(Object, target.id)
        return not (mover.hidden or other.hidden) and side(draft, other) == side(draft, mover)

    targets = [each for each in fighters if each.hp and each.id != mover.id]
    shows_sheet = sees(viewer, mover.audience)
    levels = GAMES[battle.system].LEVELS
    return Turn(
        fighter=mover.id,
        player=draft.mention(named_for(draft, mover.id)),
        hidden=mover.hidden,
        reeling=battle.reeling is not None,
        targets=tuple(sorted(targets, key=is_ally)),
        plan=_plan(draft, battle, mover),
        aids=aids_of(battle, mover) if shows_sheet and side(draft, mover) == "players" else (),
        aid=aid_of(battle, mover) if shows_sheet else "",
        level=None if battle.level is None else levels.get(battle.level, str(battle.level)),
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
