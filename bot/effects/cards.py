"""The list of effects."""

from collections.abc import Sequence

from bot.chat.card import Card, Divider
from bot.chat.pages import page_of_lines
from bot.chat.words import bold, dotted, markdown, say
from bot.effects.controls import EffectsPage
from core.basics.words import listed
from core.games.effects import Effect, price


def effects_card(effects: Sequence[Effect], page: int = 0) -> Card:
    lines = page_of_lines([_entry(effect) for effect in effects], page, EffectsPage)
    notes = [f"-# {say('You can always make one up.')}"]
    if any(effect.does in ("progress", "trouble") for effect in effects):
        notes.append(f"-# {say('Progress and trouble need their tracks.')}")
    return Card([f"### {say('What points can buy')}", *notes, Divider(), *lines], private=True)


def _entry(effect: Effect) -> str:
    reach = listed([effect.skill, effect.way, effect.situation])
    details = dotted(
        markdown(effect.summary()),
        say("repeatable") if effect.repeatable else "",
        say("only for {reach}", reach=reach) if reach.items else "",
    )
    name = f"{bold(price(effect.cost, effect.points))} {markdown(effect.label)}"
    return f"{name}\n-# {details}" if details else name
