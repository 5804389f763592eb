"""The campaign as a whole, as its cards show it."""

from typing import NamedTuple

from core.basics.words import Mention, Words
from core.campaign.events import worded
from core.engine.archive import Seals
from core.engine.draft import Draft
from core.games import GAMES


class Heading(NamedTuple):
    name: str
    gm: Mention
    game: Words


class Welcome(NamedTuple):
    heading: Heading
    seal: str


class Rule(NamedTuple):
    name: str  # as its option is called
    setting: Words
    changed: bool  # from the usual


class Rules(NamedTuple):
    system: str
    rules: list[Rule]


def heading(draft: Draft) -> Heading:
    campaign = draft.campaign
    return Heading(campaign.name, Mention(draft.account(campaign.gm)), GAMES[campaign.system].TITLE)


def welcome(draft: Draft) -> Welcome:
    return Welcome(heading(draft), draft.ask(Seals())[0].public)


def rules(draft: Draft) -> Rules:
    fields = type(draft.rules).model_fields
    return Rules(
        draft.campaign.system, [Rule(name, worded(value), value != fields[name].default) for name, value in draft.rules]
    )
