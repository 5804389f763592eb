"""The list of effects."""

from bot.chat.card import Card, action
from bot.chat.pages import page_of_lines
from bot.chat.words import dotted, plain
from core.effects.finding import PASSING, campaign_effects
from core.engine.draft import Draft
from core.games.effects import Effect


def effect_list(draft: Draft, page: int = 0) -> Card:
    effects = [*PASSING(draft), *campaign_effects(draft).values()]
    lines = [_effect_line(effect) for effect in sorted(effects, key=lambda effect: effect.points == "cp")]
    footer = "-# You can always make one up. Progress and trouble count only in a challenge."
    return Card(
        ["### What points can buy", footer, *page_of_lines(lines, page, action(draft, "effects"))], private=True
    )


def _effect_line(effect: Effect) -> str:
    reach = ", ".join(map(plain, filter(None, (effect.skill, effect.way, effect.situation))))
    cost = f"**{effect.cost} {effect.points.upper()}** {plain(effect.name)}"
    return dotted(
        cost, effect.summary(), "repeatable" if effect.repeatable else "", f"only for {reach}" if reach else ""
    )
