"""Adding fighters to a battle, in the order of their initiative."""

from itertools import count, islice
from typing import NamedTuple

from core.basics import limits, text
from core.basics.refusal import Refusal
from core.basics.words import Message, listed, msg
from core.battles.crowds import crowds_meant
from core.battles.events import BattleJoined, announce
from core.battles.moves import running, set_hp
from core.battles.names import next_mask
from core.battles.records import Battle, Fighter
from core.battles.standing import stat_of, with_sides
from core.engine.draft import Draft
from core.games import GAMES
from core.objects import finding
from core.objects.finding import Departed
from core.objects.making import make
from core.objects.players import party
from core.objects.records import Fighting, Object
from core.prep.finding import called
from core.prep.moves import held
from core.prep.records import Prep
from core.prep.sheets import Creature, model_of

HIT_POINTS = 3


class Strength(NamedTuple):
    """What the GM gave for a fighter. None is left out."""

    hp: int | None = None
    attack: int | None = None
    defence: int | None = None


USUAL = Strength()
UNTOLD = Fighting()


def add(draft: Draft, name: str, strength: Strength = USUAL, copies: int | None = None) -> Battle:
    """An unknown name makes new enemies. For a fighter already in, and no count, it changes what is given."""
    draft.require_gm()
    require_in_range(running(draft).system, strength, copies)
    for crowd in crowds_meant(draft, name, copies):
        prepared = called(draft, Creature, crowd.name)
        if prepared and not finding.candidates(draft, crowd.name):
            draft.named_secret |= prepared[1].hidden
            _add_prepared(draft, prepared[0], strength, crowd.copies or 1)
        else:
            _add(draft, _existing(draft, crowd.name), crowd.name, strength, crowd.copies)
    return running(draft)


def reinforce(draft: Draft, creature_id: int | None, name: str, strength: Strength, copies: int) -> Battle:
    """Adds one of the GM's creatures, or whatever is named, or both. Those in prep have ids below 0."""
    draft.require_gm()
    require_in_range(running(draft).system, strength, copies)
    if creature_id is None and not text.tidy(name):
        raise Refusal(msg("Pick one of your creatures, or type a name for a new one."))
    if creature_id is not None and creature_id < 0:
        _add_prepared(draft, held(draft, creature_id), strength, copies)
    elif creature_id is not None:
        creature = finding.living_by_id(draft, creature_id)
        _add(draft, creature, creature.name, strength, copies)
    return add(draft, name, strength, copies) if text.tidy(name) else running(draft)


def creatures(draft: Draft, battle: Battle | None) -> list[Object]:
    """The GM's own: first those whose sheets say how they fight, and then the newest."""
    copies = set(battle.copies if battle else ())
    own = [obj for obj in draft.all(Object).values() if obj.id not in copies and _is_creature(obj)]
    return sorted(own, key=lambda obj: (obj.fighting == UNTOLD, -obj.id))


def add_party(draft: Draft) -> Battle:
    draft.require_gm()
    heroes = absent_party(draft, running(draft))
    if not heroes:
        raise Refusal(msg("Every player's object is in the battle already. Add others with /battle add."))
    for hero in heroes:
        enlist(draft, hero, USUAL)
    return running(draft)


def enlist_new(draft: Draft, name: str, model: Object | None, strength: Strength, copies: int) -> None:
    """Enemies for this battle only. One alone has no number, if its name is free."""
    if copies == 1 and not _is_taken(draft, name, hidden=bool(model and model.hidden)):
        _enlist_copy(draft, name, model, strength)
    else:
        _enlist_copies(draft, name, model, strength, copies)


def absent_party(draft: Draft, battle: Battle) -> list[Object]:
    return [hero for hero in party(draft) if not battle.fighter(hero.id)]


def require_in_range(system: str, strength: Strength, copies: int | None) -> None:
    if copies is not None and not 1 <= copies <= limits.FIGHTERS:
        raise Refusal(msg("You can add from 1 to {most} fighters at a time.", most=limits.FIGHTERS))
    if strength.hp is not None and not 1 <= strength.hp <= limits.HIT_POINTS:
        raise Refusal(msg("A fighter starts with 1 to {most} hit points.", most=limits.HIT_POINTS))
    game = GAMES[system]
    for option, level in (("attack", strength.attack), ("defence", strength.defence)):
        if level is not None and level not in game.SCALE:
            raise Refusal(
                msg(
                    "In {game}, {option} is the “{term}”, from {low} to {high}. You typed {level}.",
                    game=game.TITLE,
                    option=option,
                    term=game.LEVEL,
                    low=game.SCALE[0],
                    high=game.SCALE[-1],
                    level=level,
                )
            )


def _add(draft: Draft, model: Object | None, name: str, strength: Strength, copies: int | None) -> None:
    fighter = running(draft).fighter(model.id) if model else None
    if copies and copies > 1:
        _enlist_copies(draft, name, model, strength, copies)
    elif model is None or fighter is None:
        enlist(draft, model or make(draft, text.name(name)), strength)
    elif _wants_another(draft, model, strength, counted=copies is not None):
        _enlist_copies(draft, name, model, strength, 1)
    else:
        _change(draft, model, fighter, strength)


def _add_prepared(draft: Draft, prep: Prep, strength: Strength, copies: int) -> None:
    if not isinstance(prep.piece, Creature):
        raise Refusal(msg("Pick one of your creatures, or type a name for a new one."))
    enlist_new(draft, prep.piece.name, model_of(draft, prep.piece), strength, copies)


