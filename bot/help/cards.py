"""Help, a screen for each topic, and the privacy notice."""

from bot.chat.card import Button, Card, Menu, Pick, Tone, anywhere
from bot.rolls.faces import FACES
from core.engine.draft import Draft
from core.games import GAMES, TERMS
from core.objects import finding as objects

GUIDES = {
    "objects": (
        "Objects",
        (
            "An **object** is anything that acts: a person, a ship, an idea. You can have many.",
            "`/object create` makes one, `/object edit` writes its sheet, and `/object use` picks the one that your "
            "commands mean.",
            "`/karma`, `/fortune` and `/damage list` show how it is doing, and `/history` how it got there.",
        ),
    ),
    "gm": (
        "Being the GM",
        (
            "`/task` sets a task for one object or everyone. When a player uses `/attempt`, one tap sets the terms.",
            "`/gm modifier` helps or hinders an object's rolls; `/gm karma` and `/gm fortune` give or take points.",
            "`/todo` shows who is holding up what, with **Nudge** and **Settle**. You may press any player's button.",
            "`/undo` takes back a mistake, `/campaign rules` sets house rules, and `/campaign gm` hands over the seat.",
        ),
    ),
    "battles": (
        "Battles",
        (
            "The GM runs `/battle start`, then taps **Add the party** and **Add enemies**.",
            "On your turn, pick a target. When an enemy attacks you, you roll the defence.",
            "Each hit takes 1 of 3 hit points. Whoever takes the last one writes the loser's fate.",
        ),
    ),
    "secrets": (
        "Secrets",
        (
            "A `private` roll is seen by you and the GM. A `blind` task's result is seen by the GM alone.",
            "What a hidden roll earns waits until someone presses **Reveal**.",
            "The GM can make `hidden` objects, and show them later with `/object reveal`.",
        ),
    ),
}


TOPICS = {name: terms.TITLE for name, terms in TERMS.items()} | {name: title for name, (title, _) in GUIDES.items()}
APPROVED = "At this table the GM approves the terms of every roll."
SOAK = "At this table a hit is soaked if 2d6 plus your endurance reaches 8."


def help_card(draft: Draft, topic: str | None = None) -> Card:
    if topic in TOPICS:
        title, lines = TOPICS[topic], _lines(draft, topic)
    else:
        game = draft.campaign.system
        title, lines = "Tablekeeper", [f"**First:** {_first_step(draft)}", f"### {TOPICS[game]}", *_lines(draft, game)]
    picks = [Pick(name, heading) for name, heading in TOPICS.items()]
    return Card([f"### {title}", *lines, Menu("More help", anywhere("help", ""), picks)], private=True)


def privacy_card() -> Card:
    return Card(
        [
            "### What Tablekeeper stores",
            "In a campaign: your Discord account's id, the ids of its server and channels, and the game itself, which "
            "is what you type into commands and forms, your rolls, and when you made them.",
            "It can't read chat, and stores nothing about rolls outside a campaign. The GM can export a campaign, and "
            "whoever hosts the bot can read its database.",
            "If the bot is removed from a server, its campaigns are deleted after 30 days.",
            [Button("Erase me", anywhere("erase", 0))],
        ],
        private=True,
    )


def erasure_warning() -> Card:
    return Card(
        [
            "### Erase you from every campaign?",
            "Your account is unlinked for good, and mentions of you are removed. Your objects and rolls stay in each "
            "story, as “a former player”, and you lose control of them.",
            "If you are a GM, first hand over the seat or delete the campaign. Otherwise only someone with Manage "
            "Server can fill it.",
            [Button("Erase", anywhere("erase", 1)), Button("Cancel", anywhere("cancel"), main=True)],
        ],
        Tone.BAD,
        private=True,
    )


def _lines(draft: Draft, topic: str) -> list[str]:
    rules = draft.rules
    if topic in FACES:
        approved = [] if rules.self_rolls or topic not in GAMES else [APPROVED]
        return [*FACES[topic].help(rules), *approved]
    return [*GUIDES[topic][1], *([SOAK] if topic == "battles" and rules.soak else [])]


def _first_step(draft: Draft) -> str:
    if not draft.in_campaign:
        return (
            "try `/gbb`. To keep characters and karma, run `/campaign start` in a server's channel; you'll be the GM."
        )
    if draft.is_gm:
        return "have each player run `/object create`, then set them a `/task`. `/todo` shows what is waiting."
    if objects.active(draft, draft.me):
        return "say what you try with `/attempt`, or press **Roll** on a task. `/todo` shows what is waiting for you."
    return "make your character with `/object create`. Then say what you try with `/attempt`."
