"""The odds of a Good, Better, Best roll."""

from functools import partial

from bot.chat import charts
from bot.chat.card import Card, Picture
from bot.chat.words import percent, say
from bot.games.gbb.wording import terms_lines
from core.basics.words import listed, msg
from core.games.gbb import GbbOdds, GbbTerms


def odds_card(odds: GbbOdds) -> Card:
    setup = odds.asked.setup
    bars = [
        charts.Bar(GbbTerms.LEVELS[level], float(chance), percent(chance), marked=level == setup.level)
        for level, chance in odds.by_level.items()
    ]
    key = msg("With {karma} karma spent", karma=setup.karma) if setup.karma else msg("2d6 + modifier, against 8")
    figures = listed((f"{bar.label}: {bar.figure}" for bar in bars), " · ")
    described = msg("Chance of success by modifier: {figures}", figures=figures)
    return Card(
        [
            "## " + say("{chance} to succeed", chance=percent(odds.asked.odds)),
            *terms_lines(odds.asked),
            Picture(partial(charts.bars, msg("Chance of success"), key, msg("Modifier"), bars), described),
        ],
        private=True,
    )
