"""The battle tracker, and what /todo says of it."""

from collections.abc import Mapping

from bot.battles.controls import (
    AddEnemies,
    AddParty,
    Attack,
    ChooseAid,
    EndBattle,
    LeaveUntold,
    PassTurn,
    PickFate,
    PickShrug,
    RunBattle,
    TryStunt,
    WriteFate,
)
from bot.chat.card import Block, Button, Card, Divider, Menu, Pick, Row, Tone, rows_of
from bot.chat.words import bold, distinct, dotted, markdown, plain, say
from bot.effects.lines import in_force
from bot.objects.controls import Shrug
from bot.todo.cards import Item
from bot.todo.controls import Open
from core.basics.words import listed, msg, plural
from core.battles.views import BattleView, FighterView, Turn

MOST_HEARTS = 8  # in a row, before they become figures
MOST_BUTTONS = 2  # of one kind, before they become a menu

Names = Mapping[int, str]
Controls = list[Button | Menu]


def tracker_card(view: BattleView) -> Card:
    names = names_in(view)
    blocks: list[Block] = [*roster(view)]
    calls = _mercy_lines(view, names)
    calls += _turn_lines(view, view.turn, names[view.turn.fighter]) if view.turn else _pause_lines(view, names)
    if calls:
        blocks += [Divider(), *calls]
    controls = [*_moves(view, names), *_shrugs(view, names), *_fates(view, names), *_setting_up(view)]
    menus = [each for each in controls if isinstance(each, Menu)]
    buttons = sorted((each for each in controls if isinstance(each, Button)), key=lambda button: not button.main)
    return Card([*blocks, *menus, *rows_of(buttons)], Tone.PLAIN if view.over else Tone.WAITING)


def roster(view: BattleView) -> list[str]:
    """How it stands, and a line for each fighter."""
    names = names_in(view)
    lines = [*_heading(view, names), *(_line(view, each, names[each.id]) for each in view.fighters)]
    if view.turn and view.turn.aid:
        lines.append("-# " + say("{name} attacks with {aid}.", name=names[view.turn.fighter], aid=view.turn.aid))
    if view.turn and view.turn.level:
        lines.append("-# " + say("The GM's terms this turn: {level}", level=view.turn.level))
    return lines + in_force(view.situations)


def fate_item(view: BattleView, fallen: int) -> Item:
    buttons = [
        Button(msg("Write fate"), WriteFate(view.id, fallen), main=True),
        Button(msg("Leave it untold"), LeaveUntold(view.id, fallen)),
    ]
    return Item(say("**Battle**: the fate of {name}", name=names_in(view)[fallen]), buttons, buttons)


def move_item(view: BattleView) -> Item:
    names, card = names_in(view), Button(msg("Open"), Open("battle", view.id))
    if turn := view.turn:
        row: Row = [card] if turn.reeling else _target_menus(view, turn, names)[0]
        settle = Button(msg("Settle"), PassTurn(view.id, view.version))
        return Item(say("**Battle**: {name}'s move", name=names[turn.fighter]), row, [settle, card])
    if view.winners is None:
        return Item(say("**Battle**: add the fighters"), [card], [])
    end = Button(msg("End battle"), EndBattle(view.id), main=True)
    return Item(say("**Battle**: it is won, so you can end it"), [end, card], [])


def names_in(view: BattleView) -> Names:
    """Short, and all different."""
    names = distinct((str(each.name) for each in view.fighters), 40)
    return {each.id: name for each, name in zip(view.fighters, names, strict=True)}


def _heading(view: BattleView, names: Names) -> list[str]:
    title = say("The battle is over") if view.over else say("Battle · round {round}", round=view.round)
    if view.winners is None:
        return [f"### {title}"]
    won = say("Won by {names}", names=listed(names[each] for each in view.winners))
    return [bold(title), f"## {won if view.winners else say('Nobody is left standing')}"]


def _line(view: BattleView, fighter: FighterView, name: str) -> str:
    name = f"{fighter.emoji} {name}".lstrip()
    if fighter.down:
        return dotted(f"~~{plain(name)}~~", plain(fighter.fate) or say("down"))
    who = f"▸ {bold(name)}" if fighter.acting else plain(name)
    initiative = say("initiative {roll}", roll=fighter.initiative) if view.muster else None
    return dotted(f"{who} {_hearts(fighter.hp, fighter.full_hp)}", initiative)


def _hearts(hp: int, full_hp: int) -> str:
    return "♥" * hp + "♡" * (full_hp - hp) if full_hp <= MOST_HEARTS else f"♥ {hp}/{full_hp}"


def _mercy_lines(view: BattleView, names: Names) -> list[str]:
    """One for each victor."""
    lines: list[str] = []
    for victor in dict.fromkeys(each.victor for each in view.at_mercy):
        fallen = [names[each.fighter] for each in view.at_mercy if each.victor == victor]
        line = plural(
            "{player}, {names} is at your mercy.",
            "{player}, these are at your mercy: {names}.",
            len(fallen),
            player=victor,
            names=listed(fallen),
        )
        lines.append(f"-# {markdown(line)}" if view.turn else markdown(line))
    return lines


