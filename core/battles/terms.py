"""The terms that an attack or a defence is rolled on."""

from core.battles.attacks import Bout
from core.battles.records import Battle
from core.engine.draft import Draft
from core.games import GAMES, usual_terms
from core.games.shape import Terms
from core.objects.records import Object
from core.rolls.scenes import sheet_of


def terms_of(draft: Draft, battle: Battle, bout: Bout) -> Terms:
    """From the foe of whoever rolls. A competence or gear helps only to attack."""
    roller, foe = draft.get(Object, bout.roller), draft.get(Object, bout.opponent)
    level = _level(battle, foe, bout.defending)
    terms = usual_terms(battle.system).facing(sheet_of(draft, foe), draft.rules, level)
    return terms if bout.defending else terms.pointing_to(aid_of(battle, roller), sheet_of(draft, roller))


def aids_of(battle: Battle, obj: Object) -> tuple[str, ...]:
    """What it could point to in this battle's game."""
    return tuple(dict.fromkeys(obj.aids)) if GAMES[battle.system].TAKES_AID else ()


def aid_of(battle: Battle, obj: Object) -> str:
    """What it attacks with, as long as that is still on its sheet."""
    aid = battle.fighter_for(obj).aid
    return aid if aid in aids_of(battle, obj) else ""


def _level(battle: Battle, foe: Object, defending: bool) -> int | None:
    """What was set for this turn, or else for this battle, or else on its sheet. With none, its stats decide."""
    fighter = battle.fighter_for(foe)
    attack, defence = foe.fighting.levels_in(battle.system)
    levels = (battle.level, fighter.defence, defence) if defending else (battle.level, fighter.attack, attack)
    return next((level for level in levels if level is not None), None)
