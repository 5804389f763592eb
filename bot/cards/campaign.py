"""Cards about the campaign as a whole."""

from bot.cards.card import Block, Button, Card, Tone, action, anywhere, pings
from bot.cards.objects import object_line
from bot.cards.pages import page_of
from bot.cards.tasks import open_tasks, task_line
from bot.cards.words import dotted, mention, plain
from core.archive import Seals
from core.draft import Draft
from core.house_rules import HouseRules
from core.records import Battle, Challenge, Object, Task
from core.systems import GAMES
from core.text import setting
from core.views import objects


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
                Button("Create my character", action(draft, "character"), main=True),
                Button("How to play", anywhere("help", "")),
            ],
        ],
        Tone.GOOD,
    )


def overview(draft: Draft, page: int = 0) -> Card:
    campaign, challenge = draft.campaign, draft.current(Challenge)
    blocks: list[Block] = [
        f"### {plain(campaign.name)}",
        dotted(f"GM: {mention(draft, campaign.gm)}", GAMES[campaign.system].TITLE),
        f"-# {_rules(draft.rules)}",
    ]
    blocks += ["A battle is on: `/battle show`"] if draft.current(Battle) else []
    blocks += [f"Challenge: {plain(challenge.plan.name)}"] if challenge else []

    def show(item: Object | Task) -> list[Block]:
        return [object_line(draft, item) if isinstance(item, Object) else task_line(draft, item)]

    items: list[Object | Task] = [*objects.visible(draft, draft.viewer), *open_tasks(draft)]
    blocks += page_of(items, page, 10, action(draft, "overview"), show)
    return Card([*blocks, [Button("Create my character", action(draft, "character"))]], private=True)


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
