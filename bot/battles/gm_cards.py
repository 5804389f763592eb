"""The GM's private panel for a battle."""

from bot.battles.cards import names_in, roster
from bot.battles.controls import AddEnemies, AddParty, AdjustTurn, EndBattle, KeepCopies, PickFighter, ShowBattle
from bot.chat.card import MENU_SIZE, Block, Button, Card, Colour, Menu, Pick, Tone
from bot.chat.words import distinct
from bot.effects.controls import OpenSituations
from core.basics.words import msg
from core.battles.views import GmView


def gm_card(view: GmView) -> Card:
    battle = view.battle
    if battle.over:
        return Card(roster(battle), private=True)
    adding = [Button(msg("Add enemies"), AddEnemies(battle.id, offering=True), main=True)]
    if view.needs_party:
        adding.append(Button(msg("Add the party"), AddParty(battle.id)))
    if view.takes_situations:
        adding.append(Button(msg("Situations"), OpenSituations(f"battle{battle.id}")))
    running = [
        Button(msg("Show the table"), ShowBattle(battle.id)),
        Button(msg("End battle"), EndBattle(battle.id), colour=Colour.RED),
    ]
    return Card([*roster(battle), *_menus(view), adding, running], Tone.WAITING, private=True)


def _menus(view: GmView) -> list[Block]:
    battle, names = view.battle, names_in(view.battle)
    menus: list[Block] = []
    if battle.turn and not battle.turn.reeling:
        levels = [Pick(str(level), label) for level, label in view.levels.items()]
        usual = Pick("usual", msg("The usual terms"))
        menus.append(Menu(msg("Adjust this turn's attack"), AdjustTurn(battle.id, battle.version), [*levels, usual]))
    if names:
        picks = [Pick(str(id), name) for id, name in names.items()]
        menus.append(Menu(msg("Set hit points, or remove"), PickFighter(battle.id), picks))
    if copies := view.copies[-MENU_SIZE:]:
        labels = distinct((each.name for each in copies), 40)
        picks = [Pick(str(each.id), label) for each, label in zip(copies, labels, strict=True)]
        menus.append(Menu(msg("Keep after the battle"), KeepCopies(battle.id), picks, most=len(picks)))
    return menus
