"""Help, a screen for each topic."""

from bot.campaign.controls import ShowHelp
from bot.chat.card import Block, Card, Divider, Menu, Pick
from bot.chat.words import markdown, say
from bot.help.topics import GUIDES
from bot.rolls.wording import WORDINGS
from core.basics.words import Words, msg
from core.campaign.views import Reader
from core.games import GAMES, TERMS
from core.games.house_rules import HouseRules


def topics() -> dict[str, Words]:
    """Their titles, in order."""
    guides = sorted(GUIDES.items(), key=lambda each: each[1].place)
    games: dict[str, Words] = {name: terms.TITLE for name, terms in TERMS.items()}
    return games | {name: each.title for name, each in guides}


def help_card(reader: Reader, topic: str | None = None) -> Card:
    """With no topic: what to do first, and the table's own game."""
    titles = topics()
    blocks: list[Block] = []
    if topic is None or topic not in titles:
        topic = reader.system
        blocks += [f"### {say('First steps')}", *_first_steps(reader), Divider()]
    blocks += [f"### {markdown(titles[topic])}", *_lines(topic, reader.rules)]
    picks = [Pick(name, title) for name, title in titles.items()]
    return Card([*blocks, Menu(msg("More help"), ShowHelp(), picks)], private=True)


def _lines(topic: str, rules: HouseRules) -> list[str]:
    if topic in GUIDES:
        return GUIDES[topic].lines(rules)
    lines = [*WORDINGS[topic].help(rules)]
    if topic in GAMES and not rules.self_rolls:
        lines.append(say("At this table the GM approves the terms of every roll."))
    return lines


def _first_steps(reader: Reader) -> list[str]:
    if not reader.in_campaign:
        return [
            say("Try a roll with `/gbb`."),
            say("To keep characters and karma, run `/campaign start` in a server's channel. You'll be the GM."),
        ]
    if reader.is_gm:
        return [say("`/play` has all that you need."), say("Players make characters there. Then press **Set a task**.")]
    return [say("`/play` has all that you need."), say("Make a character there. Then press **Try something**.")]
