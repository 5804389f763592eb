"""Cards about the campaign as a whole."""

from collections.abc import Sequence

from bot.campaign.controls import CreateCharacter, ShowHelp
from bot.chat.card import Block, Button, Card, Tone
from bot.chat.words import dotted, markdown, plain, say
from bot.todo.controls import Todo
from core.basics.words import msg
from core.campaign.views import Heading, Rule, Rules, Welcome

CREATE = msg("Create my character")


def welcome(view: Welcome, imported: bool = False) -> Card:
    name, gm, game = view.heading
    if imported:
        title, advice = say("{name} is imported", name=name), say("Players keep their objects.")
    else:
        title, advice = say("{name} begins", name=name), say("Make a character, then try something with `/attempt`.")
    return Card(
        [
            f"### {title}",
            say("{gm} is the GM, and the game is {game}.", gm=gm, game=game),
            advice,
            f"-# {say('Dice seal: {seal}', seal=view.seal)}",
            [Button(CREATE, CreateCharacter(), main=True), Button(msg("How to play"), ShowHelp())],
        ],
        Tone.GOOD,
    )


def overview(heading: Heading, rules: Rules, added: Sequence[Block]) -> Card:
    """`added` is what other features have to show."""
    lines = [
        f"### {plain(heading.name)}",
        dotted(say("GM: {gm}", gm=heading.gm), markdown(heading.game)),
        f"-# {dotted(*map(_rule, rules.rules))}",
    ]
    return Card([*lines, *added, [Button(CREATE, CreateCharacter())]], private=True)


def house_rules(view: Rules) -> Card:
    system = Rule("system", view.system, changed=False)
    return Card([f"### {say('House rules')}", dotted(*map(_rule, [system, *view.rules]))], private=True)


def handover(heading: Heading) -> Card:
    return Card(
        [
            f"### {say('{gm} is now the GM', gm=heading.gm)}",
            say("The GM's objects, secrets and decisions pass with the seat."),
            [Button(msg("What is waiting"), Todo(), main=True)],
        ],
        Tone.WAITING,
        ping=[heading.gm],
    )


def _rule(rule: Rule) -> str:
    return say("{rule}: {setting}", rule=rule.name, setting=rule.setting)
