"""Help, a screen for each topic, and the privacy notice."""

from bot.campaign.controls import ShowHelp
from bot.chat.card import Button, Card, Menu, Pick, Tone, anywhere
from bot.help.controls import Erase
from bot.help.topics import GUIDES
from bot.rolls.faces import FACES
from core.basics.words import Words
from core.engine.draft import Draft
from core.games import GAMES, TERMS
from core.objects import finding as objects

APPROVED = "At this table the GM approves the terms of every roll."


def topics() -> dict[str, Words]:
    """Their titles, in order."""
    guides = sorted(GUIDES.items(), key=lambda each: each[1].place)
    games: dict[str, Words] = {name: terms.TITLE for name, terms in TERMS.items()}
    return games | {name: each.title for name, each in guides}


def help_card(draft: Draft, topic: str | None = None) -> Card:
    titles = topics()
    if topic in titles:
        title, lines = titles[topic], _lines(draft, topic)
    else:
        game = draft.campaign.system
        title, lines = "Tablekeeper", [f"**First:** {_first_step(draft)}", f"### {titles[game]}", *_lines(draft, game)]
    picks = [Pick(name, heading) for name, heading in titles.items()]
    return Card([f"### {title}", *lines, Menu("More help", ShowHelp(), picks)], private=True)


def privacy_card() -> Card:
    return Card(
        [
            "### What Tablekeeper stores",
            "In a campaign: your Discord account's id, the ids of its server and channels, and the game itself, which "
            "is what you type into commands and forms, your rolls, and when you made them.",
            "It can't read chat, and stores nothing about rolls outside a campaign. The GM can export a campaign, and "
            "whoever hosts the bot can read its database.",
            "If the bot is removed from a server, its campaigns are deleted after 30 days.",
            [Button("Erase me", Erase(sure=False))],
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
            [Button("Erase", Erase(sure=True)), Button("Cancel", anywhere("cancel"), main=True)],
        ],
        Tone.BAD,
        private=True,
    )


def _lines(draft: Draft, topic: str) -> list[str]:
    rules = draft.rules
    if topic in FACES:
        approved = [] if rules.self_rolls or topic not in GAMES else [APPROVED]
        return [*FACES[topic].help(rules), *approved]
    return GUIDES[topic].lines(rules)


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
