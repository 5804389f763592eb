"""Whatever people do, in whatever order, the checks in any_order/ hold after every step.

ANY_ORDER_GAMES=200 plays many more games than the suite has time for.
"""

import os
from contextlib import closing

import pytest

from tests.play.any_order.drafts import Drafts
from tests.play.any_order.hidden import Hidden
from tests.play.any_order.odds import Odds
from tests.play.any_order.points import Points
from tests.play.any_order.prepared import Prepared
from tests.play.any_order.ready_made import ReadyMade, add_an_adventure
from tests.play.any_order.situations import Situations
from tests.play.any_order.table import Table
from tests.play.any_order.true_cards import TrueCards
from tests.play.any_order.waiting import Waiting
from tests.play.any_order.whole import Whole
from tests.play.harness import playing

CHECKS = (Drafts, Odds, Hidden, Waiting, Points, Whole, TrueCards, Prepared, Situations, ReadyMade)
TURNS = 55
# A check that no longer recognises the cards would pass without a word.
ALWAYS_TESTED = ("odds of gbb", "odds of lucky7", "odds of tasc", "blind cards", "views with a secret to keep",
                 "waiting roll", "changes to points and notes", "reshapings", "live cards",
                 "views with prep to keep", "changes to prep", "odds of a way")  # fmt: skip


@pytest.mark.parametrize("seed", range(int(os.environ.get("ANY_ORDER_GAMES", 10))))
async def test_any_order(seed, tmp_path):
    async with playing(f"sqlite:///{tmp_path / 'game.db'}") as game:
        table = Table(game, tmp_path / "game.db", seed, [check() for check in CHECKS])
        with closing(table.database):
            try:
                await table.set_up()
                if seed % 3 == 2:
                    await add_an_adventure(table)
                await table.play(TURNS)
            finally:
                print(*table.log, dict(table.tested), sep="\n")  # pytest shows it on a failure
    assert not [kind for kind in ALWAYS_TESTED if not table.tested[kind]]
    assert table.tested["rolls in a situation"] or table.system != "tasc"
    assert table.tested["ready-made characters taken"] or seed % 3 != 2
    assert table.stored.entry.number > 40, "This game hardly got going"
