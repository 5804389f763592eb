"""The battle tracker, and what /todo says of it."""

from collections.abc import Mapping

from bot.battles.controls import (
    AddEnemies,
    AddParty,
    Attack,
    EndBattle,
    LeaveUntold,
    PassTurn,
    PickFate,
    PickShrug,
    WriteFate,
)
from bot.chat.card import Block, Button, Card, Menu, Pick, Row, Tone, rows_of
from bot.chat.words import bold, distinct, dotted, meter, plain, say
from bot.objects.shrugging import Shrug
from bot.todo.cards import Item
from bot.todo.controls import Open
from core.basics.words import listed, msg
from core.battles.views import BattleView, FighterView, Turn

MOST_BUTTONS = 3  # of one kind, before they become a menu

Names = Mapping[int, str]
Controls = list[Button | Menu]


def tracker(view: BattleView) -> Card:
    names = _names(view)
    title = say("The battle is over") if view.over else say("Battle · round {round}", round=view.round)
    blocks: list[Block] = [f"### {title}"]
    blocks += [_line(view, each, names[each.id]) for each in view.fighters]
    blocks += _turn_lines(view, view.turn, names) if view.turn else _pause_lines(view, names)
    for each in view.at_mercy:
        blocks.append(say("{player}: {name} is at your mercy", player=each.victor, name=names[each.fighter]))
    controls = [*_fates(view, names), *_shrugs(view, names), *_moves(view, names), *_setting_up(view)]
    menus = [each for each in controls if isinstance(each, Menu)]
    buttons = [each for each in controls if isinstance(each, Button)]
    return Card([*blocks, *menus, *rows_of(buttons)], Tone.PLAIN if view.over else Tone.WAITING)


def fate_item(view: BattleView, fallen: int) -> Item:
    buttons = [
        Button(msg("Write fate"), WriteFate(view.id, fallen), main=True),
        Button(msg("Leave it untold"), LeaveUntold(view.id, fallen)),
    ]
    return Item(say("**Battle**: the fate of {name}", name=_names(view)[fallen]), buttons, buttons)


def move_item(view: BattleView) -> Item:
    names, card = _names(view), Button(msg("Open"), Open("battle", view.id))
    if turn := view.turn:
        row: Row = [card] if turn.reeling else _target_menus(view, turn, names)[0]
        settle = Button(msg("Settle"), PassTurn(view.id, view.version))
        return Item(say("**Battle**: {name}'s move", name=names[turn.fighter]), row, [settle, card])
    if view.winners is None:
        return Item(say("**Battle**: add the fighters"), [card], [])
    end = Button(msg("End battle"), EndBattle(view.id), main=True)
    return Item(say("**Battle**: it is won, so you can end it"), [end, card], [])


def _names(view: BattleView) -> Names:
    """Short, and all different."""
    names = distinct((str(each.name) for each in view.fighters), 40)
    return {each.id: name for each, name in zip(view.fighters, names, strict=True)}


def _line(view: BattleView, fighter: FighterView, name: str) -> str:
    if fighter.down:
        return dotted(f"~~{plain(name)}~~", plain(fighter.fate) or say("down"))
    return dotted(
        f"▸ {bold(name)}" if fighter.acting else plain(name),
        say("{meter} HP", meter=meter(fighter.hp, fighter.full_hp)),
        say("initiative {roll}", roll=fighter.initiative) if view.muster else None,
    )


def _turn_lines(view: BattleView, turn: Turn, names: Names) -> list[str]:
    name = names[turn.fighter]
    move = say("{name}'s turn", name=name)
    if turn.reeling:
        move = say("{name} falls, unless a Fortune Token is spent", name=name)
    lines: list[str] = [say("{player}: {move}", player=turn.player, move=move)]
    if turn.hidden:  # worded alike whoever plays it
        lines = [move, "-# " + say("Whoever plays it has this in `/todo`. {gm} knows who that is.", gm=view.gm)]
    if view.muster and view.muster.needs_enemies and not turn.reeling:
        lines.append("-# " + say("No enemies yet. Wait for the GM, unless you mean to fight each other."))
    return lines


def _pause_lines(view: BattleView, names: Names) -> list[str]:
    if view.task:
        return [say("Waiting for a roll.")]
    if view.winners is None:
        return [] if view.over else [say("The GM adds the fighters, here or with `/battle add`.")]
    won = listed(names[each] for each in view.winners)
    verdict = bold(msg("Won by {names}", names=won) if view.winners else msg("Nobody is left standing"))
    return [verdict] if view.over else [verdict, say("{gm}: Nobody is left to fight, so you can end it.", gm=view.gm)]


def _moves(view: BattleView, names: Names) -> Controls:
    skip = PassTurn(view.id, view.version)
    if view.turn and view.turn.reeling:
        return [Button(msg("Accept"), skip)]
    if view.turn:
        return [*_target_menus(view, view.turn, names), Button(msg("Next"), skip)]
    if view.task:
        return [Button(msg("Open it"), Open("task", view.task))]
    if view.winners is not None and not view.over:
        return [Button(msg("End battle"), EndBattle(view.id))]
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


def _fates(view: BattleView, names: Names) -> Controls:
    fallen = [each.fighter for each in view.at_mercy]
    if len(fallen) > MOST_BUTTONS:
        return [Menu(msg("Write fate"), PickFate(view.id), [Pick(str(id), names[id]) for id in fallen])]
    if len(fallen) == 1:
        return [Button(msg("Write fate"), WriteFate(view.id, fallen[0]), main=True)]
    return [Button(msg("Write fate: {name}", name=names[id]), WriteFate(view.id, id), main=True) for id in fallen]


def _shrugs(view: BattleView, names: Names) -> Controls:
    if len(view.shrugs) > MOST_BUTTONS:
        picks = [Pick(f"{id}:{version}", names[id]) for id, version in view.shrugs]
        return [Menu(msg("Shrug off"), PickShrug(), picks)]
    if len(view.shrugs) == 1:
        return [Button(msg("Shrug off"), Shrug(*view.shrugs[0]), main=True)]
    return [
        Button(msg("Shrug off: {name}", name=names[id]), Shrug(id, version), main=True) for id, version in view.shrugs
    ]


def _setting_up(view: BattleView) -> Controls:
    buttons: Controls = []
    if view.muster and view.muster.needs_party:
        buttons.append(Button(msg("Add the party"), AddParty(view.id), main=True))
    if view.muster:
        buttons.append(Button(msg("Add enemies"), AddEnemies(view.id), main=view.muster.needs_enemies))
    if view.masked:
        buttons.append(Button(msg("Who is who?"), Open("battle", view.id)))
    return buttons
