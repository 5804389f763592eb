"""The list of effects."""

from collections.abc import Callable, Sequence

from bot.chat.card import Card, Divider
from bot.chat.controls import Control
from bot.chat.pages import page_of_lines
from bot.chat.words import say
from bot.effects.controls import EffectsPage
from bot.effects.lines import effect_entry
from core.games.effects import Effect


def effects_card(effects: Sequence[Effect], page: int = 0, turn: Callable[[int], Control] = EffectsPage) -> Card:
    lines = page_of_lines([effect_entry(effect) for effect in effects], page, turn)
    notes = [f"-# {say('You can always make one up.')}"]
    if any(effect.does in ("progress", "trouble") for effect in effects):
        notes.append(f"-# {say('Progress and trouble need their tracks.')}")
    return Card([f"### {say('What points can buy')}", *notes, Divider(), *lines], private=True)
