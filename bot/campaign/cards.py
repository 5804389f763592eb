"""Cards about the campaign as a whole."""

from collections.abc import Sequence

from bot.campaign.controls import CreateCharacter, OpenPlay, ShowHelp
from bot.chat.card import Block, Button, Card, Divider, Tone
from bot.chat.words import dotted, markdown, plain, say
from bot.todo.controls import Todo
from core.basics.words import msg
from core.campaign.views import Heading, Welcome

CREATE = msg("Create my character")
PLAY = Button(msg("Play"), OpenPlay())
PASSES = msg("The GM's objects, secrets and decisions pass with the seat.")
SEAL_SHOWN = 24  # characters: too many to forge, and few enough for a line


def welcome(view: Welcome, imported: bool = False) -> Card:
    """It is never redrawn, since its seal is the proof of what was promised. So it tells only how things began."""
    name, gm, game, _ = view.heading
    if imported:
        title, advice = say("{name} is imported", name=name), say("Players keep their characters.")
    else:
        title, advice = say("{name} begins", name=name), say("Everyone, make a character.")
    return Card(
        [
            f"### {title}",
            markdown(game),
            say("{gm} starts as the GM.", gm=gm),
            advice,
            say("After that, all you need is `/play`."),
            [Button(CREATE, CreateCharacter(), main=True), PLAY, Button(msg("How to play"), ShowHelp())],
            seal_line(view),
        ],
        Tone.GOOD,
    )


def seal_line(view: Welcome) -> str:
    return f"-# {say('Dice seal {start}…', start=view.seal[:SEAL_SHOWN])}"


def overview(heading: Heading, headlines: Sequence[str], listed: Sequence[Block]) -> Card:
    """`headlines` and `listed` are what other features have to show."""
    blocks: list[Block] = [f"### {plain(heading.name)}", dotted(markdown(heading.game), say("GM: {gm}", gm=heading.gm))]
    blocks += [f"-# {markdown(rule)}" for rule in heading.changed_rules]
    blocks += headlines
    if listed:
        blocks += [Divider(), *listed]
    return Card([*blocks, [PLAY, Button(CREATE, CreateCharacter())]], private=True)


def handover(heading: Heading) -> Card:
    return Card(
        [
            f"### {say('{gm} is now the GM', gm=heading.gm)}",
            f"-# {markdown(PASSES)}",
            [Button(msg("What is waiting"), Todo(), main=True), PLAY],
        ],
        Tone.WAITING,
        ping=[heading.gm],
    )
