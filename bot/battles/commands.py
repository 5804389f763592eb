"""/battle."""

from typing import Annotated

from bot.battles.showing import tracker, tracker_after
from bot.battles.suggestions import FIGHTER, OBJECT_OR_ENEMY
from bot.chat.card import Reply
from bot.chat.commands import Opt, command, group
from bot.chat.options import System
from core.basics import limits
from core.battles import joining, moves
from core.engine.draft import Draft
from core.objects.finding import living_by_name

battle = group("battle", "Fight with hit points and turns")

Fighter = Annotated[str, Opt("Which fighter", suggest=FIGHTER)]
LEVEL = "GBB modifier, Lucky 7 difficulty or TASC SP needed"


@command(battle)
def start(draft: Draft, system: System = None) -> Reply:
    """GM: start a battle"""
    return tracker(draft, moves.start(draft, system).id)


@command(battle)
def add(
    draft: Draft,
    object: Annotated[str, Opt("An object, or a name for a new enemy", suggest=OBJECT_OR_ENEMY)],
    hp: Annotated[int | None, Opt("Hit points; its sheet's, or 3, if left out", 1, limits.HIT_POINTS)] = None,
    count: Annotated[int | None, Opt("How many to make", 1, limits.FIGHTERS)] = None,
    attack: Annotated[int | None, Opt(f"To attack it: the {LEVEL}", -3, 100)] = None,
    defence: Annotated[int | None, Opt(f"To defend against it: the {LEVEL}", -3, 100)] = None,
) -> Reply:
    """GM: add a fighter, or make enemies on the spot"""
    return tracker_after(draft, joining.add(draft, object, joining.Strength(hp, attack, defence), count))


@command(battle)
def hp(draft: Draft, object: Fighter, value: Annotated[int, Opt("Its hit points now", 0, limits.HIT_POINTS)]) -> Reply:
    """GM: set a fighter's hit points"""
    return tracker_after(draft, moves.set_hp(draft, living_by_name(draft, object), value))


@command(battle)
def remove(draft: Draft, object: Fighter) -> Reply:
    """GM: take a fighter out of the battle"""
    return tracker_after(draft, moves.remove(draft, living_by_name(draft, object)))


@command(battle, "next")
def next_(draft: Draft) -> Reply:
    """GM: skip to the next turn"""
    return tracker_after(draft, moves.next_turn(draft))


@command(battle)
def end(draft: Draft) -> Reply:
    """GM: end the battle"""
    return tracker_after(draft, moves.end(draft))


@command(battle)
def show(draft: Draft) -> Reply:
    """Post the tracker again"""
    return tracker(draft, moves.running(draft).id)
