"""The battle tracker."""

from functools import partial

from bot.cards.card import Block, Button, Card, Field, Form, Menu, Pick, Row, Tone, action, pings, rows_of
from bot.cards.words import dotted, mention, meter, plain
from core import limits
from core.draft import Draft
from core.moves.battles import HIT_POINTS, absent_party
from core.moves.fighting import shruggable_hit
from core.records import Battle, Fighter, Object
from core.secrecy import TABLE
from core.systems import usual_terms
from core.text import clip
from core.views.battles import at_mercy, battle_mover, has_enemies, side
from core.views.objects import player_of


def tracker(draft: Draft, battle: Battle) -> Card:
    """Always drawn for the table."""
    known = {obj.id: obj for obj in draft.many(Object, [fighter.object for fighter in battle.fighters])}
    mover = battle_mover(draft, battle)
    acting = battle.up if battle.task or (mover and not battle.reeling) else None
    blocks: list[Block] = ["### The battle is over" if battle.over else f"### Battle · round {battle.round}"]
    blocks += [_line(battle, fighter, known[fighter.object], fighter.object == acting) for fighter in battle.fighters]
    up = [_named_for(draft, mover.id)] if mover else []
    buttons: list[Button] = []
    rows: list[Row] = []
    if mover and battle.reeling:
        blocks.append(f"{mention(draft, up[0])}: {plain(mover.name_for(TABLE))} falls, unless a Fortune Token is spent")
        buttons.append(Button("Accept", action(draft, "pass", battle.id, battle.version)))
    elif mover:
        blocks.append(f"{mention(draft, up[0])}: {plain(mover.name_for(TABLE))}'s turn")
        if battle.turn is None and not has_enemies(draft, battle):
            blocks.append("-# No enemies yet. Wait for the GM, unless you mean to fight each other.")
        rows = turn_rows(draft, battle, mover)
        buttons.append(Button("Next", action(draft, "pass", battle.id, battle.version)))
    elif battle.task:
        blocks.append("Waiting for a roll.")
        buttons.append(Button("Open it", action(draft, "open", "task", battle.task)))
    elif not battle.over and (battle.two_sided or len(battle.standing) < len(battle.fighters)):
        blocks.append("Nobody is left to fight.")
        buttons.append(Button("End battle", action(draft, "peace", battle.id)))
    elif not battle.over:
        blocks.append("The GM adds the fighters, here or with `/battle add`.")
    if not battle.over and battle.turn is None:
        buttons = [*_muster_buttons(draft, battle), *buttons]
    shruggers = [obj for obj in known.values() if not battle.over and shruggable_hit(draft, obj)]
    shruggers = [obj for obj in shruggers if not obj.hidden or obj.id == battle.reeling][:4]
    shrugs = [
        Button(_label("Shrug off", obj, shruggers), action(draft, "shrug", obj.id, obj.version)) for obj in shruggers
    ]
    fallen = at_mercy(battle)[:5]
    for each in fallen:
        victor, loser = _named_for(draft, each.victor), known[each.object].name_for(TABLE)
        blocks.append(f"{mention(draft, victor)}: {plain(loser)} is at your mercy")
    fates = [fate_button(draft, battle, known[each.object], fallen) for each in fallen]
    just_fell = {fact.object for fact in draft.facts if fact.kind == "at_mercy"}
    up += [_named_for(draft, each.victor) for each in fallen if each.object in just_fell]
    return Card(
        [*blocks, *rows, *rows_of([*fates, *shrugs, *buttons])],
        Tone.PLAIN if battle.over else Tone.WAITING,
        ping=pings(draft, *up),
    )


def turn_rows(draft: Draft, battle: Battle, mover: Object) -> list[Row]:
    living = draft.all(Object)
    targets = [(fighter, living[fighter.object]) for fighter in battle.standing if fighter.object != mover.id]
    targets.sort(key=lambda target: side(draft, target[1]) == side(draft, mover))  # foes first
    picks = [
        Pick(str(obj.id), obj.name_for(TABLE), f"{fighter.hp} of {fighter.full_hp} HP") for fighter, obj in targets
    ]
    attack = action(draft, "attack", battle.id, battle.version)
    rows: list[Row] = [Menu("Pick a target", f"{attack}:0", picks)]
    fighter = battle.fighter(mover.id)
    if side(draft, mover) == "players" and not mover.hidden and (mover.karma or (fighter and fighter.habits)):
        rows.append(Menu("Or attack with karma" if mover.karma else "Or attack another way", f"{attack}:1", picks))
    return rows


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


def fate_button(draft: Draft, battle: Battle, obj: Object, among: list[Fighter]) -> Button:
    return Button(_label("Write fate", obj, among), action(draft, "fate", battle.id, obj.id), main=True)


def fate_form(draft: Draft, battle: Battle, fighter: Fighter) -> Form:
    name = draft.get(Object, fighter.object).name_for(draft.viewer)
    keep = [Pick("no", "No"), Pick("yes", "Yes")]
    fields = [
        Field("fate", "What becomes of them?", hint="Knocked out cold; beaten on points; flees into the night"),
        Field("keep", "Keep it as a damage note?", "no", required=False, picks=keep),
    ]
    return Form(f"The fate of {name}", action(draft, "fate", battle.id, fighter.object, battle.version), fields)


def _named_for(draft: Draft, id: int | None) -> int:
    """Naming a hidden fighter's player would say who it is."""
    obj = draft.all(Object).get(id or 0)
    return player_of(draft, obj) if obj and not obj.hidden else draft.campaign.gm


def _muster_buttons(draft: Draft, battle: Battle) -> list[Button]:
    enemies = Button("Add enemies", action(draft, "enemies", battle.id), main=not has_enemies(draft, battle))
    party = Button("Add the party", action(draft, "party", battle.id), main=True)
    return [party, enemies] if absent_party(draft, battle) else [enemies]


def _line(battle: Battle, fighter: Fighter, obj: Object, acting: bool) -> str:
    name = plain(clip(obj.name_for(TABLE), 40))
    if fighter.hp or fighter.object == battle.reeling:
        health = f"{meter(fighter.hp, fighter.full_hp)} HP"
        return dotted(
            f"▸ **{name}**" if acting else name,
            health,
            f"initiative {fighter.initiative[0]}" if battle.turn is None else "",
        )
    return dotted(f"~~{name}~~", plain(fighter.fate) or "down")


def _label(verb: str, obj: Object, among: list[Object] | list[Fighter]) -> str:
    return verb if len(among) == 1 else f"{verb}: {clip(obj.name_for(TABLE), 20)}"
