"""The odds of a TASC roll."""

from functools import partial

from bot.chat import charts
from bot.chat.card import Card, Picture
from bot.chat.words import dotted, percent, say
from bot.games.tasc.wording import holding, needs, split_line, targets
from core.basics.words import msg
from core.games.tasc.views import TascOdds


def odds_card(odds: TascOdds) -> Card:
    pool = odds.splits[0].pool
    title = msg("{dice}d{sides} at ST {st}, CT {ct}", dice=pool.dice, sides=pool.sides, st=pool.st, ct=pool.ct)
    cells = {cell: float(chance) for cell, chance in odds.table.items()}
    key = msg("Chances in %. Gold is enough SP")
    return Card(
        [
            "### " + say("{chance} for enough SP", chance=percent(odds.success)),
            dotted(holding(odds.roller), targets(pool.st, pool.ct), needs(odds.needs)),
            *map(split_line, odds.splits),
            Picture(
                partial(charts.grid, title, key, (msg("SP"), msg("CP")), cells, odds.needs),
                msg("The chance of each count of SP and CP, for {pool}", pool=title),
            ),
        ],
        private=True,
    )
