"""The campaign as a whole, as its cards show it."""

from typing import NamedTuple

from core.basics.words import Mention, Message, Words
from core.campaign import rules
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
    says: Message
    is_number: bool


class OtherSetting(NamedTuple):
    rule: str
    place: int
    says: Message


class Rules(NamedTuple):
    system: str
    language: str
    rules: list[Rule]
    others: list[OtherSetting]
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
    settings = {rule: getattr(draft.rules, rule) for rule in rules.in_use(draft.campaign)}
    in_force = [Rule(rules.described(rule, now), not rules.settings_of(rule)) for rule, now in settings.items()]
    others = [
        OtherSetting(rule, place, rules.described(rule, setting))
        for rule, now in settings.items()
        for place, setting in enumerate(rules.settings_of(rule))
        if setting != now
    ]
    return Rules(draft.campaign.system, draft.language.code, in_force, others, draft.is_gm)


def reader(draft: Draft) -> Reader:
    return Reader(draft.in_campaign, draft.is_gm, draft.campaign.system, draft.rules)