def _turn_lines(view: BattleView, turn: Turn, name: str) -> list[str]:
    if turn.hidden:  # worded alike whoever plays it
        where = "-# " + say("Whoever plays it has this in `/todo`. {gm} knows who that is.", gm=view.gm)
        if turn.reeling:
            return [say("{name} falls, unless a Fortune Token is spent.", name=name), where]
        return [say("It is {name}'s turn.", name=name), where]
    if turn.reeling:
        return [say("{player}, {name} falls, unless a Fortune Token is spent.", player=turn.player, name=name)]
    call = say("{player}, it is {name}'s turn.", player=turn.player, name=name)
    if view.muster and view.muster.needs_enemies:
        return [say("{gm}, add the enemies.", gm=view.gm), "-# " + say("In a duel, it is {name}'s turn.", name=name)]
    return [call]


def _pause_lines(view: BattleView, names: Names) -> list[str]:
    if view.over:
        return []
    if view.roller:
        return [say("Waiting for {name}'s roll.", name=names[view.roller])]
    if view.task:
        return [say("Waiting for a secret roll. Whoever makes it has it in `/todo`.")]
    if view.winners is None:
        return [say("{gm}, add the fighters.", gm=view.gm), "-# " + say("`/battle add` has more options.")]
    call = say("{gm}, you can end the battle.", gm=view.gm)
    return [call, "-# " + say("Numbered enemies leave with it.")] if view.sheds_copies else [call]


def _moves(view: BattleView, names: Names) -> Controls:
    skip = PassTurn(view.id, view.version)
    if view.turn and view.turn.reeling:
        return [Button(msg("Accept"), skip)]
    if view.turn:
        buttons = [Button(msg("Try something else"), TryStunt(view.id, view.version)), Button(msg("Skip turn"), skip)]
        return [*_target_menus(view, view.turn, names), *_aids(view, view.turn), *buttons]
    if view.task:
        return [Button(msg("Open it"), Open("task", view.task))]
    if view.winners is not None and not view.over:
        return [Button(msg("End battle"), EndBattle(view.id), main=not view.at_mercy)]
    return []


def _target_menus(view: BattleView, turn: Turn, names: Names) -> list[Menu]:
    picks = [
        Pick(str(each.id), names[each.id], msg("{hp} of {full} HP", hp=each.hp, full=each.full_hp))
        for each in turn.targets
    ]
    menus = [Menu(msg("Pick a target"), Attack(view.id, view.version, planned=False), picks)]
    if turn.plan:
        label = msg("Or attack with karma") if turn.plan == "karma" else msg("Or attack another way")
        menus.append(Menu(label, Attack(view.id, view.version, planned=True), picks))
    return menus


def _aids(view: BattleView, turn: Turn) -> Controls:
    if not turn.aids:
        return []
    picks = [*(Pick(f"+{aid}", aid) for aid in turn.aids), Pick("+", msg("None of these"))]
    return [Menu(msg("Use a competence or gear"), ChooseAid(view.id, view.version), picks)]


def _fates(view: BattleView, names: Names) -> Controls:
    fallen = [each.fighter for each in view.at_mercy]
    if len(fallen) > MOST_BUTTONS:
        return [Menu(msg("Write fate"), PickFate(view.id), [Pick(str(id), names[id]) for id in fallen])]
    if len(fallen) == 1:
        return [Button(msg("Write fate"), WriteFate(view.id, fallen[0]), main=not view.turn)]
    return [
        Button(msg("Write fate: {name}", name=names[id]), WriteFate(view.id, id), main=not view.turn) for id in fallen
    ]


def _shrugs(view: BattleView, names: Names) -> Controls:
    urgent = bool(view.turn and view.turn.reeling)
    if len(view.shrugs) > MOST_BUTTONS:
        picks = [Pick(f"{id}:{version}", names[id]) for id, version in view.shrugs]
        return [Menu(msg("Shrug off"), PickShrug(), picks)]
    if len(view.shrugs) == 1:
        return [Button(msg("Shrug off"), Shrug(*view.shrugs[0]), main=urgent)]
    return [
        Button(msg("Shrug off: {name}", name=names[id]), Shrug(id, version), main=urgent) for id, version in view.shrugs
    ]


def _setting_up(view: BattleView) -> Controls:
    buttons: Controls = []
    if view.muster and view.muster.needs_party:
        buttons.append(Button(msg("Add the party"), AddParty(view.id), main=True))
    if view.muster:
        buttons.append(Button(msg("Add enemies"), AddEnemies(view.id, offering=True), main=view.muster.needs_enemies))
    if not view.over and view.fighters:
        buttons.append(Button(msg("GM…"), RunBattle(view.id)))
    if view.masked:
        buttons.append(Button(msg("Who is who?"), Open("battle", view.id)))
    return buttons
