"""The house rules, and the GM's controls for them."""

from bot.campaign.controls import ChangeRule, ChooseGame, ChooseLanguage, SetNumbers
from bot.chat.card import Block, Button, Card, Field, Form, Menu, Pick
from bot.chat.words import markdown, say
from core.basics.words import msg
from core.campaign.rules import SPOKEN, SYSTEM, described
from core.campaign.views import Rules
from core.games import GAMES
from core.games.house_rules import HouseRules
from core.languages import KNOWN


def house_rules(view: Rules) -> Card:
    says = [described(SYSTEM, view.system), described(SPOKEN, view.language), *(rule.says for rule in view.rules)]
    blocks: list[Block] = [f"### {say('House rules')}", *(f"- {markdown(each)}" for each in says)]
    if view.may_change:
        games = [Pick(name, terms.TITLE) for name, terms in GAMES.items() if name != view.system]
        languages = [Pick(code, known.name) for code, known in KNOWN.items() if code != view.language]
        others = [Pick(f"{other.rule}:{other.place}", other.says) for other in view.others]
        blocks += [
            Menu(msg("Change a rule to…"), ChangeRule(), others),
            Menu(msg("Change the game to…"), ChooseGame(), games),
            Menu(msg("Change the language to…"), ChooseLanguage(), languages),
        ]
        if any(rule.is_number for rule in view.rules):
            blocks.append([Button(msg("Change the numbers"), SetNumbers())])
    return Card(blocks, private=True)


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
