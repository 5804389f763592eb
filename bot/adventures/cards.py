"""Cards about adventures: choosing one, its opening, and its download."""

import re
from collections.abc import Callable, Mapping, Sequence

from bot.adventures.controls import (
    AddAdventure,
    AddFromFile,
    DownloadPrep,
    ShowCast,
    StartAdventure,
    StartFromFile,
    WithdrawCast,
)
from bot.campaign.cards import PLAY, seal_line
from bot.campaign.controls import ShowHelp
from bot.chat.card import Attachment, Block, Button, Card, Divider, Section, Tone
from bot.chat.controls import Control
from bot.chat.words import bold, markdown, plain, say
from core.adventures.format import Adventure
from core.basics.words import Message, Words, msg, plural
from core.campaign.views import Welcome
from core.games import GAMES


def welcome(view: Welcome, blurb: str, rules: Sequence[Words]) -> Card:
    """Like any campaign's, it is never redrawn."""
    name, gm, game, _ = view.heading
    return Card(
        [
            f"### {say('{name} begins', name=name)}",
            *map(plain, blurb.splitlines()),
            Divider(),
            say("{gm} starts as the GM. The game is {game}.", gm=gm, game=game),
            *map(markdown, rules),
            say("All you need is `/play`."),
            [PLAY, Button(msg("How to play"), ShowHelp())],
            seal_line(view),
        ],
        Tone.GOOD,
    )


def to_start(shipped: Mapping[str, Adventure]) -> list[Block]:
    return [
        f"-# {say('Or start with an adventure, characters included.')}",
        *_shelf(shipped, msg("Start"), StartAdventure),
        [Button(msg("An adventure from a file"), StartFromFile())],
    ]


def unnamed(shipped: Mapping[str, Adventure]) -> Card:
    return Card([say("A campaign needs a name. Give `/campaign start` one."), *to_start(shipped)], private=True)


def for_the_gm(shipped: Mapping[str, Adventure], on_offer: int, back: Button) -> Card:
    blocks: list[Block] = [
        f"### {say('Adventures')}",
        f"-# {say('It goes at the end of your prep.')}",
        *_shelf(shipped, msg("Add"), AddAdventure),
        [Button(msg("Add from a file"), AddFromFile()), Button(msg("Download my prep"), DownloadPrep())],
    ]
    if on_offer:
        left = plural(
            "{count} ready-made character is on offer.", "{count} ready-made characters are on offer.", on_offer
        )
        buttons = [Button(msg("Show the table"), ShowCast()), Button(msg("Withdraw them"), WithdrawCast())]
        blocks += [Divider(), markdown(left), buttons]
    return Card([*blocks, Divider(), [back]], private=True)


def about_prep() -> list[str]:
    return [
        bold(msg("Your prep, as an adventure")),
        say("It holds your notes, so keep it from your players."),
        f"-# {say('To play it again, give it to `/campaign start` as the file.')}",
    ]


def download(about: Sequence[str], name: str, data: bytes, fault: Words) -> Card:
    stem = re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-") or "adventure"
    mend = [bold(msg("Mend it before you use it")), markdown(fault)] if fault else []
    return Card([*about, *mend, Attachment(f"{stem}.toml", data)], private=True)


def _shelf(shipped: Mapping[str, Adventure], label: Message, control: Callable[[str], Control]) -> list[Block]:
    sections = (Section(_pitch(adventure), Button(label, control(key))) for key, adventure in shipped.items())
    return [block for section in sections for block in (section, Divider())]


def _pitch(adventure: Adventure) -> str:
    hook = adventure.blurb.partition("\n")[0]
    return f"{bold(adventure.name)}\n{plain(hook)}\n-# {markdown(GAMES[adventure.game].TITLE)}"
