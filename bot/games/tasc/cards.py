"""The odds of a TASC roll."""

from functools import partial

from bot.chat import charts
from bot.chat.card import Card, Picture
from bot.chat.words import percent, say
from bot.games.tasc.wording import circumstances, holding, needs, targets
from bot.rolls.wording import small
from core.basics.words import listed, msg
from core.games.tasc.pool import Odds, Pool
from core.games.tasc.views import TascOdds


def odds_card(odds: TascOdds) -> Card:
    pool, best = next(iter(odds.splits.items()))
    title = msg("{dice}d{sides} at ST {st}, CT {ct}", dice=pool.dice, sides=pool.sides, st=pool.st, ct=pool.ct)
    cells = {cell: float(chance) for cell, chance in odds.table.items()}
    key = msg("Chances in %. Gold is enough SP")
    return Card(
        [
            "## " + say("{chance} for enough SP", chance=percent(best.success)),
            *small(holding(odds.roller), targets(pool.st, pool.ct), needs(odds.needs)),
            *circumstances(odds.situations, odds.roller.hand),
            *_splits(odds.splits),
            Picture(
                partial(charts.grid, title, key, (msg("SP"), msg("CP")), cells, odds.needs),
                msg("The chance of each count of SP and CP, for {pool}", pool=title),
            ),
        ],
        private=True,
    )


def _splits(splits: dict[Pool, Odds]) -> list[str]:
    if len(splits) == 1:
        (odds,) = splits.values()
        return [
            say("{chance} for that with no CP", chance=percent(odds.clean)),
            say("{chance} for any CP", chance=percent(odds.complication)),
        ]
    rows = [
        say("**ST {st}, CT {ct}**: {chances}", st=pool.st, ct=pool.ct, chances=listed(map(percent, odds), " · "))
        for pool, odds in splits.items()
    ]
    return [*rows, *small(say("Enough SP · that with no CP · any CP"))]
