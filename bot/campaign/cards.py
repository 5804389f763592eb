"""Cards about the campaign as a whole."""

from bot.campaign.controls import CreateCharacter, ShowHelp
from bot.campaign.showing import HEADLINES, LISTED
from bot.chat.card import Block, Button, Card, Tone, action, pings
from bot.chat.pages import page_of
from bot.chat.words import dotted, mention, plain
from core.basics.text import setting
from core.engine.archive import Seals
from core.engine.draft import Draft
from core.games import GAMES
from core.games.house_rules import HouseRules
from core.objects.records import Object


def opening(draft: Draft, verb: str = "begins") -> Card:
    campaign, (seal,) = draft.campaign, draft.ask(Seals())
    return Card(
        [
            f"### {plain(campaign.name)} {verb}",
            f"{mention(draft, campaign.gm)} is the GM, and the game is {GAMES[campaign.system].TITLE}.",
            "Players keep their objects."
            if draft.all(Object)
            else "Make a character, then try something with `/attempt`.",
            f"-# Dice seal: {seal.public}",
            [
                Button("Create my character", CreateCharacter(), main=True),
                Button("How to play", ShowHelp()),
            ],
        ],
        Tone.GOOD,
    )


def overview(draft: Draft, page: int = 0) -> Card:
    campaign = draft.campaign
    blocks: list[Block] = [
        f"### {plain(campaign.name)}",
        dotted(f"GM: {mention(draft, campaign.gm)}", GAMES[campaign.system].TITLE),
        f"-# {_rules(draft.rules)}",
    ]
    blocks += HEADLINES(draft)
    blocks += page_of(list(LISTED(draft)), page, 10, action(draft, "overview"), lambda line: [line()])
    return Card([*blocks, [Button("Create my character", CreateCharacter())]], private=True)


def rules_card(draft: Draft) -> Card:
    return Card(["**House rules**", dotted(f"system: {draft.campaign.system}", _rules(draft.rules))], private=True)


def handover(draft: Draft) -> Card:
    gm = draft.campaign.gm
    lines = [f"### {mention(draft, gm)} is now the GM", "The GM's objects, secrets and decisions pass with the seat."]
    return Card(
        [*lines, [Button("What is waiting", action(draft, "todo", 0), main=True)]], Tone.WAITING, ping=pings(draft, gm)
    )


def _rules(rules: HouseRules) -> str:
    return dotted(*(plain(f"{name}: {setting(value)}") for name, value in rules))
