"""The battle tracker."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from bot.chat.card import Block, Button, Card, Field, Form, Menu, Pick, Tone, action, pings, rows_of
from bot.chat.words import distinct, dotted, mention, meter, plain
from core.basics import limits
from core.basics.secrecy import TABLE, sees
from core.battles.moves import HIT_POINTS, absent_party
from core.battles.records import Battle, Fighter
from core.battles.standing import battle_mover, fighter_name, has_enemies, hidden_fighters, side, winners
from core.battles.turns import shruggable_hit
from core.engine.draft import Draft
from core.games import usual_terms
from core.objects.finding import player_of
from core.objects.records import Object

MOST_BUTTONS = 3  # of one kind, before they become a menu


class State(NamedTuple):
    """What the battle waits for."""

    lines: Sequence[str]
    controls: Sequence[Button | Menu] = ()
    up: Sequence[int] = ()


def tracker(draft: Draft, battle: Battle, viewer: int = TABLE) -> Card:
    """Only a private copy may have a viewer."""
    names = names_in(draft, battle, viewer)
    mover = battle_mover(draft, battle)
    acting = battle.up if battle.task or (mover and not battle.reeling) else None
    blocks: list[Block] = ["### The battle is over" if battle.over else f"### Battle · round {battle.round}"]
    blocks += [_line(battle, each, names[each.object], each.object == acting) for each in battle.fighters]
    state = _turn(draft, battle, mover, names) if mover else _pause(draft, battle, names)
    blocks += state.lines
    up = list(state.up)
    just_fell = {event.name for event in draft.events if event.kind == "at_mercy"}
    for each in battle.at_mercy:
        victor = _named_for(draft, each.victor)
        blocks.append(f"{mention(draft, victor)}: {plain(names[each.object])} is at your mercy")
        if fighter_name(draft, battle, draft.get(Object, each.object)) in just_fell:
            up.append(victor)
    controls = [*_fates(draft, battle, names), *_shrugs(draft, battle, names, viewer), *state.controls]
    if not battle.over and battle.turn is None:
        controls += _muster_buttons(draft, battle)
    if not battle.over and viewer == TABLE and hidden_fighters(draft, battle):
        controls.append(Button("Who is who?", action(draft, "open", "battle", battle.id)))
    menus = [each for each in controls if isinstance(each, Menu)]
    buttons = [each for each in controls if isinstance(each, Button)]
    tone = Tone.PLAIN if battle.over else Tone.WAITING
    return Card([*blocks, *menus, *rows_of(buttons)], tone, ping=pings(draft, *up))


def names_in(draft: Draft, battle: Battle, viewer: int) -> dict[int, str]:
    """Short, and all different."""
    fighters = draft.many(Object, [fighter.object for fighter in battle.fighters])
    names = distinct((fighter_name(draft, battle, obj, viewer) for obj in fighters), 40)
    return {obj.id: name for obj, name in zip(fighters, names, strict=True)}


def target_menus(draft: Draft, battle: Battle, mover: Object, names: dict[int, str]) -> list[Menu]:
    living = draft.all(Object)
    targets = [fighter for fighter in battle.standing if fighter.object != mover.id]

    def is_ally(target: Fighter) -> bool:
        """The order must not say whose side a hidden fighter is on."""
        other = living[target.object]
        return not (mover.hidden or other.hidden) and side(draft, other) == side(draft, mover)

    picks = [
        Pick(str(each.object), names[each.object], f"{each.hp} of {each.full_hp} HP")
        for each in sorted(targets, key=is_ally)
    ]
    attack = action(draft, "attack", battle.id, battle.version)
    menus = [Menu("Pick a target", f"{attack}:0", picks)]
    fighter = battle.fighter(mover.id)
    if side(draft, mover) == "players" and not mover.hidden and (mover.karma or (fighter and fighter.habits)):
        menus.append(Menu("Or attack with karma" if mover.karma else "Or attack another way", f"{attack}:1", picks))
    return menus


def enemies_form(draft: Draft, battle: Battle) -> Form:
    terms = usual_terms(battle.system)
    picks = [Pick(str(value), label) for value, label in terms.LEVELS.items()]
    level = partial(Field, required=False, picks=picks, note=terms.FORM[terms.LEVEL])
    fields = [
        Field("name", "Name", hint="Goblin", longest=limits.NAME),
        Field("count", "How many", "1", longest=2),
        Field("hp", "Hit points each", str(HIT_POINTS), longest=2),
        level("attack", "Terms for attacking them"),
        level("defence", "Terms for defending against them"),
    ]
    return Form("Add enemies", action(draft, "enemies", battle.id, battle.version), fields)


def fate_form(draft: Draft, battle: Battle, fighter: Fighter) -> Form:
    name = fighter_name(draft, battle, draft.get(Object, fighter.object), draft.viewer)
    keep = [Pick("no", "No"), Pick("yes", "Yes")]
    fields = [
        Field("fate", "What becomes of them?", hint="Knocked out cold; beaten on points; flees into the night"),
        Field("keep", "Keep it as a damage note?", "no", required=False, picks=keep),
    ]
    return Form(f"The fate of {name}", action(draft, "fate", battle.id, fighter.object, battle.version), fields)


def _turn(draft: Draft, battle: Battle, mover: Object, names: dict[int, str]) -> State:
    person, name = _named_for(draft, mover.id), plain(names[mover.id])
    move = f"{name} falls, unless a Fortune Token is spent" if battle.reeling else f"{name}'s turn"
    lines = [f"{mention(draft, person)}: {move}"]
    if mover.hidden:  # worded alike whoever plays it
        lines = [move, f"-# Whoever plays it has this in `/todo`. {mention(draft, person)} knows who that is."]
    skip = action(draft, "pass", battle.id, battle.version)
    if battle.reeling:
        return State(lines, [Button("Accept", skip)], [person])
    if battle.turn is None and not has_enemies(draft, battle):
        lines.append("-# No enemies yet. Wait for the GM, unless you mean to fight each other.")
    return State(lines, [*target_menus(draft, battle, mover, names), Button("Next", skip)], [person])


def _pause(draft: Draft, battle: Battle, names: dict[int, str]) -> State:
    if battle.task:
        return State(["Waiting for a roll."], [Button("Open it", action(draft, "open", "task", battle.task))])
    standing = winners(draft, battle)
    if standing is None:
        return State([] if battle.over else ["The GM adds the fighters, here or with `/battle add`."])
    won = ", ".join(plain(names[each.object]) for each in standing)
    lines = [f"**Won by {won}**" if won else "**Nobody is left standing**"]
    if battle.over:
        return State(lines)
    gm = draft.campaign.gm
    lines.append(f"{mention(draft, gm)}: Nobody is left to fight, so you can end it.")
    writing_fates = any(event.kind == "fate" for event in draft.events)  # the GM has been told by then
    return State(lines, [Button("End battle", action(draft, "peace", battle.id))], [] if writing_fates else [gm])


def _fates(draft: Draft, battle: Battle, names: dict[int, str]) -> Sequence[Button | Menu]:
    fallen = {str(each.object): names[each.object] for each in battle.at_mercy}
    return _one_each("Write fate", action(draft, "fate", battle.id), action(draft, "fates", battle.id), fallen)


def _shrugs(draft: Draft, battle: Battle, names: dict[int, str], viewer: int) -> Sequence[Button | Menu]:
    hit = {
        f"{obj.id}:{obj.version}": names[obj.id]
        for obj in draft.many(Object, names)
        if not battle.over and shruggable_hit(draft, obj) and (sees(viewer, obj.audience) or obj.id == battle.reeling)
    }
    return _one_each("Shrug off", action(draft, "shrug"), action(draft, "shrugs"), hit)


def _one_each(verb: str, button: str, menu: str, names: dict[str, str]) -> Sequence[Button | Menu]:
    if len(names) > MOST_BUTTONS:
        return [Menu(verb, menu, [Pick(key, name) for key, name in names.items()])]
    return [
        Button(f"{verb}: {name}" if len(names) > 1 else verb, f"{button}:{key}", True) for key, name in names.items()
    ]


def _named_for(draft: Draft, id: int | None) -> int:
    """Naming a hidden fighter's player would say who it is."""
    obj = draft.all(Object).get(id or 0)
    return player_of(draft, obj) if obj and not obj.hidden else draft.campaign.gm


def _muster_buttons(draft: Draft, battle: Battle) -> list[Button]:
    enemies = Button("Add enemies", action(draft, "enemies", battle.id), main=not has_enemies(draft, battle))
    party = Button("Add the party", action(draft, "party", battle.id), main=True)
    return [party, enemies] if absent_party(draft, battle) else [enemies]


def _line(battle: Battle, fighter: Fighter, name: str, acting: bool) -> str:
    name = plain(name)
    if fighter.hp or fighter.object == battle.reeling:
        health = f"{meter(fighter.hp, fighter.full_hp)} HP"
        return dotted(
            f"▸ **{name}**" if acting else name,
            health,
            f"initiative {fighter.initiative[0]}" if battle.turn is None else "",
        )
    return dotted(f"~~{name}~~", plain(fighter.fate) or "down")
