"""The house rules, and the GM's controls for them."""

from bot.campaign.controls import ChangeRule, ChooseGame, SetNumbers
from bot.chat.card import Block, Button, Card, Field, Form, Menu, Pick, Section
from bot.chat.words import markdown, say
from core.basics.words import msg
from core.campaign.rules import SYSTEM, described
from core.campaign.views import Rules
from core.games import GAMES
from core.games.house_rules import HouseRules

CHANGE = msg("Change")


def house_rules(view: Rules) -> Card:
    blocks: list[Block] = [f"### {say('House rules')}", f"-# {markdown(described(SYSTEM, view.system))}"]
    if not view.may_change:
        return Card([*blocks, *(markdown(rule.says) for rule in view.rules)], private=True)
    for rule in view.rules:
        if rule.other is not None:
            blocks.append(Section(markdown(rule.says), Button(CHANGE, ChangeRule(rule.name, rule.other))))
    if numbers := [markdown(rule.says) for rule in view.rules if rule.other is None]:
        blocks.append(Section("\n".join(numbers), Button(CHANGE, SetNumbers())))
    games = [Pick(name, terms.TITLE) for name, terms in GAMES.items() if name != view.system]
    return Card([*blocks, Menu(msg("Change the usual game"), ChooseGame(), games)], private=True)


def numbers_form(rules: HouseRules) -> Form:
    labels = {
        "tasc_die": msg("How many sides the dice have"),
        "tasc_dice": msg("The usual number of dice"),
        "tasc_st": msg("The usual success target"),
        "tasc_ct": msg("The usual complication target"),
        "tasc_needs": msg("The SP that a task usually costs"),
    }
    fields = [Field(rule, label, str(getattr(rules, rule)), longest=10) for rule, label in labels.items()]
    return Form(msg("House rules for TASC"), SetNumbers(), fields)
