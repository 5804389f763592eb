"""The odds of a Lucky 7 roll."""

from functools import partial

from bot.chat import charts
from bot.chat.card import Card, Picture
from bot.chat.words import percent, say
from bot.games.lucky7.wording import terms_lines
from core.basics.words import listed, msg
from core.games.lucky7.rules import Lucky7Odds


def odds_card(odds: Lucky7Odds) -> Card:
    asked = odds.asked.setup.difficulty
    bars = [
        charts.Bar(
            str(difficulty), float(each.success), percent(each.success), float(each.magnificent), difficulty == asked
        )
        for difficulty, each in odds.by_difficulty.items()
    ]
    draw = partial(
        charts.bars, msg("Chance of success"), msg("Magnificent up to the white line"), msg("Difficulty"), bars
    )
    figures = listed((f"{bar.label}: {bar.figure}" for bar in bars), " · ")
    return Card(
        [
            "## " + say("{chance} to succeed", chance=percent(odds.by_difficulty[asked].success)),
            *terms_lines(odds.asked),
            Picture(draw, msg("Chance of success by difficulty: {figures}", figures=figures)),
            "-# " + say("With the best pair, and no tokens"),
        ],
        private=True,
    )
