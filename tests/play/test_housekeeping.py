import pytest


@pytest.fixture
def database_url(sqlite_url):
    """Only SQLite has a log to fold."""
    return sqlite_url


async def test_no_move_waits_for_housekeeping(game):
    """simcord, and so the demo, shows a move only once every timer that the bot will soon need has run."""
    game.store._lull.cancel()
    await game.store._fold_log(game.store.writes)  # as after a pause in play, so the next write sets a new timer
    began = game.env.now()
    await game.gm("gbb", object="Ada")
    assert game.store._lull and (game.env.now() - began).total_seconds() < 1
    assert not [each.label for each in game.env._work.callbacks if each.when and not each.handle.cancelled()]