def _existing(draft: Draft, name: str) -> Object | None:
    """None if a new enemy is meant. A player's fallen character must not come back as one."""
    obj = finding.living_or_new(draft, name, finding.visible(draft, draft.viewer), msg("Make a new enemy"))
    if obj:
        draft.named_secret |= obj.hidden
        return obj
    for gone in draft.ask(Departed(draft.viewer, text.fold(name))):
        if gone.controller:
            raise Refusal(listed([finding.departure(gone), msg("Give the new enemy another name.")], " "))
    return None


def _wants_another(draft: Draft, obj: Object, strength: Strength, counted: bool) -> bool:
    """For a name that is in the battle already. Only the GM's objects are copied."""
    if counted and not obj.controller:
        return True
    if strength.hp is None and strength != USUAL:  # only its terms are to change
        return False
    options: dict[str, Message] = {} if obj.controller else {"another": msg("Add another")}
    if strength.hp:
        options["change"] = msg("Set its hit points to {hp}", hp=strength.hp)
    already = msg("{name} is in the battle already.", name=obj.name)
    if not options:
        raise Refusal(already)
    return draft.choose(already, options) == "another"


def _change(draft: Draft, obj: Object, fighter: Fighter, strength: Strength) -> None:
    attack = fighter.attack if strength.attack is None else strength.attack
    defence = fighter.defence if strength.defence is None else strength.defence
    battle = draft.put(running(draft).with_fighter(fighter.but(attack=attack, defence=defence)))
    if strength.hp:
        set_hp(draft, obj, strength.hp)
    else:
        announce(draft, battle, obj, BattleJoined(hp=fighter.hp))


def _enlist_copies(draft: Draft, name: str, model: Object | None, strength: Strength, copies: int) -> None:
    """They are numbered from 1, or from 2 if their model is in the battle."""
    stem = (model.name if model else text.name(name))[: limits.NAME - 5]
    first = 2 if model and running(draft).fighter(model.id) else 1
    hidden = bool(model and model.hidden)
    numbered = (f"{stem} {number}" for number in count(first))
    free = (each for each in numbered if not _is_taken(draft, each, hidden))
    for each in list(islice(free, copies)):
        _enlist_copy(draft, each, model, strength)


def _enlist_copy(draft: Draft, name: str, model: Object | None, strength: Strength) -> None:
    copy = make(draft, name, hidden=bool(model and model.hidden), like=model)
    enlist(draft, copy, strength)
    battle, living = running(draft), draft.all(Object)
    draft.put(battle.but(copies=tuple(id for id in (*battle.copies, copy.id) if id in living)))


def _is_taken(draft: Draft, name: str, hidden: bool) -> bool:
    """A gap in public numbers would give a hidden namesake away."""
    return any(hidden or not twin.hidden for twin in finding.namesakes(draft, name))


def _is_creature(obj: Object) -> bool:
    return not (obj.controller or obj.is_group)


def _remember(draft: Draft, obj: Object, given: Strength) -> tuple[Object, Strength]:
    """A creature's sheet takes what it lacks. Also returns the terms that go for this battle only."""
    game, sheet = running(draft).system, obj.fighting
    has_levels = sheet.attack is not None or sheet.defence is not None
    if not _is_creature(obj):
        return obj, given
    sheet = sheet.but(hit_points=sheet.hit_points or given.hp)
    if not has_levels and (given.attack is not None or given.defence is not None):
        sheet, given = sheet.but(attack=given.attack, defence=given.defence, game=game), USUAL
    return (obj if sheet == obj.fighting else draft.put(obj.but(fighting=sheet))), given


def enlist(draft: Draft, obj: Object, strength: Strength) -> None:
    battle = running(draft)
    if len(battle.fighters) >= limits.FIGHTERS:
        raise Refusal(msg("The limit is {most} fighters. Make room with /battle remove.", most=limits.FIGHTERS))
    if obj.fresh_hits:  # from an earlier battle
        obj = draft.put(obj.but(fresh_hits=0))
    obj, special = _remember(draft, obj, strength)
    hp = strength.hp or obj.fighting.hit_points or HIT_POINTS
    fighter = Fighter(
        object=obj.id,
        hp=hp,
        full_hp=hp,
        initiative=(sum(draft.dice.pool(2, 6)) + stat_of(obj, "initiative"),),
        attack=special.attack,
        defence=special.defence,
        mask=next_mask(draft, battle) if obj.hidden else 0,
    )
    battle = draft.put(with_sides(draft, battle.but(fighters=_in_order(draft, list(battle.fighters), fighter))))
    announce(draft, battle, obj, BattleJoined(hp=hp))


def _in_order(draft: Draft, fighters: list[Fighter], newcomer: Fighter) -> tuple[Fighter, ...]:
    """Ties are rolled again. Those rolls are kept, so a later tie never reorders the fighters already in."""

    def again(fighter: Fighter) -> Fighter:
        return fighter.but(initiative=(*fighter.initiative, sum(draft.dice.pool(2, 6))))

    def ties(fighter: Fighter) -> bool:
        return fighter.initiative[: len(newcomer.initiative)] == newcomer.initiative

    while any(map(ties, fighters)):
        fighters = [again(each) if each.initiative == newcomer.initiative else each for each in fighters]
        newcomer = again(newcomer)
    return tuple(sorted([*fighters, newcomer], key=lambda fighter: fighter.initiative, reverse=True))
