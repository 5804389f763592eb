"""Whatever people do, in whatever order, the checks in any_order/ hold after every step.

The suite plays one game of each kind. ANY_ORDER_GAMES=200 plays many more games than it has time for.
"""

import os
from contextlib import asynccontextmanager, closing

import pytest

from tests.play.any_order.approaches import Approaches
from tests.play.any_order.at_sea import AtSea
from tests.play.any_order.drafts import Drafts
from tests.play.any_order.hidden import Hidden
from tests.play.any_order.odds import Odds
from tests.play.any_order.points import Points
from tests.play.any_order.prepared import Prepared
from tests.play.any_order.ready_made import ReadyMade, add_an_adventure
from tests.play.any_order.reminded import Reminded
from tests.play.any_order.situations import Situations
from tests.play.any_order.table import Table
from tests.play.any_order.true_cards import TrueCards
from tests.play.any_order.waiting import Waiting
from tests.play.any_order.whole import Whole
from tests.play.harness import playing

CHECKS = (Drafts, Reminded, Odds, Hidden, Waiting, Points, Whole, TrueCards, Prepared, Situations, ReadyMade)
TURNS = 55
# A check that no longer recognises the cards would pass without a word.
ALWAYS_TESTED = ("odds of gbb", "odds of lucky7", "odds of tasc", "blind cards", "views with a secret to keep",
                 "waiting roll", "changes to points and notes", "reshapings", "live cards",
                 "views with prep to keep", "changes to prep", "odds of a way", "changes to drafts",
                 "people reminded", "files sent", "items in players' libraries", "stories read")  # fmt: skip


def seeds(usually):
    return range(int(os.environ.get("ANY_ORDER_GAMES", usually)))


@asynccontextmanager
async def seated(kind, checks, seed, folder):
    async with playing(f"sqlite:///{folder / 'game.db'}") as game:
        table = kind(game, folder / "game.db", seed, [check() for check in checks])
        with closing(table.database):
            try:
                await table.set_up()
                yield table
            finally:
                print(*table.log, dict(table.tested), sep="\n")  # pytest shows it on a failure


@pytest.mark.parametrize("seed", seeds(3))
async def test_any_order(seed, tmp_path):
    async with seated(Table, CHECKS, seed, tmp_path) as table:
        if seed % 3 == 2:
            await add_an_adventure(table)
        await table.play(TURNS)
    assert not [kind for kind in ALWAYS_TESTED if not table.tested[kind]]
    assert table.tested["rolls in a situation"] or table.system != "tasc"
    assert table.tested["ready-made characters taken"] or seed % 3 != 2
    assert table.stored.entry.number > 40, "This game hardly got going"


@pytest.mark.parametrize("seed", seeds(1))
async def test_any_order_in_a_challenge(seed, tmp_path):
    async with seated(AtSea, (Approaches, Odds, Hidden, Whole, TrueCards), seed, tmp_path) as table:
        await table.play(70)
    assert table.tested["approaches taken"] >= 3
