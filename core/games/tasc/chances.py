"""What a pool's chances are, alone or against a rival whose skill or split may not be known yet."""

from core.basics.chance import between, percent
from core.games.sheet import Sheet
from core.games.tasc.hand import Hand
from core.games.tasc.pool import Pool


def alone(pool: Pool, needs: int) -> str:
    odds = pool.odds(needs)
    return f"{percent(odds.success)} enough SP · {percent(odds.clean)} with no CP · {percent(odds.complication)} any CP"


def to_win(pool: Pool, needs: int, rival: Hand, rivals_sheet: Sheet) -> str:
    if rival.dice is None:
        return _any_cp(pool)
    weakest, strongest = rival.extremes(rivals_sheet)
    return f"{between(pool.beats(strongest, needs), pool.beats(weakest, needs))} to win · {_any_cp(pool)}"


def to_hold(pool: Pool, needs: int, roller: Pool) -> str:
    """The rival splits last, so it knows what it is up against."""
    return f"{percent(1 - roller.beats(pool, needs))} to stop them · {_any_cp(pool)}"


def _any_cp(pool: Pool) -> str:
    return f"{percent(pool.odds(1).complication)} any CP"
