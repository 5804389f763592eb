"""The campaign as a whole, as its cards show it."""

from typing import NamedTuple

from core.basics.words import Mention, Message, Words
from core.campaign import rules
from core.campaign.rules import Setting
from core.engine.archive import Seals
from core.engine.draft import Draft
from core.games import GAMES
from core.games.house_rules import HouseRules


class Heading(NamedTuple):
    name: str
    gm: Mention
    game: Words
    changed_rules: list[Message]


class Welcome(NamedTuple):
    heading: Heading
    seal: str


class Rule(NamedTuple):
    name: str
    says: Message
    setting: Setting
    other: int | None  # the place of the setting that it could be changed to. None for a number


class Rules(NamedTuple):
    system: str
    rules: list[Rule]
    may_change: bool


class Reader(NamedTuple):
    """Whom help is for, and how their table plays."""

    in_campaign: bool
    is_gm: bool
    system: str
    rules: HouseRules


def heading(draft: Draft) -> Heading:
    campaign = draft.campaign
    changed = [rules.described(rule, getattr(campaign.rules, rule)) for rule in rules.changed(campaign)]
    return Heading(campaign.name, Mention(draft.account(campaign.gm)), GAMES[campaign.system].TITLE, changed)


def welcome(draft: Draft) -> Welcome:
    return Welcome(heading(draft), draft.ask(Seals())[0].public)


def house_rules(draft: Draft) -> Rules:
    campaign = draft.campaign
    return Rules(campaign.system, [_rule(campaign.rules, rule) for rule in rules.in_use(campaign)], draft.is_gm)


def reader(draft: Draft) -> Reader:
    return Reader(draft.in_campaign, draft.is_gm, draft.campaign.system, draft.rules)


def _rule(house: HouseRules, name: str) -> Rule:
    setting, settings = getattr(house, name), rules.settings_of(name)
    other = (settings.index(setting) + 1) % len(settings) if settings else None
    return Rule(name, rules.described(name, setting), setting, other)
