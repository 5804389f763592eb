"""The list of effects."""

from collections.abc import Sequence

from bot.chat.card import Card
from bot.chat.pages import page_of_lines
from bot.chat.words import bold, dotted, markdown, say
from bot.effects.controls import EffectsPage
from core.basics.words import listed
from core.games.effects import Effect, price


def effects_card(effects: Sequence[Effect], page: int = 0) -> Card:
    note = say("You can always make one up. Progress and trouble count only while their tracks are in play.")
    lines = page_of_lines([_line(effect) for effect in effects], page, EffectsPage)
    return Card([f"### {say('What points can buy')}", f"-# {note}", *lines], private=True)


def _line(effect: Effect) -> str:
    reach = listed([effect.skill, effect.way, effect.situation])
    return dotted(
        f"{bold(price(effect.cost, effect.points))} {markdown(effect.label)}",
        markdown(effect.summary()),
        say("repeatable") if effect.repeatable else "",
        say("only for {reach}", reach=reach) if reach.items else "",
    )
